/* What a designer can do with a play, moved on by made-up times. */
#include "analysis/games/playout.h"
#include "app/deck/replay-notice.h"
#include "app/player/transport.h"
#include "engine/random-level.h"
#include "pack/fixtures.h"
#include "support/same-game.h"
#include "support/sketch.h"
#include "support/trials.h"

#define SECOND G_TIME_SPAN_SECOND
#define FRAME (SECOND / 50)

typedef struct {
  MwPlay *play;
  gint64 now;
} Table;

static void clear_table(Table *table) {
  mw_play_free(table->play);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, clear_table)

static gboolean pass(Table *table, gint64 time) {
  return mw_play_advance(table->play, table->now += time);
}

/* Returns how long it took. A bot's thread gets its turn. */
static gint64 run_out(Table *table, gint64 frame) {
  gint64 start = table->now;
  while (pass(table, frame))
    g_thread_yield();
  return table->now - start;
}

static MwLevel open_level(MwLimitKind kind, int amount) {
  MwLevel level;
  mw_level_init(&level, 6, 6);
  level.limit = (MwLimit){kind, amount};
  level.goals[level.n_goals++] = mw_color_goal(MW_RED, 9999);
  return level;
}

static Table sit_down(MwLimitKind kind, int amount, const GArray *script) {
  MwLevel level = open_level(kind, amount);
  return (Table){mw_play_new(&level, 1, script, &mw_default_timings, 0)};
}

static Table dealt(MwLimitKind kind, int amount) {
  Table table = sit_down(kind, amount, NULL);
  run_out(&table, FRAME);
  return table;
}

static const MwGame *game_at(const Table *table) {
  return mw_play_get_game(table->play);
}

static void swap(Table *table) {
  MwRandom random = {7};
  g_assert_true(mw_play_make(table->play, mw_skilled_bot.choose(game_at(table), &random, NULL), 0));
}

static void play_moves(Table *table, int count) {
  for (int i = 0; i < count; i++) {
    swap(table);
    run_out(table, FRAME);
  }
}

static void test_undo_during_a_cascade(void) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 5);
  play_moves(&table, 1);
  MwGame before = *game_at(&table);
  swap(&table);
  MwGame after = *game_at(&table);
  pass(&table, SECOND / 3);
  g_assert_cmpint(mw_play_get_assists(table.play), ==, 0);
  mw_play_undo(table.play);
  assert_same_game(game_at(&table), &before);
  assert_shows_its_game(table.play);
  g_assert_true(mw_play_takes_input(table.play));
  g_assert_cmpint(mw_play_get_assists(table.play), ==, MW_ASSIST_UNDO);

  g_assert_false(pass(&table, 60 * SECOND));
  mw_play_redo(table.play);
  g_assert_false(mw_play_takes_input(table.play));
  assert_same_game(game_at(&table), &after);
  mw_play_seek(table.play, 0);
  play_moves(&table, 1);
  g_assert_cmpint(mw_play_get_length(table.play), ==, 1);
}

static void test_undo_turns_the_clock_back(void) {
  g_auto(Table) table = dealt(MW_LIMIT_SECONDS, 20);
  pass(&table, 3 * SECOND);
  int32_t left = mw_play_get_time_left(table.play);
  play_moves(&table, 1);
  pass(&table, 60 * SECOND);
  g_assert_true(mw_play_is_over(table.play));
  mw_play_undo(table.play);
  pass(&table, 60 * SECOND);
  g_assert_cmpint(mw_play_get_time_left(table.play), ==, left);
  g_assert_cmpint(mw_play_until_next_second(table.play), ==, 0);
  swap(&table);
  pass(&table, SECOND);
  g_assert_cmpint(mw_play_get_time_left(table.play), ==, left - 1000);
}

static gint64 time_a_move(MwSpeed speed) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 5);
  mw_play_set_speed(table.play, speed);
  swap(&table);
  gint64 time = run_out(&table, FRAME);
  assert_shows_its_game(table.play);
  g_assert_cmpint(mw_play_get_assists(table.play), ==, 0);
  return time;
}

static void test_speeds(void) {
  double usual = (double)time_a_move(MW_SPEED_NORMAL);
  g_assert_cmpfloat_with_epsilon(time_a_move(MW_SPEED_QUARTER), usual * 4, 4 * FRAME);
  g_assert_cmpfloat_with_epsilon(time_a_move(MW_SPEED_HALF), usual * 2, 2 * FRAME);
  g_assert_cmpfloat_with_epsilon(time_a_move(MW_SPEED_DOUBLE), usual / 2, FRAME);
  g_assert_cmpfloat_with_epsilon(time_a_move(MW_SPEED_QUADRUPLE), usual / 4, FRAME);
  g_assert_cmpint(time_a_move(MW_SPEED_INSTANT), ==, FRAME);
}

static void test_speed_never_hurries_a_players_clock(void) {
  static const int spent[MW_N_SPEEDS] = {1000, 2000, 4000, 4000, 4000, 4000};
  for (MwSpeed speed = 0; speed < MW_N_SPEEDS; speed++) {
    g_auto(Table) table = dealt(MW_LIMIT_SECONDS, 60);
    int32_t left = mw_play_get_time_left(table.play);
    mw_play_set_speed(table.play, speed);
    pass(&table, 4 * SECOND);
    g_assert_cmpint(left - mw_play_get_time_left(table.play), ==, spent[speed]);
    g_assert_cmpint(mw_play_get_assists(table.play), ==,
                    speed == MW_SPEED_NORMAL ? 0 : MW_ASSIST_CLOCK);
  }
}

static void test_pause_holds_the_picture_and_the_clock(void) {
  g_auto(Table) table = dealt(MW_LIMIT_SECONDS, 60);
  swap(&table);
  pass(&table, FRAME);
  int32_t left = mw_play_get_time_left(table.play);
  mw_play_pause(table.play);
  g_assert_false(pass(&table, 100 * SECOND));
  g_assert_cmpint(mw_play_get_scene(table.play)->phase, ==, MW_PHASE_SWAPPING);
  g_assert_cmpint(mw_play_get_time_left(table.play), ==, left);
  g_assert_cmpint(mw_play_get_assists(table.play), ==, MW_ASSIST_CLOCK);
  mw_play_resume(table.play);
  run_out(&table, FRAME);
  assert_shows_its_game(table.play);
}

static void test_a_step_is_a_wave(void) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 20);
  mw_play_pause(table.play);
  int steps = 0;
  while (!mw_play_is_over(table.play)) {
    play_moves(&table, 1);
    for (; mw_play_get_score(table.play) < game_at(&table)->score; steps++) {
      mw_play_step(table.play);
      run_out(&table, FRAME);
    }
  }
  g_assert_cmpint(steps, >, 20);
  g_assert_cmpint(steps, ==, game_at(&table)->tally.waves);
}

/* The score and the goal as each wave begins. */
typedef struct {
  int64_t score, reds;
  GArray *totals;
} Ledger;

static void keep_ledger(const MwEvent *event, void *data) {
  Ledger *ledger = data;
  if (event->kind == MW_EVENT_WAVE)
    g_array_append_vals(ledger->totals, (int64_t[]){ledger->score, ledger->reds}, 2);
  ledger->score += event->kind == MW_EVENT_SCORE ? event->amount : 0;
  ledger->reds = event->kind == MW_EVENT_GOAL ? event->amount : ledger->reds;
}

static void assert_holds_are_exact(Table *table) {
  g_autoptr(GArray) totals = g_array_new(FALSE, FALSE, sizeof(int64_t));
  MwGame game = *game_at(table);
  Ledger ledger = {game.score, mw_game_goal_progress(&game, 0), totals};
  swap(table);
  mw_game_play(&game, mw_play_get_move(table->play, mw_play_get_position(table->play) - 1),
               &(MwSink){keep_ledger, &ledger});
  for (guint wave = 0; wave < totals->len / 2; wave++) {
    run_out(table, FRAME);
    const MwScene *scene = mw_play_get_scene(table->play);
    g_assert_cmpint(mw_play_get_wave(table->play).number, ==, wave + 1);
    g_assert_cmpint(mw_play_get_wave(table->play).count, ==, totals->len / 2);
    g_assert_cmpint(mw_play_get_score(table->play), ==, g_array_index(totals, int64_t, 2 * wave));
    g_assert_cmpint(mw_play_get_progress(table->play, 0), ==,
                    g_array_index(totals, int64_t, 2 * wave + 1));
    g_assert_cmpint(scene->n_actors + scene->n_labels + scene->n_flights + scene->n_particles, ==,
                    0);
    mw_play_step(table->play);
  }
  run_out(table, FRAME);
}

static void test_a_step_ends_bare_and_exact(void) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 20);
  mw_play_pause(table.play);
  while (!mw_play_is_over(table.play))
    assert_holds_are_exact(&table);
  g_assert_cmpint(game_at(&table)->tally.waves, >, 20);
}

static void test_a_bot_has_nothing_to_hand_back_at_the_end(void) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 1);
  mw_play_hand_to(table.play, &mw_skilled_bot);
  for (; !mw_play_is_over(table.play); pass(&table, FRAME))
    g_assert_true(mw_play_is_handed_over(table.play) || !mw_play_seems_to_go_on(table.play));
  g_assert_false(mw_play_is_handed_over(table.play));
}

static void assert_plays_as_in_analysis(const MwBot *bot, MwLimitKind kind, MwSpeed speed) {
  g_auto(Table) table = sit_down(kind, 7, NULL);
  mw_play_set_speed(table.play, speed);
  mw_play_hand_to(table.play, bot);
  g_assert_false(mw_play_takes_input(table.play));
  run_out(&table, SECOND / 3);
  g_assert_true(mw_play_is_over(table.play));
  g_assert_true(mw_play_get_assists(table.play) & MW_ASSIST_BOT);

  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  MwGame game;
  mw_playout_run(&(MwPlayout){.stage = game_at(&table)->stage, .bot = bot, .record = moves}, 1,
                 &game, &(MwStats){0});
  const GArray *made = mw_play_get_moves(table.play);
  g_assert_cmpmem(made->data, made->len * sizeof(MwMove), moves->data, moves->len * sizeof(MwMove));
}

static void test_bots_play_as_in_analysis(void) {
  for (const MwBot *const *bot = mw_bots; *bot; bot++) {
    assert_plays_as_in_analysis(*bot, MW_LIMIT_MOVES, MW_SPEED_INSTANT);
    assert_plays_as_in_analysis(*bot, MW_LIMIT_SECONDS, MW_SPEED_QUARTER);
  }
}

static void test_a_bot_is_stepped_and_hands_back(void) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 5);
  mw_play_hand_to(table.play, &mw_expert_bot);
  mw_play_step(table.play);
  run_out(&table, FRAME);
  g_assert_cmpint(mw_play_get_position(table.play), ==, 1);
  mw_play_hand_to(table.play, NULL);
  run_out(&table, FRAME);
  play_moves(&table, 1);
  g_assert_cmpint(mw_play_get_position(table.play), ==, 2);
}

static void test_a_glimpse_of_a_bots_move_is_a_hint(void) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 5);
  mw_play_hand_to(table.play, &mw_skilled_bot);
  mw_play_pause(table.play);
  while (!mw_mask_any(mw_play_get_pointed(table.play)))
    g_thread_yield();
  pass(&table, FRAME);
  play_moves(&table, 1);
  g_assert_cmpint(mw_play_get_assists(table.play), ==, MW_ASSIST_HINT);
}

static void test_a_script_is_scrubbed_and_taken_over(void) {
  g_auto(Table) played = dealt(MW_LIMIT_SECONDS, 60);
  play_moves(&played, 4);
  g_auto(Table) table = sit_down(MW_LIMIT_SECONDS, 60, mw_play_get_moves(played.play));
  g_autoptr(GArray) whole = mw_play_list_moves(table.play);
  g_assert_cmpint(whole->len, ==, 4);
  g_assert_cmpint(mw_play_get_assists(table.play), ==, MW_ASSIST_REPLAY);
  mw_play_seek(table.play, 2);
  g_assert_true(mw_play_is_paused(table.play));
  mw_play_resume(table.play);
  g_assert_false(mw_play_takes_input(table.play));
  run_out(&table, FRAME);
  assert_same_game(game_at(&table), game_at(&played));

  mw_play_seek(table.play, 1);
  mw_play_resume(table.play);
  mw_play_pause(table.play);
  play_moves(&table, 1);
  g_assert_false(mw_play_is_paused(table.play));
  g_assert_cmpint(mw_play_get_length(table.play), ==, 2);
}

static void test_five_more_moves(void) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 1);
  play_moves(&table, 1);
  g_assert_true(mw_play_is_over(table.play));
  mw_play_extend(table.play, 5);
  g_assert_cmpint(mw_play_get_moves_left(table.play), ==, 5);
  g_assert_cmpint(mw_play_get_assists(table.play), ==, MW_ASSIST_MOVES);
  swap(&table);
  mw_play_extend(table.play, 5);
  g_assert_false(mw_play_takes_input(table.play));
  g_auto(Table) timed = dealt(MW_LIMIT_SECONDS, 9);
  g_assert_false(mw_play_can_extend(timed.play, 5));
}

static void test_quick_moves_lose_no_progress(void) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 30);
  int interrupted = 0;
  const MwScene *scene = mw_play_get_scene(table.play);
  for (int64_t shown = 0; !mw_play_is_over(table.play); pass(&table, FRAME)) {
    if (mw_play_takes_input(table.play)) {
      int flying = scene->n_flights;
      double way = scene->flights[0].progress;
      shown = mw_play_get_progress(table.play, 0);
      swap(&table);
      g_assert_cmpint(scene->n_flights, ==, flying);
      g_assert_cmpfloat_with_epsilon(scene->flights[0].progress, way, 1e-9);
      g_assert_cmpint(mw_play_get_progress(table.play, 0), ==, shown);
      interrupted += flying > 0;
    }
    g_assert_cmpint(mw_play_get_progress(table.play, 0), >=, shown);
    shown = mw_play_get_progress(table.play, 0);
  }
  g_assert_cmpint(interrupted, >, 0);
  g_assert_cmpint(mw_play_get_progress(table.play, 0), ==,
                  mw_game_goal_progress(game_at(&table), 0));
}

static void test_undo_leaves_nothing_in_the_air(void) {
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 30);
  play_moves(&table, 1);
  for (; !mw_play_takes_input(table.play) || mw_play_get_scene(table.play)->n_flights == 0;
       pass(&table, FRAME))
    if (mw_play_takes_input(table.play))
      swap(&table);
  mw_play_undo(table.play);
  g_assert_cmpint(mw_play_get_progress(table.play, 0), ==,
                  mw_game_goal_progress(game_at(&table), 0));
}

static void test_skipping_a_cascade_bends_the_clock(void) {
  g_auto(Table) table = dealt(MW_LIMIT_SECONDS, 60);
  mw_play_seek(table.play, 0);
  swap(&table);
  g_assert_cmpint(mw_play_get_assists(table.play), ==, 0);
  mw_play_seek(table.play, 1);
  g_assert_cmpint(mw_play_get_assists(table.play), ==, MW_ASSIST_CLOCK);
}

static void test_timings(void) {
  MwTimings slow = mw_default_timings;
  slow.swap = 5;
  g_auto(Table) table = dealt(MW_LIMIT_MOVES, 5);
  mw_play_set_timings(table.play, &slow);
  swap(&table);
  pass(&table, 2 * SECOND);
  g_assert_cmpint(mw_play_get_scene(table.play)->phase, ==, MW_PHASE_SWAPPING);
}

static void test_a_replay_stops_where_it_must(void) {
  g_auto(Table) played = dealt(MW_LIMIT_MOVES, 5);
  play_moves(&played, 4);
  g_autoptr(MwEntry) entry = mw_entry_new("a", &game_at(&played)->stage->level);
  g_autofree char *text = mw_recording_print(entry, 1, mw_play_get_moves(played.play));
  g_autoptr(MwRecording) recording = mw_recording_read(text, NULL);
  g_assert_null(mw_replay_notice(recording, &entry->level));
  g_auto(Table) table = sit_down(MW_LIMIT_MOVES, 2, recording->moves);
  g_autofree char *notice = mw_replay_notice(recording, &game_at(&table)->stage->level);
  assert_contains(notice, "level has changed");
  assert_contains(notice, "before move 3 of 4");
  g_assert_cmpint(mw_play_get_length(table.play), ==, 2);
}

static MwMove random_move(const MwGame *game, GRand *rand) {
  const MwLayout *layout = &game->stage->level.layout;
  MwRandom random = {g_rand_int(rand)};
  MwCell from =
      mw_cell(g_rand_int_range(rand, 0, layout->rows), g_rand_int_range(rand, 0, layout->cols));
  MwCell to = mw_cell_step(from, g_rand_int_range(rand, 0, MW_N_DIRECTIONS));
  switch (g_rand_int_range(rand, 0, 10)) {
  case 0:
    return mw_shuffle_move();
  case 1:
    return mw_boost_move(g_rand_int_range(rand, 0, MW_N_BOOSTERS), from, to);
  case 2:
    return mw_swap_move(from, to);
  default:
    return game->n_swaps > 0 ? mw_random_bot.choose(game, &random, NULL) : mw_shuffle_move();
  }
}

static void do_something(MwPlay *play, GRand *rand) {
  static void (*const commands[])(MwPlay *) = {mw_play_undo,   mw_play_redo,   mw_play_pause,
                                               mw_play_resume, mw_play_resume, mw_play_step};
  int choice = g_rand_int_range(rand, 0, 20);
  if (choice < (int)G_N_ELEMENTS(commands))
    commands[choice](play);
  else if (choice == 6)
    mw_play_seek(play, g_rand_int_range(rand, 0, (int)mw_play_get_length(play) + 2));
  else if (choice == 7)
    mw_play_set_speed(play, g_rand_int_range(rand, 0, MW_N_SPEEDS));
  else if (choice == 8)
    mw_play_hand_to(play, g_rand_boolean(rand) ? &mw_casual_bot : NULL);
  else if (choice == 9)
    mw_play_extend(play, 5);
  else if (choice == 10)
    mw_play_set_away(play, g_rand_int_range(rand, 0, 4) == 0);
  else
    mw_play_make(play, random_move(mw_play_get_game(play), rand), 0.1);
}

static void test_storm(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  guint moves = 0;
  for (int trial = 0; trial < trials(60); trial++) {
    MwLevel level =
        random_level_of_size(rand, g_rand_int_range(rand, 3, 9), g_rand_int_range(rand, 3, 9));
    g_auto(Table) table = {mw_play_new(&level, trial, NULL, &mw_default_timings, 0)};
    for (int burst = 0; burst < 5; burst++) {
      for (int i = 0; i < 15; i++) {
        do_something(table.play, rand);
        pass(&table, g_rand_int_range(rand, 0, 2 * SECOND));
      }
      mw_play_set_away(table.play, FALSE);
      mw_play_hand_to(table.play, NULL);
      run_out(&table, 2 * SECOND);
      assert_shows_its_game(table.play);
    }
    moves += mw_play_get_length(table.play);
  }
  g_assert_cmpint(moves, >, trials(60));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/transport/undo-during-a-cascade", test_undo_during_a_cascade);
  g_test_add_func("/transport/undo-the-clock", test_undo_turns_the_clock_back);
  g_test_add_func("/transport/speeds", test_speeds);
  g_test_add_func("/transport/speed-and-clock", test_speed_never_hurries_a_players_clock);
  g_test_add_func("/transport/pause", test_pause_holds_the_picture_and_the_clock);
  g_test_add_func("/transport/step", test_a_step_is_a_wave);
  g_test_add_func("/transport/exact-steps", test_a_step_ends_bare_and_exact);
  g_test_add_func("/transport/bot-at-the-end", test_a_bot_has_nothing_to_hand_back_at_the_end);
  g_test_add_func("/transport/bots", test_bots_play_as_in_analysis);
  g_test_add_func("/transport/hand-back", test_a_bot_is_stepped_and_hands_back);
  g_test_add_func("/transport/glimpse", test_a_glimpse_of_a_bots_move_is_a_hint);
  g_test_add_func("/transport/script", test_a_script_is_scrubbed_and_taken_over);
  g_test_add_func("/transport/five-more", test_five_more_moves);
  g_test_add_func("/transport/quick-moves", test_quick_moves_lose_no_progress);
  g_test_add_func("/transport/undo-in-flight", test_undo_leaves_nothing_in_the_air);
  g_test_add_func("/transport/skipping", test_skipping_a_cascade_bends_the_clock);
  g_test_add_func("/transport/timings", test_timings);
  g_test_add_func("/transport/changed-level", test_a_replay_stops_where_it_must);
  g_test_add_func("/transport/storm", test_storm);
  return g_test_run();
}

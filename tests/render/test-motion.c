/* Steps the timeline through random moves of the real engine. watch.h says what must hold. */
#include "engine/random-level.h"
#include "support/trials.h"
#include "watch.h"

enum { MOVES_A_LEVEL = 5 };

/* A cascade that only the engine's limit ends takes many times as long to watch closely as all the
 * rest together. Like a move with instant timings, it is checked for everything but jumps. */
enum { MOST_EVENTS_TO_WATCH = 1500 };

typedef struct {
  const char *path;
  MwTimings (*choose_timings)(GRand *rand);
  int moves;
  bool may_be_instant; /* a motion that takes no time is a jump */
} Trial;

typedef struct {
  const Trial *trial;
  GRand *rand;
  Seen seen;
  int moves, watched_closely;
  int events[MW_EVENT_GOAL + 1], boosters[MW_N_BOOSTERS];
} Run;

static MwTimings default_timings(GRand *rand) {
  return mw_default_timings;
}

static MwTimings reduced_timings(GRand *rand) {
  return mw_timings_reduced(&mw_default_timings);
}

/* Each from a quarter of its default to three times it. */
static MwTimings random_timings(GRand *rand) {
  MwTimings timings = mw_default_timings;
  for (const MwTimingInfo *info = mw_timing_infos; info < mw_timing_infos + MW_N_TIMINGS; info++) {
    double value = mw_timing_get(&timings, info) * exp(g_rand_double_range(rand, -1.4, 1.1));
    g_assert_true(mw_timing_set(&timings, info, MIN(value, info->most)));
  }
  return timings;
}

/* Often at the ends of their ranges, and sometimes all at the same end. */
static MwTimings extreme_timings(GRand *rand) {
  MwTimings timings = mw_default_timings;
  double bias = g_rand_double_range(rand, -2.5, 2);
  for (const MwTimingInfo *info = mw_timing_infos; info < mw_timing_infos + MW_N_TIMINGS; info++) {
    double value = mw_lerp(info->least, info->most, bias + g_rand_double_range(rand, -1, 2));
    g_assert_true(mw_timing_set(&timings, info, CLAMP(value, info->least, info->most)));
  }
  return g_rand_int_range(rand, 0, 4) ? timings : mw_timings_reduced(&timings);
}

static void record(const MwEvent *event, void *events) {
  g_array_append_vals(events, event, 1);
}

static MwCell random_cell(GRand *rand, const MwLayout *layout) {
  int row = g_rand_int_range(rand, 0, layout->rows);
  return mw_cell(row, g_rand_int_range(rand, 0, layout->cols));
}

/* Any but a swap may be refused. */
static MwMove random_move(const MwGame *game, GRand *rand) {
  int roll = g_rand_int_range(rand, 0, 12);
  if (roll == 0)
    return mw_shuffle_move();
  if (roll > 4)
    return mw_swaps_nth(&game->swaps, g_rand_int_range(rand, 0, mw_swaps_count(&game->swaps)));
  MwCell from = random_cell(rand, &game->stage->level.layout);
  MwCell to = mw_cell_step(from, g_rand_int_range(rand, 0, 4));
  int choices = game->has_begun ? MW_BOOSTER_FREE_SWAP + 1 : MW_N_BOOSTERS;
  return mw_boost_move(g_rand_int_range(rand, 0, choices), from, to);
}

static void assert_stops_lead_to_the_end(const MwTimeline *timeline) {
  double time = 0, duration = mw_timeline_duration(timeline);
  while (time < duration) {
    double next = mw_timeline_next_wave(timeline, time);
    g_assert_true(next > time && next <= duration);
    time = next;
  }
}

/* From a frame a second to 240 of them, but fewer in a long move, and half the time cut short. */
static void watch(Run *run, const Played *played, guint n_events) {
  double duration = mw_timeline_duration(played->timeline);
  double most_frames = CLAMP(20000.0 / (n_events + 1), 4, 200);
  double rate = fmin(pow(240, g_rand_double(run->rand)), most_frames / MAX(duration, 0.1));
  watch_at_rate(played, run->rand, rate, 2 * duration * g_rand_double(run->rand), &run->seen);
  if (n_events > MOST_EVENTS_TO_WATCH)
    return;
  assert_stops_lead_to_the_end(played->timeline);
  if (!run->trial->may_be_instant) {
    run->seen.frames += watch_closely(played);
    run->watched_closely++;
  }
}

static void play_move(Run *run, MwGame *game, const MwTimings *timings) {
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  MwGame before = *game;
  MwLayout layout = layout_of(game);
  MwMove move = random_move(game, run->rand);
  if (mw_game_play(game, move, &(MwSink){record, events}) != MW_MOVE_MADE)
    return;
  g_autoptr(MwTimeline) timeline =
      mw_timeline_new(timings, &layout, (const MwEvent *)events->data, events->len);
  Played played = {&before, game, timings, timeline};
  if (!run->trial->may_be_instant)
    assert_starts_on_the_old_board(&played);
  watch(run, &played, events->len);
  run->moves++;
  run->boosters[move.booster] += move.kind == MW_MOVE_BOOST;
  for (guint i = 0; i < events->len; i++)
    run->events[g_array_index(events, MwEvent, i).kind]++;
}

static void watch_deal(Run *run, const MwGame *game, const MwTimings *timings) {
  MwLayout layout = layout_of(game);
  g_autoptr(MwTimeline) timeline = mw_timeline_new_deal(timings, &layout);
  int watched = run->watched_closely;
  watch(run, &(Played){game, game, timings, timeline}, 0);
  run->watched_closely = watched;
}

static void play_level(Run *run, int number) {
  MwTimings timings = run->trial->choose_timings(run->rand);
  MwLevel level = random_level(run->rand);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    level.settings.boosters[booster] = MOVES_A_LEVEL;
  MwStage stage;
  MwGame game;
  mw_stage_compile(&stage, &level);
  mw_game_start(&game, &stage, number);
  if (number % 8 == 0)
    watch_deal(run, &game, &timings);
  for (int i = 0; i < MOVES_A_LEVEL && game.status == MW_PLAYING; i++)
    play_move(run, &game, &timings);
}

static void assert_saw_everything(const Run *run) {
  for (gsize kind = 0; kind < G_N_ELEMENTS(run->events); kind++)
    g_assert_cmpint(run->events[kind], >, 0);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    g_assert_cmpint(run->boosters[booster], >, 0);
  for (MwNoiseKind kind = MW_NOISE_SWAP; kind < MW_NOISE_WIN; kind++)
    g_assert_cmpint(run->seen.noises[kind] > 0, ==, kind != MW_NOISE_BOUNCE);
  g_assert_cmpint(run->seen.flights > 0, ==, run->trial->choose_timings != reduced_timings);
}

static void test_trial(const void *data) {
  const Trial *trial = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(trial->moves);
  Run run = {trial, rand};
  int levels = 0;
  while (run.moves < trials(trial->moves))
    play_level(&run, levels++);
  g_test_message("%d levels, %d moves (%d boosters, %d shuffles), %d watched closely, %d frames",
                 levels, run.moves, run.events[MW_EVENT_BOOST], run.events[MW_EVENT_SHUFFLE],
                 run.watched_closely, run.seen.frames);
  if (makes_all_trials())
    assert_saw_everything(&run);
}

int main(int argc, char **argv) {
  static const Trial all[] = {
      {"/motion/default-timings", default_timings, 2000},
      {"/motion/reduced-timings", reduced_timings, 500},
      {"/motion/random-timings", random_timings, 600},
      {"/motion/extreme-timings", extreme_timings, 700, .may_be_instant = true},
  };
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
    g_test_add_data_func(all[i].path, &all[i], test_trial);
  return g_test_run();
}

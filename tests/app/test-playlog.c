/* The log of games by hand, in a scratch folder. */
#include "app/player/transport.h"
#include "app/playlog/playlog.h"
#include "app/playlog/words.h"
#include "support/says.h"
#include "support/sketch.h"
#include "support/user-folder.h"

#include <sys/wait.h>
#include <unistd.h>

#define REDS "0,0-0,1"
#define BLUES "1,2-1,3"

/* As the first release writes it. */
#define FIRST_VERSION                                                                              \
  "{\"format\": \"matchwright-game\", \"version\": 1, \"time\": \"2020-01-31T12:00:00Z\", "        \
  "\"seed\": 7, \"outcome\": \"won\", \"score\": 5000000000, \"stars\": 2, \"movesLeft\": 3, "     \
  "\"assists\": [], \"moves\": [\"0,0-0,1@1200\", \"shuffle\"]}"

/* It takes both REDS and BLUES to win. */
static MwEntry *new_puzzle(const char *id, int moves) {
  MwLevel level = sketch_level("r g r r / b b y b");
  level.settings.rules.refill = MW_REFILL_NONE;
  level.limit = (MwLimit){MW_LIMIT_MOVES, moves};
  level.goals[level.n_goals++] = mw_color_goal(MW_RED, 3);
  level.goals[level.n_goals++] = mw_color_goal(MW_BLUE, 3);
  return mw_entry_new(id, &level);
}

static void settle(MwPlay *play) {
  static gint64 now;
  for (int i = 0; i < 10; i++)
    mw_play_advance(play, now += G_TIME_SPAN_MINUTE);
}

static void make(MwPlay *play, const char *moves) {
  g_auto(GStrv) texts = g_strsplit(moves, " ", 0);
  settle(play);
  for (char **text = texts; *text; text++) {
    MwMove move;
    g_assert_true(mw_move_from_notation(*text, &move));
    g_assert_true(mw_play_make(play, move, 0));
    settle(play);
  }
}

static MwPlay *play_through(const MwEntry *entry, const char *moves) {
  MwPlay *play = mw_play_new(&entry->level, 42, NULL, &mw_default_timings, 0);
  make(play, moves);
  return play;
}

static void log_game(const MwEntry *entry, const char *moves, MwAssists assists) {
  g_autoptr(MwPlay) play = play_through(entry, moves);
  mw_play_note_assist(play, assists);
  mw_playlog_record(entry, play);
}

static char *tally(const MwEntry *entry) {
  g_autoptr(MwLogbook) book = mw_logbook_read(entry);
  return mw_describe_hand_tally(book);
}

static char *record(const MwEntry *entry, const MwPlay *play) {
  mw_playlog_record(entry, play);
  g_autoptr(MwLogbook) book = mw_logbook_read(entry);
  return mw_describe_counting(book, play);
}

/* Puts a file among a level's games, with `from` in its text replaced. */
static void plant(const MwEntry *entry, const char *name, const char *from, const char *to) {
  g_autoptr(GFile) folder = mw_logbook_folder(entry);
  g_autoptr(GFile) file = g_file_get_child(folder, name);
  g_autoptr(GString) text = g_string_new(FIRST_VERSION);
  g_assert_cmpuint(g_string_replace(text, from, to, 1), ==, 1);
  g_assert_no_errno(g_mkdir_with_parents(g_file_peek_path(folder), 0700));
  g_assert_true(g_file_set_contents(g_file_peek_path(file), text->str, -1, NULL));
}

static void test_a_game_can_be_played_again(void) {
  g_autoptr(MwEntry) entry = new_puzzle("again", 5);
  log_game(entry, REDS " " BLUES, 0);
  g_autoptr(MwLogbook) book = mw_logbook_read(entry);
  g_assert_cmpuint(book->games->len, ==, 1);
  const MwLoggedGame *game = book->games->pdata[0];
  g_assert_cmpint(game->seed, ==, 42);
  g_assert_cmpint(game->status, ==, MW_WON);
  g_assert_cmpint(game->stars, ==, 1);
  g_assert_cmpint(game->moves_left, ==, 3);

  g_autoptr(MwPlay) replay =
      mw_play_new(&entry->level, game->seed, game->moves, &mw_default_timings, 0);
  settle(replay);
  g_assert_true(mw_play_is_over(replay));
  g_assert_cmpint(mw_play_get_score(replay), ==, game->score);
  assert_says(record(entry, replay), "Not counted: it is a replay.");
  assert_says(tally(entry), "1 of 1 won");
}

static void test_only_unassisted_ends_count(void) {
  g_autoptr(MwEntry) entry = new_puzzle("assists", 5);
  assert_says(tally(entry), "No games yet");
  log_game(entry, REDS, 0);
  assert_says(tally(entry), "Left out: 1 abandoned");
  log_game(entry, REDS " " BLUES, 0);
  for (MwAssists assist = 1; assist <= MW_ASSIST_CLOCK << 1; assist <<= 1)
    log_game(entry, REDS " " BLUES, assist);
  /* Of those ten, the bot's and the replay are not logged at all. */
  assert_says(tally(entry), "1 of 1 won\nLeft out: 8 assisted, 1 abandoned");

  g_autoptr(MwPlay) play = play_through(entry, REDS " " BLUES);
  mw_play_note_assist(play, MW_ASSIST_HINT | MW_ASSIST_UNDO);
  assert_says(record(entry, play), "Not counted: played with a hint, undo.");
}

static void test_the_first_end_stands(void) {
  g_autoptr(MwEntry) entry = new_puzzle("once", 1);
  g_autoptr(MwPlay) play = play_through(entry, REDS);
  assert_says(record(entry, play), "This game is counted.");
  mw_play_undo(play);
  mw_playlog_record(entry, play);
  mw_play_resume(play);
  settle(play);
  assert_says(record(entry, play), "This game is counted.");
  mw_play_extend(play, 5);
  mw_play_resume(play);
  make(play, BLUES);
  g_assert_cmpint(mw_play_get_game(play)->status, ==, MW_WON);
  assert_says(record(entry, play), "Already counted, as a loss.");
  assert_says(tally(entry), "0 of 1 won");
}

static void test_a_game_without_a_move_is_not_logged(void) {
  g_autoptr(MwEntry) timed = new_puzzle("timed", 5), stuck = new_puzzle("stuck", 5);
  timed->level.limit.kind = MW_LIMIT_SECONDS;
  stuck->level.layout = sketch_level("r g b").layout;
  const MwEntry *entries[] = {timed, stuck};
  for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
    g_autoptr(MwPlay) play = play_through(entries[i], "");
    g_assert_cmpint(mw_play_get_game(play)->status, ==, MW_LOST);
    assert_says(record(entries[i], play), "Not counted: no move was made.");
    assert_says(tally(entries[i]), "No games yet");
  }
}

static void test_an_end_replaces_an_abandonment(void) {
  g_autoptr(MwEntry) entry = new_puzzle("resumed", 5);
  g_autoptr(MwPlay) play = play_through(entry, REDS);
  mw_playlog_record(entry, play);
  make(play, BLUES);
  mw_playlog_record(entry, play);
  assert_says(tally(entry), "1 of 1 won");
}

static void test_states_are_kept_apart(void) {
  g_autoptr(MwEntry) entry = new_puzzle("edited", 5), edited = new_puzzle("edited", 6);
  g_autoptr(MwEntry) twin = new_puzzle("twin", 5), regraded = new_puzzle("edited", 5);
  log_game(entry, REDS " " BLUES, 0);
  assert_says(tally(twin), "No games yet");
  assert_says(tally(edited), "No games yet");
  memcpy(regraded->level.stars, (int[]){10, 20, 30}, sizeof regraded->level.stars);
  assert_says(tally(regraded), "1 of 1 won");

  /* Without goals, the first star decides who wins. */
  regraded->level.n_goals = 0;
  log_game(regraded, REDS " " BLUES, 0);
  regraded->level.stars[2]++;
  assert_says(tally(regraded), "1 of 1 won");
  regraded->level.stars[0]++;
  assert_says(tally(regraded), "No games yet");
}

static void test_only_changes_are_read_again(void) {
  g_autoptr(MwEntry) entry = new_puzzle("reread", 5), other = new_puzzle("reread", 6);
  g_autoptr(MwPlay) play = play_through(entry, REDS);
  mw_playlog_record(entry, play);
  plant(entry, "kept.json", "won", "lost");
  g_autoptr(MwLogbook) book = mw_logbook_read(entry);
  g_autoptr(GArray) kept_moves = g_array_ref(mw_logbook_find(book, "kept")->moves);

  make(play, BLUES);
  mw_playlog_record(entry, play);
  log_game(entry, REDS " " BLUES, MW_ASSIST_HINT);
  book = mw_logbook_reread(book, entry);
  assert_says(mw_describe_hand_tally(book), "1 of 2 won\nLeft out: 1 assisted");
  g_assert_true(mw_logbook_find(book, "kept")->moves == kept_moves);
  book = mw_logbook_reread(book, other);
  assert_says(mw_describe_hand_tally(book), "No games yet");
}

static void test_the_first_version_is_read(void) {
  g_autoptr(MwEntry) entry = new_puzzle("format", 5);
  plant(entry, "a.json", "{", "\xef\xbb\xbf{\r\n\"later\": true,");
  plant(entry, "b.json", "[]", "[\"an-assist-to-come\"]");
  log_game(entry, REDS, 0);
  assert_says(tally(entry), "1 of 1 won\nLeft out: 1 assisted, 1 abandoned");
  g_autoptr(MwLogbook) book = mw_logbook_read(entry);
  const MwLoggedGame *game = mw_logbook_find(book, "a");
  g_assert_cmpint(g_date_time_to_unix(game->time), ==, 1580472000);
  g_assert_cmpint(g_array_index(game->moves, MwMove, 0).time, ==, 1200);
  g_assert_cmpint(g_array_index(game->moves, MwMove, 1).kind, ==, MW_MOVE_SHUFFLE);
  assert_says(mw_describe_logged_outcome(game), "Won with 5000000000 ★★");
  assert_says(mw_describe_logged_outcome(book->games->pdata[0]), "Abandoned after 1 move");
}

static void test_a_bad_file_loses_only_itself(void) {
  static const char *const faults[][2] = {{FIRST_VERSION, ""},
                                          {FIRST_VERSION, "not JSON"},
                                          {"ffle\"]}", ""},
                                          {"won", "\xff"},
                                          {"won", "drawn"},
                                          {"shuffle", "dance"},
                                          {"2020-01", "2020-13"},
                                          {"5000000000", "-1"},
                                          {"\"stars\": 2", "\"stars\": 4"},
                                          {"\"assists\": [], ", ""},
                                          {"matchwright-game", "matchwright-pack"},
                                          {"\"version\": 1", "\"version\": 2"}};
  g_autoptr(MwEntry) entry = new_puzzle("damaged", 1), other = new_puzzle("damaged", 2);
  for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *name = g_strdup_printf("%zu.json", i);
    plant(entry, name, faults[i][0], faults[i][1]);
  }
  plant(entry, "half-written.json.AB12CD", "{", "{");
  log_game(entry, REDS, 0);
  log_game(other, REDS " " BLUES, 0);
  assert_says(tally(entry), "0 of 1 won");

  /* Forgetting spares them, and the level's other states, and a game that it was not shown. */
  g_autoptr(MwLogbook) book = mw_logbook_read(entry);
  log_game(entry, BLUES, MW_ASSIST_HINT);
  g_assert_true(mw_playlog_forget(book, NULL));
  g_assert_true(mw_playlog_forget(book, NULL));
  assert_says(tally(entry), "Left out: 1 assisted");
  book = mw_logbook_reread(book, entry);
  assert_says(mw_describe_unread_games(book),
              "12 games’ files are damaged, or from a newer Matchwright.");
}

static void test_a_failure_is_told_once(void) {
  g_autoptr(MwEntry) entry = new_puzzle("blocked", 1), other = new_puzzle("free", 1);
  g_autoptr(GFile) folder = mw_logbook_folder(entry);
  g_autofree char *parent = g_path_get_dirname(g_file_peek_path(folder));
  g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
  g_assert_true(g_file_set_contents(g_file_peek_path(folder), "in the way", -1, NULL));
  for (int round = 0; round < 2; round++) {
    g_autoptr(MwPlay) play = play_through(entry, REDS);
    assert_says(record(entry, play), "Not counted: it is not in the log.");
    g_autoptr(GError) failure = mw_playlog_take_failure();
    g_assert_nonnull(strstr(failure->message, "Not a directory"));
    log_game(entry, REDS, 0);
    g_assert_null(mw_playlog_take_failure());
    log_game(other, REDS, 0);
  }
}

static void test_processes_lose_nothing(void) {
  enum { GAMES_EACH = 20 };
  g_autoptr(MwEntry) entry = new_puzzle("shared", 1);
  pid_t child = fork();
  g_assert_cmpint(child, >=, 0);
  /* A process that is started, and not forked, has chance of its own anyway. */
  g_random_set_seed(getpid());
  for (int i = 0; i < GAMES_EACH; i++)
    log_game(entry, REDS, 0);
  if (child == 0)
    _exit(0);
  g_assert_cmpint(waitpid(child, NULL, 0), ==, child);
  assert_says(tally(entry), "0 of 40 won");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/playlog/a-game-can-be-played-again", test_a_game_can_be_played_again);
  g_test_add_func("/playlog/no-move-no-entry", test_a_game_without_a_move_is_not_logged);
  g_test_add_func("/playlog/only-unassisted-ends-count", test_only_unassisted_ends_count);
  g_test_add_func("/playlog/the-first-end-stands", test_the_first_end_stands);
  g_test_add_func("/playlog/an-end-replaces-an-abandonment", test_an_end_replaces_an_abandonment);
  g_test_add_func("/playlog/states-are-kept-apart", test_states_are_kept_apart);
  g_test_add_func("/playlog/only-changes-are-read-again", test_only_changes_are_read_again);
  g_test_add_func("/playlog/the-first-version-is-read", test_the_first_version_is_read);
  g_test_add_func("/playlog/a-bad-file-loses-only-itself", test_a_bad_file_loses_only_itself);
  g_test_add_func("/playlog/a-failure-is-told-once", test_a_failure_is_told_once);
  g_test_add_func("/playlog/processes-lose-nothing", test_processes_lose_nothing);
  return run_with_user_folder();
}

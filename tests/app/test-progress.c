/* A player's progress: what opens, what is stored, and whose it is. */
#include "app/map/campaign.h"
#include "app/map/identity.h"
#include "pack/fixtures.h"
#include "support/user-folder.h"

#include <sys/resource.h>

#define STARRED(id) "{'id': '" id "', 'cells': ['. .'], 'stars': [10, 20, 30]}"
#define PLAIN(id) "{'id': '" id "', 'cells': ['. .']}"
#define SWAP(id, members)                                                                          \
  "{'id': '" id "', 'cells': ['r g r r', 'b b y b', '. . . .'], " members "}"
#define ENDLESS "'limit': {'kind': 'none'}"
#define COLLECT(what, amount) "{'kind': 'collect', 'what': '" what "', 'amount': " amount "}"
#define NAMED(name, levels) PACK("'name': '" name "', 'levels': [" levels "]")
#define ABC NAMED("Hills", STARRED("a") "," STARRED("b") "," PLAIN("c"))
#define STORED(members) "{'format': 'matchwright-progress', 'version': 1, " members "}"

/* It lasts as long as the test. */
static MwCampaign load_campaign(MwPack *pack, MwProgress *progress) {
  mw_progress_load(progress, pack);
  g_test_queue_destroy((GDestroyNotify)mw_pack_free, pack);
  g_test_queue_unref(progress);
  return (MwCampaign){pack, progress};
}

static MwCampaign campaign_of(const char *json, GFile *source) {
  MwPack *pack = pack_from_json(json);
  return load_campaign(pack, mw_progress_new(pack, source));
}

static MwCampaign open_hills(void) {
  return campaign_of(ABC, write_json("hills.mwpack", ABC));
}

static gboolean win(MwCampaign campaign, const char *id, gint64 score) {
  return mw_progress_add(campaign.progress, id, (MwBest){TRUE, score});
}

/* For each level: its stars, or . if it is open, or # if it is locked. */
static void assert_map(MwCampaign campaign, const char *expected) {
  g_autoptr(GString) map = g_string_new(NULL);
  for (guint i = 0; i < mw_campaign_count_levels(&campaign); i++) {
    MwStop stop = mw_campaign_get_stop(&campaign, i);
    g_string_append_c(map, stop.state == MW_STOP_LOCKED ? '#' : ".123"[stop.stars]);
  }
  g_assert_cmpstr(map->str, ==, expected);
}

static const MwProgressTrouble *assert_trouble(MwCampaign campaign, const char *heading,
                                               const char *consequence) {
  const MwProgressTrouble *trouble = mw_progress_take_trouble(campaign.progress);
  g_assert_nonnull(trouble);
  assert_contains(trouble->heading, heading);
  assert_contains(trouble->consequence, consequence);
  assert_contains(trouble->cause, g_get_user_data_dir());
  return trouble;
}

/* Of the pack of open_hills(). It lasts as long as the test. */
static GFile *progress_file(const char *suffix) {
  g_autofree char *uri = mw_identify_source(write_json("hills.mwpack", ABC));
  g_autoptr(MwScorecard) card = mw_scorecard_new("", uri);
  g_autoptr(GFile) file = mw_find_progress_file(card);
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_autofree char *path = g_strconcat(g_file_peek_path(file), suffix, NULL);
  GFile *found = g_file_new_for_path(path);
  g_test_queue_unref(found);
  return found;
}

static void store(const char *json) {
  g_autofree char *text = with_quotes(json);
  g_assert_true(g_file_set_contents(g_file_peek_path(progress_file("")), text, -1, NULL));
}

static void assert_holds(GFile *file, const char *json) {
  g_autofree char *text = read_text(file);
  g_autofree char *expected = with_quotes(json);
  g_assert_cmpstr(text, ==, expected);
}

static void test_wins_open_the_way(void) {
  MwCampaign hills = open_hills();
  assert_map(hills, ".##");
  win(hills, "a", 20);
  assert_map(hills, "2.#");
  g_assert_cmpuint(mw_campaign_find_current(&hills), ==, 1);
  g_autofree char *won = mw_campaign_describe(&hills, 0);
  g_autofree char *locked = mw_campaign_describe(&hills, 2);
  g_assert_cmpstr(won, ==, "Level 1: a\n2 of 3 stars");
  g_assert_cmpstr(locked, ==, "Level 3: c\nLocked");
  win(hills, "c", 30);
  assert_map(hills, "2.1");
  win(hills, "b", 30);
  g_assert_cmpuint(mw_campaign_find_current(&hills), ==, 3);
  g_assert_cmpint(mw_campaign_count_stars(&hills).earned, ==, 6);
  g_assert_cmpint(mw_campaign_count_stars(&hills).possible, ==, 7);
}

static void test_keeps_the_best_of_each(void) {
  const gint64 huge = G_GINT64_CONSTANT(9007199254740993);
  MwCampaign hills = open_hills();
  g_assert_false(win(hills, "a", 50));
  g_assert_false(win(hills, "a", 50));
  g_assert_true(win(hills, "a", huge));
  g_assert_false(win(hills, "a", 70));
  MwCampaign later = open_hills();
  assert_map(later, "3.#");
  g_assert_cmpint(mw_campaign_get_best(&later, 0)->score, ==, huge);
}

static void test_stars_follow_their_scores(void) {
  win(open_hills(), "c", 25);
  GFile *file = scratch("hills.mwpack");
  assert_map(campaign_of(NAMED("Hills", STARRED("c")), file), "2");
  assert_map(campaign_of(NAMED("Hills", SWAP("c", "'stars': [50, 60, 70]")), file), "1");
}

/* Leaves the first of two levels after so many moves, and opens the pack again. */
static MwCampaign after_leaving(const char *level, int moves) {
  empty_user_folder();
  g_autofree char *json = g_strdup_printf(NAMED("Hills", "%s," PLAIN("z")), level);
  MwCampaign campaign = campaign_of(json, NULL);
  g_autofree MwStage *stage = g_new(MwStage, 1);
  MwGame game;
  mw_stage_compile(stage, &mw_pack_entry(campaign.pack, 0)->level);
  mw_game_start(&game, stage, 1);
  if (moves > 0)
    g_assert_cmpint(mw_game_play(&game, mw_swap_move(mw_cell(0, 0), mw_cell(0, 1)), NULL), ==,
                    MW_MOVE_MADE);
  g_assert_cmpint(game.status, !=, MW_WON);
  mw_campaign_add_game(&campaign, 0, &game);
  return campaign_of(json, NULL);
}

static void test_endless_level_counts_when_left(void) {
  assert_map(after_leaving(SWAP("a", ENDLESS), 0), ".#");
  assert_map(after_leaving(SWAP("a", ENDLESS), 1), "1.");
  MwCampaign short_of_a_star = after_leaving(SWAP("a", ENDLESS ", 'stars': [7e6, 8e6, 9e6]"), 1);
  assert_map(short_of_a_star, "..");
  g_assert_cmpint(mw_campaign_get_best(&short_of_a_star, 0)->score, >, 0);
}

static void test_hopeless_level_lets_past(void) {
  assert_map(after_leaving(SWAP("a", "'goals': [" COLLECT("red", "20") "]"), 1), ".#");
  assert_map(after_leaving(SWAP("a", "'goals': [" COLLECT("frosting", "5") "]"), 0), "..");
  MwCampaign without_a_swap = after_leaving(PLAIN("a"), 0);
  assert_map(without_a_swap, "..");
  g_assert_cmpuint(mw_campaign_find_current(&without_a_swap), ==, 1);
  win(without_a_swap, "a", 5);
  assert_map(without_a_swap, "1.");
}

static void assert_named(MwCampaign campaign, const char *pack, const char *level) {
  g_autofree char *pack_name = mw_campaign_name_pack(&campaign);
  g_autofree char *level_name = mw_campaign_name_level(&campaign, 0);
  g_assert_cmpstr(pack_name, ==, pack);
  g_assert_cmpstr(level_name, ==, level);
}

static void test_names(void) {
  const char *nameless = NAMED("", SWAP("a", "'name': 'Level 1'"));
  assert_named(open_hills(), "Hills", "Level 1: a");
  assert_named(campaign_of(nameless, scratch("v 2.mwpack")), "v 2.mwpack", "Level 1");
  assert_named(campaign_of(nameless, NULL), "Untitled Pack", "Level 1");
}

static void test_copy_gets_an_offer(void) {
  win(open_hills(), "a", 20);
  MwCampaign other = campaign_of(NAMED("Dales", STARRED("a")), write_json("dales", ABC));
  g_assert_null(mw_progress_get_offer(other.progress));

  MwCampaign declined = campaign_of(ABC, write_json("v2", ABC));
  g_assert_nonnull(mw_progress_get_offer(declined.progress));
  mw_progress_answer_offer(declined.progress, FALSE);
  declined = campaign_of(ABC, scratch("v2"));
  g_assert_null(mw_progress_get_offer(declined.progress));
  assert_map(declined, ".##");

  MwCampaign accepted = campaign_of(ABC, write_json("v3", ABC));
  win(accepted, "b", 30);
  mw_progress_answer_offer(accepted.progress, TRUE);
  assert_map(campaign_of(ABC, scratch("v3")), "23.");
  assert_map(open_hills(), "2.#");
}

static void test_stays_out_of_the_pack(void) {
  win(campaign_of(ABC, write_json("own/hills.mwpack", ABC)), "a", 10);
  assert_holds(scratch("own/hills.mwpack"), ABC);
  g_autoptr(GDir) beside = g_dir_open(g_file_peek_path(scratch("own")), 0, NULL);
  g_assert_cmpstr(g_dir_read_name(beside), ==, "hills.mwpack");
  g_assert_null(g_dir_read_name(beside));
  win(open_hills(), "a", 10);
  g_assert_true(g_str_has_prefix(g_file_peek_path(progress_file("")), g_get_user_data_dir()));
  g_autofree char *text = read_text(progress_file(""));
  assert_contains(text, "\"version\": 1");
}

static void test_survives_edits(void) {
  win(open_hills(), "b", 20);
  GFile *file = scratch("hills.mwpack");
  MwCampaign without = campaign_of(NAMED("Renamed", STARRED("new")), file);
  win(without, "new", 10);
  assert_map(campaign_of(NAMED("Again", PLAIN("c") "," STARRED("b") "," STARRED("a")), file),
             ".2.");
}

static void test_windows_add_up(void) {
  MwCampaign one = open_hills(), other = open_hills();
  g_assert_true(mw_progress_is_same(one.progress, other.progress));
  win(one, "a", 30);
  g_assert_false(win(other, "a", 10));
  win(other, "b", 20);
  mw_progress_set_all_unlocked(one.progress, TRUE);
  assert_map(open_hills(), "32.");

  mw_progress_reset(one.progress);
  assert_map(one, ".##");
  win(other, "c", 10);
  assert_map(open_hills(), ".#1");
}

static void test_unlocking_is_undone(void) {
  mw_progress_set_all_unlocked(open_hills().progress, TRUE);
  assert_map(open_hills(), "...");
  mw_progress_set_all_unlocked(open_hills().progress, FALSE);
  assert_map(open_hills(), ".##");
}

static void test_follows_a_moved_pack(void) {
  win(open_hills(), "a", 20);
  assert_map(campaign_of(ABC, write_json("copy.mwpack", ABC)), ".##");
  g_assert_true(g_file_make_symbolic_link(scratch("link"), "hills.mwpack", NULL, NULL));
  assert_map(campaign_of(ABC, scratch("link")), "2.#");

  g_assert_true(g_file_delete(scratch("hills.mwpack"), NULL, NULL));
  assert_map(campaign_of(NAMED("Dales", STARRED("a")), write_json("dales", ABC)), ".");
  assert_map(campaign_of(NAMED("Hills", STARRED("x")), write_json("others", ABC)), ".");
  MwCampaign moved = campaign_of(ABC, write_json("moved.mwpack", ABC));
  assert_map(moved, "2.#");
  mw_progress_reset(moved.progress);
  assert_map(campaign_of(ABC, scratch("moved.mwpack")), ".##");
}

static void test_follows_a_renamed_pack_that_moves(void) {
  win(open_hills(), "a", 20);
  const char *dales = NAMED("Dales", STARRED("a"));
  campaign_of(dales, scratch("hills.mwpack"));
  g_assert_true(g_file_delete(scratch("hills.mwpack"), NULL, NULL));
  assert_map(campaign_of(dales, write_json("dales.mwpack", dales)), "2");
}

static void test_untitled_needs_its_file_name(void) {
  const char *untitled = NAMED("Untitled Pack", STARRED("a"));
  win(campaign_of(untitled, scratch("gone/test.mwpack")), "a", 20);
  assert_map(campaign_of(untitled, write_json("other.mwpack", untitled)), ".");
  assert_map(campaign_of(untitled, write_json("test.mwpack", untitled)), "2");
}

static void test_follows_a_first_save(void) {
  win(campaign_of(ABC, NULL), "a", 30);
  assert_map(campaign_of(ABC, NULL), "3.#");
  assert_map(campaign_of(NAMED("Dales", STARRED("a")), NULL), ".");
  assert_map(open_hills(), "3.#");
}

static MwCampaign open_as_starter(void) {
  MwPack *pack = pack_from_json(ABC);
  return load_campaign(pack, mw_progress_new_of_starter(pack));
}

static void test_starter_is_apart_from_its_copies(void) {
  win(campaign_of(ABC, NULL), "a", 30);
  win(open_hills(), "b", 30);
  MwCampaign starter = open_as_starter();
  assert_map(starter, ".##");
  g_assert_null(mw_progress_get_offer(starter.progress));
  win(starter, "a", 10);
  win(campaign_of(ABC, NULL), "b", 30);
  assert_map(open_as_starter(), "1.#");

  empty_user_folder();
  win(open_as_starter(), "a", 10);
  g_assert_cmpstr(mw_progress_get_offer(open_hills().progress)->pack_uri, ==, "builtin:starter");
}

static void test_reads_an_edited_file(void) {
  store("\xef\xbb\xbf// mine\r\n{'Format': 'matchwright-progress', 'version': '1', 'levels': ["
        "{'id': ' A ', 'score': '17'}, {'id': 'a', 'won': false, 'score': 29.0},]}");
  MwCampaign hills = open_hills();
  assert_map(hills, "2.#");
  g_assert_cmpint(mw_campaign_get_best(&hills, 0)->score, ==, 29);
  g_assert_null(mw_progress_take_trouble(hills.progress));
}

static void test_damage_is_set_aside(void) {
  static const char *const damaged[] = {
      "",
      "not JSON",
      "{'format': 'matchwright-progress', 'version': 1, 'levels': [{'id'",
      "{'format': 'other', 'version': 1, 'levels': []}",
      STORED("'Version': 2, 'levels': []"),
      STORED("'levels': 3"),
      STORED("'levels': [7]"),
      STORED("'levels': [{'id': 'a', 'won': 'maybe', 'score': 1}]"),
      STORED("'levels': [{'id': 'a', 'score': -1}]"),
  };
  for (int i = 0; i < (int)G_N_ELEMENTS(damaged); i++) {
    store(damaged[i]);
    MwCampaign hills = open_hills();
    assert_map(hills, ".##");
    win(hills, "a", 10);
    g_autofree char *suffix = g_strdup_printf(".damaged-%d", i + 1);
    assert_contains(assert_trouble(hills, "Damaged", "starts afresh")->aside, suffix);
    assert_holds(progress_file(suffix), damaged[i]);
    assert_map(open_hills(), "1.#");
  }
}

static void test_damage_while_playing(void) {
  MwCampaign hills = open_hills();
  win(hills, "a", 20);
  store("{");
  win(hills, "b", 10);
  assert_trouble(hills, "Damaged", "are kept");
  assert_map(open_hills(), "21.");
}

static void test_later_version_is_left_alone(void) {
  const char *later = "{'format': 'matchwright-progress', 'version': 2, 'levels': {}}";
  store(later);
  MwCampaign hills = open_hills();
  assert_trouble(hills, "Later Matchwright", "left as it is");
  win(hills, "a", 10);
  g_assert_null(mw_progress_take_trouble(hills.progress));
  mw_progress_reset(hills.progress);
  assert_trouble(hills, "Later Matchwright", "left as it is");
  assert_map(hills, "1.#");
  assert_holds(progress_file(""), later);
}

static void test_failed_write_is_told(void) {
  MwCampaign hills = open_hills();
  win(hills, "a", 10);
  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, usual.rlim_max}));
  win(hills, "b", 20);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  assert_trouble(hills, "Cannot Be Stored", "still counts");
  assert_map(hills, "12.");
  assert_map(open_hills(), "1.#");
  mw_progress_refresh(hills.progress);
  assert_map(open_hills(), "12.");
}

static void run_afresh(gconstpointer test) {
  empty_user_folder();
  (*(GTestFunc const *)test)();
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    GTestFunc run;
  } tests[] = {
      {"/progress/wins-open-the-way", test_wins_open_the_way},
      {"/progress/keeps-the-best-of-each", test_keeps_the_best_of_each},
      {"/progress/stars-follow-their-scores", test_stars_follow_their_scores},
      {"/progress/endless-level-counts-when-left", test_endless_level_counts_when_left},
      {"/progress/hopeless-level-lets-past", test_hopeless_level_lets_past},
      {"/progress/names", test_names},
      {"/progress/copy-gets-an-offer", test_copy_gets_an_offer},
      {"/progress/stays-out-of-the-pack", test_stays_out_of_the_pack},
      {"/progress/survives-edits", test_survives_edits},
      {"/progress/windows-add-up", test_windows_add_up},
      {"/progress/unlocking-is-undone", test_unlocking_is_undone},
      {"/progress/follows-a-moved-pack", test_follows_a_moved_pack},
      {"/progress/follows-a-renamed-pack-that-moves", test_follows_a_renamed_pack_that_moves},
      {"/progress/untitled-needs-its-file-name", test_untitled_needs_its_file_name},
      {"/progress/follows-a-first-save", test_follows_a_first_save},
      {"/progress/starter-is-apart-from-its-copies", test_starter_is_apart_from_its_copies},
      {"/progress/reads-an-edited-file", test_reads_an_edited_file},
      {"/progress/damage-is-set-aside", test_damage_is_set_aside},
      {"/progress/damage-while-playing", test_damage_while_playing},
      {"/progress/later-version-is-left-alone", test_later_version_is_left_alone},
      {"/progress/failed-write-is-told", test_failed_write_is_told},
  };
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
    g_test_add_data_func(tests[i].name, &tests[i].run, run_afresh);
  return run_with_user_folder();
}

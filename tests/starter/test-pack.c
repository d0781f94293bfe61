/* Holds data/starter.mwpack to what docs/starter-pack.md says of it. */
#include "analysis/check.h"
#include "analysis/games/study.h"
#include "analysis/rehearsal.h"
#include "export/reading.h"
#include "pack/fixtures.h"
#include "starter/mechanics.h"
#include "support/trials.h"

#define STARTER_PACK "data/starter.mwpack"

enum { N_CHAPTERS = 8, CHAPTER_LENGTH = 8, N_LEVELS = N_CHAPTERS * CHAPTER_LENGTH };

static void test_is_as_saved(void) {
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  g_autofree char *stored = read_text(project_file(STARTER_PACK));
  g_autofree char *saved = pack_text(pack);
  g_assert_true(g_str_equal(stored, saved));
}

static bool is_a_lesson(const MwEntry *entry) {
  return g_strv_contains((const char **)entry->tags, "tutorial");
}

static void test_chapters(void) {
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  g_assert_cmpuint(pack->entries->len, ==, N_LEVELS);
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < N_LEVELS; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    g_assert_true(*entry->name && g_hash_table_add(names, entry->name));
    g_assert_true(*entry->notes && mw_level_has_stars(&entry->level));
    g_assert_cmpint(entry->tutorial.n_steps > 0, ==, is_a_lesson(entry));
    if (i % CHAPTER_LENGTH == 0)
      g_assert_true(g_hash_table_add(names, entry->tags[0]));
    else
      g_assert_cmpstr(entry->tags[0], ==, mw_pack_entry(pack, i - 1)->tags[0]);
  }
}

/* Winning */

static bool replays_to_a_win(const MwLevel *level, MwSeed seed, const GArray *moves) {
  g_autofree MwStage *stage = g_new(MwStage, 1);
  mw_stage_compile(stage, level);
  MwGame game;
  mw_game_start(&game, stage, seed);
  for (guint i = 0; i < moves->len; i++)
    g_assert_cmpint(mw_game_play(&game, g_array_index(moves, MwMove, i), NULL), ==, MW_MOVE_MADE);
  return game.status == MW_WON;
}

static bool has_a_witness(const MwLevel *level) {
  enum { MOST_GAMES = 20 };
  g_autoptr(MwStudy) study = mw_study_new(level, (MwStudyPlan){&mw_skilled_bot});
  while (study->stats.wins == 0 && study->trials->len < MOST_GAMES)
    mw_study_play(study, 1, 1, NULL);
  const MwTrial *last = mw_study_trial(study, study->trials->len - 1);
  g_autoptr(GArray) moves = mw_study_replay(study, last, NULL);
  return replays_to_a_win(level, last->seed, moves);
}

static void test_each_level_is_winnable(void) {
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  for (guint i = 0; i < pack->entries->len; i++)
    if (!has_a_witness(&mw_pack_entry(pack, i)->level))
      g_test_fail_printf("No game wins %s", mw_pack_entry(pack, i)->id);
}

static void check_level(const MwEntry *entry, double target) {
  g_autoptr(MwReport) report = mw_check(&entry->level, NULL);
  if (report->problems->len > 0)
    g_test_fail_printf("%s: %s", entry->id, mw_report_problem(report, 0)->message);
  MwStats casual = mw_measure_casual_bot(&entry->level, NULL);
  g_assert_cmpint(casual.games, >=, 200);
  double rate = mw_stats_win_rate(&casual).rate;
  if (ABS(rate - target) > 0.1)
    g_test_fail_printf("%s is won at %.2f, and its target is %.2f", entry->id, rate, target);
}

static void test_levels_are_sound_and_on_the_curve(void) {
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  g_assert_cmpint(pack->target_bot, ==, MW_TARGET_CASUAL);
  for (int i = 0; i < trials(N_LEVELS); i++)
    check_level(mw_pack_entry(pack, i), mw_curve_at(pack->curve, i));
}

static void test_curve_is_a_sawtooth(void) {
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  double last_finale = 1;
  for (guint first = 0; first < N_LEVELS; first += CHAPTER_LENGTH) {
    double finale = mw_curve_at(pack->curve, first + CHAPTER_LENGTH - 1);
    g_assert_cmpfloat(mw_curve_at(pack->curve, first), >, finale + 0.3);
    for (guint i = first; i < first + CHAPTER_LENGTH - 1; i++)
      g_assert_cmpfloat(mw_curve_at(pack->curve, i), >, finale);
    g_assert_cmpfloat(finale, <, last_finale);
    last_finale = finale;
  }
}

static double casual_win_rate(const MwEntry *entry) {
  enum { GAMES = 200 };
  g_autoptr(MwStudy) study = mw_study_new(&entry->level, (MwStudyPlan){&mw_casual_bot});
  mw_study_play(study, GAMES, 1, NULL);
  return mw_stats_win_rate(&study->stats).rate;
}

static double least_casual_win_rate(const MwEntry *entry, int place_in_chapter) {
  if (place_in_chapter == 0)
    return 0.75;
  return is_a_lesson(entry) ? 0.6 : 0.2;
}

/* Returns the casual bot's mean win rate in it. */
static double check_chapter(const MwPack *pack, int chapter) {
  double sum = 0, lowest = 1;
  for (int place = 0; place < CHAPTER_LENGTH; place++) {
    const MwEntry *entry = mw_pack_entry(pack, chapter * CHAPTER_LENGTH + place);
    double rate = casual_win_rate(entry);
    if (rate < least_casual_win_rate(entry, place))
      g_test_fail_printf("The casual bot wins %s at only %.2f", entry->id, rate);
    if (place == CHAPTER_LENGTH - 1 && rate > lowest)
      g_test_fail_printf("%s is not the hardest of its chapter", entry->id);
    lowest = MIN(lowest, rate);
    sum += rate;
  }
  return sum / CHAPTER_LENGTH;
}

static void test_casual_bot_meets_a_sawtooth(void) {
  const double noise = 0.02; /* of a chapter's mean */
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  double before = 1;
  for (int chapter = 0; chapter < trials(N_CHAPTERS); chapter++) {
    double mean = check_chapter(pack, chapter);
    g_assert_cmpfloat(mean, <, before + noise);
    before = mean;
  }
}

/* Teaching */

static void test_tutorials_are_sound(void) {
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    MwEdge swaps[MW_MAX_TUTORIAL_STEPS];
    int n_steps = mw_tutorial_list_swaps(&entry->tutorial, swaps);
    MwRehearsal rehearsal = mw_rehearse(&entry->level, swaps, n_steps);
    if (rehearsal.flaw != MW_TUTORIAL_SOUND)
      g_test_fail_printf("%s: %s", entry->id, mw_rehearsal_explain(&rehearsal));
  }
}

static void test_only_tutorials_bring_new_mechanics(void) {
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  g_autoptr(Mechanics) known = mechanics_new();
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    guint before = g_hash_table_size(known);
    add_mechanics_of(known, &entry->level);
    if (g_hash_table_size(known) > before && !is_a_lesson(entry))
      g_test_fail_printf("%s brings something new, and is no tutorial", entry->id);
  }
}

static MwThing family_at(const MwLayout *layout, MwCell cell) {
  return mw_thing(layout->things, mw_layout_content(layout, cell).thing)->family;
}

static bool shows_pair(const MwEntry *entry, MwThing a, MwThing b) {
  for (int i = 0; i < entry->tutorial.n_steps; i++) {
    const MwTutorialStep *step = &entry->tutorial.steps[i];
    if (mw_tutorial_step_has_swap(step) && family_at(&entry->level.layout, step->swap.a) == a &&
        family_at(&entry->level.layout, step->swap.b) == b)
      return true;
  }
  return false;
}

static void test_each_pair_is_shown(void) {
  static const MwThing pairs[][2] = {
      {MW_STRIPED_ROW, MW_STRIPED_ROW}, {MW_STRIPED_ROW, MW_WRAPPED},   {MW_WRAPPED, MW_WRAPPED},
      {MW_COLOR_BOMB, MW_STRIPED_ROW},  {MW_COLOR_BOMB, MW_COLOR_BOMB}, {MW_FISH, MW_FISH},
      {MW_FISH, MW_STRIPED_ROW},
  };
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  for (size_t pair = 0; pair < G_N_ELEMENTS(pairs); pair++) {
    int lessons = 0;
    for (guint i = 0; i < pack->entries->len; i++)
      lessons += shows_pair(mw_pack_entry(pack, i), pairs[pair][0], pairs[pair][1]);
    g_assert_cmpint(lessons, >, 0);
  }
}

static int count_users(const MwPack *pack, const char *mechanic) {
  int users = 0;
  for (guint i = 0; i < pack->entries->len; i++) {
    g_autoptr(Mechanics) used = mechanics_new();
    add_mechanics_of(used, &mw_pack_entry(pack, i)->level);
    users += g_hash_table_contains(used, mechanic);
  }
  return users;
}

static void test_every_mechanic_comes_back(void) {
  g_autoptr(MwPack) pack = project_pack(STARTER_PACK);
  g_autoptr(Mechanics) all = mechanics_new();
  add_every_mechanic(all, pack->things);
  g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(all, NULL);
  for (const char **name = names; *name; name++)
    if (count_users(pack, *name) < 2)
      g_test_fail_printf("Fewer than two levels have “%s”", *name);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/starter/is-as-saved", test_is_as_saved);
  g_test_add_func("/starter/chapters", test_chapters);
  g_test_add_func("/starter/each-level-is-winnable", test_each_level_is_winnable);
  g_test_add_func("/starter/levels-are-sound-and-on-the-curve",
                  test_levels_are_sound_and_on_the_curve);
  g_test_add_func("/starter/curve-is-a-sawtooth", test_curve_is_a_sawtooth);
  g_test_add_func("/starter/casual-bot-meets-a-sawtooth", test_casual_bot_meets_a_sawtooth);
  g_test_add_func("/starter/tutorials-are-sound", test_tutorials_are_sound);
  g_test_add_func("/starter/only-tutorials-bring-new-mechanics",
                  test_only_tutorials_bring_new_mechanics);
  g_test_add_func("/starter/each-pair-is-shown", test_each_pair_is_shown);
  g_test_add_func("/starter/every-mechanic-comes-back", test_every_mechanic_comes_back);
  return g_test_run();
}

/* The Analysis panel. What needs no pointer is tested without a window, in tests/app. */
#include "analysis/games/simulate.h"
#include "window/playing.h"

#define BOARD "'cells': ['. . . . .', '. . . . .', '. . . . .', '. . . . .', '. . . . .']"
#define REDS(amount) "'goals': [{'kind': 'collect', 'what': 'red', 'amount': " #amount "}]"
#define MOVES(amount) "'limit': {'kind': 'moves', 'amount': " #amount "}"
#define SHORT_LEVEL "{" BOARD ", " REDS(7) ", " MOVES(2) "}"

/* The expert takes seconds over a single game of it. */
#define LONG_LEVEL "{" BOARD ", " REDS(999999) ", " MOVES(9999) "}"

static MwLab *open_analysis(Fixture *f, const char *levels) {
  open_levels(f, levels);
  click(f->window, "Analysis");
  return mw_workspace_get_lab(workspace_of(f));
}

static gboolean says(Fixture *f, const char *inscription, const char *beginning) {
  const char *text = gtk_inscription_get_text(await(f->window, inscription));
  return text && g_str_has_prefix(text, beginning);
}

static gboolean is_at_rest(MwLab *lab) {
  for (const MwBot *const *bot = mw_bots; *bot; bot++)
    if (mw_survey_is_playing(mw_lab_get_survey(lab), *bot))
      return FALSE;
  return TRUE;
}

/* In the panel, the level's row and the status bar. */
static void assert_rate_is_simulates(Fixture *f) {
  MwStats stats = mw_simulate(level_in_view(f), &(MwSimulation){&mw_skilled_bot, 1000, 0, 1});
  g_autofree char *rate = mw_describe_share(mw_stats_win_rate(&stats).rate);
  g_autofree char *in_row = g_strconcat("Bot wins ", rate, NULL);
  g_autofree char *in_bar = g_strconcat("The skilled bot wins ", rate, NULL);
  GtkListBoxRow *row = gtk_list_box_get_selected_row(await(f->window, "bots"));
  g_assert_cmpstr(gtk_inscription_get_text(await(row, "rate")), ==, rate);
  await(await(f->window, "MwLevelRow"), in_row);
  await(await(f->window, "MwStatusBar"), in_bar);
}

static void test_dragging_sets_the_limit(Fixture *f, gconstpointer unused) {
  MwLab *lab = open_analysis(f, SHORT_LEVEL);
  wait_until(is_at_rest(lab));
  gpointer chart = await(await(f->window, "MwLimitCard"), "chart");
  point_at(chart, gtk_widget_get_width(chart) * 0.45, 60);
  mouse("mousedown 1");
  g_assert_cmpint(level_in_view(f)->limit.amount, ==, 4);
  point_at(chart, gtk_widget_get_width(chart) * 0.63, 60);
  mouse("mouseup 1");
  g_assert_cmpint(level_in_view(f)->limit.amount, ==, 6);
  g_assert_true(says(f, "change", "Easier, not noise"));
  assert_rate_is_simulates(f);

  press("Left Left Right");
  g_assert_cmpint(level_in_view(f)->limit.amount, ==, 5);
  press("ctrl+z");
  g_assert_cmpint(level_in_view(f)->limit.amount, ==, 6);
  press("ctrl+z");
  g_assert_cmpint(level_in_view(f)->limit.amount, ==, 2);
  g_assert_false(is_modified(f));
}

static void test_suggesting_stars(Fixture *f, gconstpointer unused) {
  MwLab *lab = open_analysis(f, SHORT_LEVEL);
  wait_until(is_at_rest(lab));
  g_assert_true(says(f, "stars", "This level has no stars"));
  click(f->window, "suggest");
  int stars[MW_N_STARS];
  g_assert_true(mw_findings_suggest_stars(mw_lab_get_study(lab), stars));
  g_assert_cmpmem(level_in_view(f)->stars, sizeof stars, stars, sizeof stars);
  g_assert_true(says(f, "stars", "9"));
  press("ctrl+z");
  g_assert_false(is_modified(f));
}

static void test_painting_under_the_heat(Fixture *f, gconstpointer unused) {
  open_analysis(f, SHORT_LEVEL);
  click(f->window, "goals_left");
  await(f->window, "No missed goal lies in a cell");
  click(f->window, "matches");
  await(f->window, "Matches here");
  await(await(f->window, "MwHeatView"), "chart");
  click_cell(await(f->window, "canvas"), mw_cell(0, 0));
  g_assert_true(is_modified(f));
  click(await(f->window, "side_switcher"), "Level");
  g_assert_null(look_for(f->window, "MwHeatLegend"));
  g_assert_null(look_for(await(f->window, "MwHeatView"), "chart"));
}

static void test_watching_a_loss(Fixture *f, gconstpointer unused) {
  MwLab *lab =
      open_analysis(f, "{" BOARD ", " REDS(7) ", 'limit': {'kind': 'seconds', 'amount': 1}}");
  click(await(f->window, "bots"), "MwBotRow");
  await(f->window, "Games of the Random Bot");
  wait_until(is_at_rest(lab));
  MwTrial loss = *mw_findings_typical_loss(mw_lab_get_study(lab));
  click(f->window, "watch_loss");
  await(f->window, "A typical loss");
  await(f->window, "Level Lost");
  const MwGame *game = game_on(await(f->window, "MwBoardView"));
  g_assert_cmpint(game->seed, ==, loss.seed);
  g_assert_cmpint(game->score, ==, loss.score);
}

static void test_tuning_begins_with_the_chosen_bot(Fixture *f, gconstpointer unused) {
  open_analysis(f, SHORT_LEVEL);
  click(await(f->window, "bots"), "MwBotRow");
  click(f->window, "tune");
  await(await_dialog(f->window), "Random bot: ");
}

static void test_comparing_with_another_level(Fixture *f, gconstpointer unused) {
  open_analysis(f, SHORT_LEVEL ", " SHORT_LEVEL ", {'name': 'A <gentle> one', " BOARD
                               ", " REDS(3) "}");
  click(f->window, "choose_rival");
  await(f->window, "last_edit");
  type_text("gentle");
  press("Return");
  await(await(f->window, "choose_rival"), "A <gentle> one");
  wait_until(says(f, "change", "Harder, not noise"));
}

static void test_figures_stay_with_their_level(Fixture *f, gconstpointer unused) {
  MwLab *lab = open_analysis(f, SHORT_LEVEL ", " LONG_LEVEL);
  wait_until(is_at_rest(lab));
  g_assert_true(says(f, "cause", "Skilled: losses miss “Red” by about"));
  press("ctrl+Next");
  GtkListBoxRow *expert = gtk_list_box_get_row_at_index(await(f->window, "bots"), MW_N_BOTS - 1);
  g_assert_cmpstr(gtk_inscription_get_text(await(expert, "rate")), ==, "…");
}

static void test_an_edit_cancels_the_games(Fixture *f, gconstpointer unused) {
  MwLab *lab = open_analysis(f, LONG_LEVEL);
  g_autoptr(MwSurvey) before = g_object_ref(mw_lab_get_survey(lab));
  wait_until(mw_survey_is_playing(before, &mw_expert_bot));
  click_cell(await(f->window, "canvas"), mw_cell(0, 0));
  g_assert_false(mw_survey_is_playing(before, &mw_expert_bot));
  g_assert_true(mw_lab_get_survey(lab) != before);
  wait_until(mw_survey_has_begun(mw_lab_get_survey(lab)));
}

static void test_closing_while_games_run(Fixture *f, gconstpointer unused) {
  MwSurvey *survey = NULL;
  g_set_weak_pointer(&survey, mw_lab_get_survey(open_analysis(f, LONG_LEVEL)));
  wait_until(mw_survey_is_playing(survey, &mw_expert_bot));
  press("ctrl+w");
  wait_until(!f->window && !survey);
}

static gboolean is_checked(Fixture *f, guint position) {
  g_autoptr(MwSheet) sheet = g_list_model_get_item(G_LIST_MODEL(document_of(f)), position);
  return !mw_assessment_is_pending(mw_assessment_of(sheet));
}

static void scroll_to_row(Fixture *f, guint position) {
  gtk_widget_activate_action(await(await(f->window, "MwLevelList"), "GtkListView"),
                             "list.scroll-to-item", "u", position);
  g_autofree char *name = g_strdup_printf("Level %u.", position);
  await(f->window, name);
}

/* Until its first layout, the list shows some 200 rows. */
static void test_rows_scrolled_past_are_not_checked(Fixture *f, gconstpointer unused) {
  g_autoptr(GString) levels = g_string_new("{'cells': ['X']}");
  for (int i = 1; i <= 500; i++)
    g_string_append_printf(levels, ", {'name': 'Level %d.', 'seed': %d, 'cells': ['X']}", i, i);
  open_levels(f, levels->str);
  g_autoptr(GCancellable) blockade = block_long_work(f);
  scroll_to_row(f, 400);
  scroll_to_row(f, 500);
  g_cancellable_cancel(blockade);
  wait_until(is_checked(f, 500));
  g_assert_false(is_checked(f, 400));
  scroll_to_row(f, 400);
  wait_until(is_checked(f, 400));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/analysis/dragging-sets-the-limit", test_dragging_sets_the_limit);
  add_window_test("/analysis/suggesting-stars", test_suggesting_stars);
  add_window_test("/analysis/painting-under-the-heat", test_painting_under_the_heat);
  add_window_test("/analysis/watching-a-loss", test_watching_a_loss);
  add_window_test("/analysis/tuning-begins-with-the-chosen-bot",
                  test_tuning_begins_with_the_chosen_bot);
  add_window_test("/analysis/comparing-with-another-level", test_comparing_with_another_level);
  add_window_test("/analysis/figures-stay-with-their-level", test_figures_stay_with_their_level);
  add_window_test("/analysis/an-edit-cancels-the-games", test_an_edit_cancels_the_games);
  add_window_test("/analysis/closing-while-games-run", test_closing_while_games_run);
  add_window_test("/analysis/rows-scrolled-past-are-not-checked",
                  test_rows_scrolled_past_are_not_checked);
  return g_test_run();
}

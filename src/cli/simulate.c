#include "cli/boosters.h"
#include "cli/csv.h"
#include "cli/games.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/table.h"
#include "cli/text.h"

#include <glib/gi18n.h>

typedef struct {
  MwProgressBar bar;
  int games;
} Progress;

/* How one level fared. */
typedef struct {
  const char *id, *name;
  char *boosters; /* as --boosters takes them */
  MwStats stats;
} Result;

static void clear_result(gpointer result) {
  g_free(((Result *)result)->boosters);
}

static void show_progress(int games_done, void *data) {
  Progress *progress = data;
  mw_progress_bar_show(&progress->bar, mw_ratio(games_done, progress->games));
}

static void add_wins(JsonObject *level, const MwStats *stats) {
  json_object_set_int_member(level, "games", stats->games);
  json_object_set_int_member(level, "wins", stats->wins);
  mw_add_win_rate(level, "winRate", mw_stats_win_rate(stats));
  if (stats->wins > 0)
    json_object_set_double_member(level, "attemptsPerWin", mw_ratio(stats->games, stats->wins));
  else
    json_object_set_null_member(level, "attemptsPerWin");
}

static void add_losses(JsonObject *level, const MwStats *stats) {
  int64_t lost = stats->games - stats->wins - stats->unfinished;
  json_object_set_int_member(level, "lostToLimit",
                             lost - stats->lost_to_deadlock - stats->lost_to_countdown);
  json_object_set_int_member(level, "lostToDeadlock", stats->lost_to_deadlock);
  json_object_set_int_member(level, "lostToCountdown", stats->lost_to_countdown);
  json_object_set_int_member(level, "unfinished", stats->unfinished);
  json_object_set_int_member(level, "nearMisses", stats->near_misses);
}

static void add_averages(JsonObject *level, const MwStats *stats) {
  const struct {
    const char *key;
    int64_t count, per;
  } averages[] = {
      {"legalSwapsPerMove", stats->legal_swaps, stats->moves},
      {"clearedPerMove", stats->cleared, stats->moves},
      {"wavesPerMove", stats->waves, stats->moves},
      {"shufflesPerMove", stats->shuffles, stats->moves},
      {"deadlocksPerGame", stats->deadlocks, stats->games},
      {"shufflesPerGame", stats->shuffles, stats->games},
  };
  json_object_set_int_member(level, "moves", stats->moves);
  for (size_t i = 0; i < G_N_ELEMENTS(averages); i++)
    json_object_set_double_member(level, averages[i].key,
                                  mw_ratio(averages[i].count, averages[i].per));
}

static void add_level(JsonObject *level, const Result *result) {
  json_object_set_string_member(level, "id", result->id);
  json_object_set_string_member(level, "name", result->name);
  add_wins(level, &result->stats);
  add_losses(level, &result->stats);
  add_averages(level, &result->stats);
  json_object_set_string_member(level, "boosters", result->boosters);
}

static void print_json(const MwSimulation *simulation, const GArray *results) {
  g_autoptr(JsonObject) root = json_object_new();
  mw_add_simulation(root, simulation);
  JsonArray *levels = mw_add_array(root, "levels");
  for (guint i = 0; i < results->len; i++)
    add_level(mw_append_object(levels), &g_array_index(results, Result, i));
  mw_print_json(root);
}

/* Each row says how it was played, so that those of several runs can share a sheet. */
static JsonObject *new_row(const MwSimulation *simulation, const Result *result) {
  JsonObject *row = json_object_new();
  add_level(row, result);
  mw_add_simulation(row, simulation);
  return row;
}

static void print_csv(const MwSimulation *simulation, const GArray *results) {
  g_autoptr(JsonObject) blank = new_row(simulation, &(Result){"", "", (char[]){""}});
  mw_print_csv_heading(blank);
  for (guint i = 0; i < results->len; i++) {
    g_autoptr(JsonObject) row = new_row(simulation, &g_array_index(results, Result, i));
    mw_print_csv_row(row);
  }
}

static void tabulate_level(MwTable *table, const Result *result) {
  const MwStats *stats = &result->stats;
  MwWinRate wins = mw_stats_win_rate(stats);
  mw_table_add(table, "%s", result->id);
  mw_table_add(table, "%.1f%%", 100 * wins.rate);
  mw_table_add(table, "%.1f–%.1f", 100 * wins.low, 100 * wins.high);
  mw_table_add(table, "%.1f", mw_ratio(stats->moves, stats->games));
  mw_table_add(table, "%.2f", mw_ratio(stats->legal_swaps, stats->moves));
  mw_table_add(table, "%.2f", mw_ratio(stats->cleared, stats->moves));
  mw_table_add(table, "%.2f", mw_ratio(stats->waves, stats->moves));
  double shuffles = mw_ratio(stats->shuffles, stats->games);
  if (shuffles > 0 && shuffles < 0.01)
    mw_table_add(table, "<0.01");
  else
    mw_table_add(table, "%.2f", shuffles);
}

static gboolean has_boosters(const GArray *results) {
  for (guint i = 0; i < results->len; i++)
    if (*g_array_index(results, Result, i).boosters)
      return TRUE;
  return FALSE;
}

static void print_text(const MwSimulation *simulation, const GArray *results) {
  /* xgettext:no-c-format */
  const char *interval = _("95% interval");
  const char *const headings[] = {_("level"),      _("bot wins"),         interval,
                                  _("moves/game"), _("legal swaps/move"), _("cleared/move"),
                                  _("waves/move"), _("shuffles/game")};
  gboolean boosted = has_boosters(results);
  mw_print_simulation(simulation);
  g_autoptr(MwTable) table = mw_table_new(boosted ? "lrrrrrrrl" : "lrrrrrrr");
  for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
    mw_table_add(table, "%s", headings[i]);
  if (boosted)
    mw_table_add(table, "%s", _("boosters"));
  for (guint i = 0; i < results->len; i++) {
    const Result *result = &g_array_index(results, Result, i);
    tabulate_level(table, result);
    if (boosted)
      mw_table_add(table, "%s", *result->boosters ? result->boosters : _("none"));
  }
  mw_table_print(table);
}

typedef struct {
  MwSimulation simulation;
  MwBoosterChoice boosters;
  gboolean csv;
} Request;

static gboolean parse(MwInvocation *call, Request *request, GError **error) {
  g_auto(MwGameOptions) games = {0};
  g_autofree char *boosters = NULL;
  const GOptionEntry options[] = {
      MW_GAME_OPTIONS(&games),
      mw_boosters_option(&boosters),
      {"csv", 0, 0, G_OPTION_ARG_NONE, &request->csv, N_("Print a row a level, for a spreadsheet")},
      {NULL},
  };
  if (!mw_invocation_parse(call, options, error))
    return FALSE;
  if (request->csv && call->json)
    return mw_usage_error(error, _("--csv and --json cannot be used together"));
  return mw_game_options_read(&games, G_MAXINT, &request->simulation, error) &&
         mw_booster_choice_read(boosters, &request->boosters, error);
}

static Result simulate(const Request *request, const MwEntry *entry) {
  MwSimulation simulation = request->simulation;
  mw_booster_choice_count(&request->boosters, &entry->level, simulation.boosters);
  return (Result){entry->id, entry->name,
                  mw_booster_choice_describe(&request->boosters, &entry->level),
                  mw_simulate(&entry->level, &simulation)};
}

static MwExit run(MwInvocation *call, GError **error) {
  Progress progress = {0};
  Request request = {{.progress = show_progress, .progress_data = &progress}};
  if (!parse(call, &request, error) || !mw_invocation_load(call, NULL, error))
    return MW_EXIT_USAGE;
  mw_booster_choice_warn(&request.boosters, call->levels);

  g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(Result));
  g_array_set_clear_func(results, clear_result);
  progress.bar.n_levels = call->levels->len;
  progress.games = request.simulation.games;
  for (; progress.bar.level < progress.bar.n_levels; progress.bar.level++) {
    Result result = simulate(&request, call->levels->pdata[progress.bar.level]);
    g_array_append_val(results, result);
  }
  mw_progress_bar_hide(&progress.bar);
  (request.csv ? print_csv : call->json ? print_json : print_text)(&request.simulation, results);
  return MW_EXIT_OK;
}

const MwCommand mw_simulate_command = {
    "simulate", N_("FILE"), N_("Have a bot play each level many times, and report its win rate"),
    .run = run};

#include "cli/csv.h"
#include "cli/games.h"
#include "cli/json.h"
#include "cli/text.h"

#include <glib/gi18n.h>

typedef struct {
  MwProgress bar;
  guint level, n_levels;
  int games;
} Progress;

static void show_progress(int games_done, void *data) {
  Progress *progress = data;
  mw_progress_show(&progress->bar,
                   (progress->level + mw_ratio(games_done, progress->games)) / progress->n_levels);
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

static void add_level(JsonObject *level, const char *id, const char *name, const MwStats *stats) {
  json_object_set_string_member(level, "id", id);
  json_object_set_string_member(level, "name", name);
  add_wins(level, stats);
  add_losses(level, stats);
  add_averages(level, stats);
}

static void print_json(const MwInvocation *call, const MwSimulation *simulation,
                       const MwStats *stats) {
  g_autoptr(JsonObject) root = json_object_new();
  mw_add_simulation(root, simulation);
  JsonArray *levels = mw_add_array(root, "levels");
  for (guint i = 0; i < call->levels->len; i++) {
    const MwEntry *entry = call->levels->pdata[i];
    add_level(mw_append_object(levels), entry->id, entry->name, &stats[i]);
  }
  mw_print_json(root);
}

/* Each row says how it was played, so that those of several runs can share a sheet. */
static JsonObject *new_row(const char *id, const char *name, const MwSimulation *simulation,
                           const MwStats *stats) {
  JsonObject *row = json_object_new();
  add_level(row, id, name, stats);
  mw_add_simulation(row, simulation);
  return row;
}

static void print_csv(const MwInvocation *call, const MwSimulation *simulation,
                      const MwStats *stats) {
  g_autoptr(JsonObject) blank = new_row("", "", simulation, &(MwStats){0});
  mw_print_csv_heading(blank);
  for (guint i = 0; i < call->levels->len; i++) {
    const MwEntry *entry = call->levels->pdata[i];
    g_autoptr(JsonObject) row = new_row(entry->id, entry->name, simulation, &stats[i]);
    mw_print_csv_row(row);
  }
}

static void tabulate_level(MwTable *table, const MwEntry *entry, const MwStats *stats) {
  MwWinRate wins = mw_stats_win_rate(stats);
  mw_table_add(table, "%s", entry->id);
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

static void print_text(const MwInvocation *call, const MwSimulation *simulation,
                       const MwStats *stats) {
  const char *const headings[] = {_("level"),      _("bot wins"),     _("95% interval"),
                                  _("moves/game"), _("swaps/move"),   _("cleared/move"),
                                  _("waves/move"), _("shuffles/game")};
  mw_print_simulation(simulation);
  g_autoptr(MwTable) table = mw_table_new("lrrrrrrr");
  for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
    mw_table_add(table, "%s", headings[i]);
  for (guint i = 0; i < call->levels->len; i++)
    tabulate_level(table, call->levels->pdata[i], &stats[i]);
  mw_table_print(table);
}

static gboolean parse(MwInvocation *call, MwSimulation *simulation, gboolean *csv, GError **error) {
  g_auto(MwGameOptions) games = {0};
  const GOptionEntry options[] = {
      MW_GAME_OPTIONS(&games),
      {"csv", 0, 0, G_OPTION_ARG_NONE, csv, N_("Print a row a level, for a spreadsheet")},
      {NULL},
  };
  if (!mw_invocation_parse(call, options, error))
    return FALSE;
  if (*csv && call->json)
    return mw_usage_error(error, _("--csv and --json cannot be used together"));
  return mw_game_options_read(&games, G_MAXINT, simulation, error);
}

static MwExit run(MwInvocation *call, GError **error) {
  Progress progress = {0};
  MwSimulation simulation = {.progress = show_progress, .progress_data = &progress};
  gboolean csv = FALSE;
  if (!parse(call, &simulation, &csv, error) || !mw_invocation_load(call, NULL, error))
    return MW_EXIT_USAGE;

  g_autofree MwStats *stats = g_new0(MwStats, call->levels->len);
  progress.n_levels = call->levels->len;
  progress.games = simulation.games;
  for (; progress.level < progress.n_levels; progress.level++) {
    const MwEntry *entry = call->levels->pdata[progress.level];
    stats[progress.level] = mw_simulate(&entry->level, &simulation);
  }
  mw_progress_hide(&progress.bar);
  (csv ? print_csv : call->json ? print_json : print_text)(call, &simulation, stats);
  return MW_EXIT_OK;
}

const MwCommand mw_simulate_command = {
    "simulate", N_("FILE [--bot BOT] [--games N]"),
    N_("Have a bot play each level many times, and report its win rate"), .run = run};

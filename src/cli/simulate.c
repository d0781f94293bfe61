#include "analysis/simulate.h"
#include "cli/command.h"
#include "cli/json.h"
#include "cli/text.h"

#include <glib/gi18n.h>

enum { DEFAULT_GAMES = 1000 };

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

static void add_level(JsonArray *levels, const MwEntry *entry, const MwStats *stats) {
  JsonObject *level = mw_append_object(levels);
  MwWinRate wins = mw_stats_win_rate(stats);
  json_object_set_string_member(level, "id", entry->id);
  json_object_set_int_member(level, "games", stats->games);
  json_object_set_int_member(level, "wins", stats->wins);
  json_object_set_int_member(level, "unfinished", stats->unfinished);
  json_object_set_double_member(level, "winRate", wins.rate);
  json_object_set_double_member(level, "winRateLow", wins.low);
  json_object_set_double_member(level, "winRateHigh", wins.high);
  json_object_set_int_member(level, "moves", stats->moves);
  json_object_set_double_member(level, "legalSwapsPerMove",
                                mw_ratio(stats->legal_swaps, stats->moves));
  json_object_set_double_member(level, "clearedPerMove", mw_ratio(stats->cleared, stats->moves));
  json_object_set_double_member(level, "wavesPerMove", mw_ratio(stats->waves, stats->moves));
  json_object_set_double_member(level, "shufflesPerMove", mw_ratio(stats->shuffles, stats->moves));
}

static void print_json(const MwInvocation *call, const MwSimulation *simulation,
                       const MwStats *stats) {
  g_autoptr(JsonObject) root = json_object_new();
  json_object_set_string_member(root, "bot", simulation->bot->name);
  json_object_set_int_member(root, "botVersion", MW_BOTS_VERSION);
  json_object_set_int_member(root, "rulesVersion", MW_RULES_VERSION);
  json_object_set_int_member(root, "seed", simulation->seed);
  JsonArray *levels = mw_add_array(root, "levels");
  for (guint i = 0; i < call->levels->len; i++)
    add_level(levels, call->levels->pdata[i], &stats[i]);
  mw_print_json(root);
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
  mw_print_line(_("Bot: %s, version %d. Games a level: %d. Seed: %d."), simulation->bot->name,
                MW_BOTS_VERSION, simulation->games, simulation->seed);
  g_autoptr(MwTable) table = mw_table_new("lrrrrrrr");
  for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
    mw_table_add(table, "%s", headings[i]);
  for (guint i = 0; i < call->levels->len; i++)
    tabulate_level(table, call->levels->pdata[i], &stats[i]);
  mw_table_print(table);
}

static gboolean pick_bot(const char *name, const MwBot **bot, GError **error) {
  if (!name || (*bot = mw_bot_by_name(name)))
    return TRUE;
  g_autoptr(GString) names = g_string_new(NULL);
  for (const MwBot *const *known = mw_bots; *known; known++)
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*known)->name);
  return mw_usage_error(error, _("There is no bot “%s”. The bots are: %s"), name, names->str);
}

static gboolean parse(MwInvocation *call, MwSimulation *simulation, GError **error) {
  g_autofree char *bot = NULL, *games = NULL, *seed = NULL, *threads = NULL;
  const GOptionEntry options[] = {
      {"bot", 0, 0, G_OPTION_ARG_FILENAME, &bot, N_("random or skilled (default: skilled)"),
       N_("BOT")},
      {"games", 0, 0, G_OPTION_ARG_FILENAME, &games, N_("Games a level (default: 1000)"), "N"},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("Decides every game (default: 0)"), "N"},
      mw_threads_option(&threads),
      {NULL},
  };
  return mw_invocation_parse(call, options, error) && pick_bot(bot, &simulation->bot, error) &&
         mw_option_number("--games", games, 1, G_MAXINT, &simulation->games, error) &&
         mw_option_number("--seed", seed, 0, MW_MAX_SEED, &simulation->seed, error) &&
         mw_option_threads(threads, &simulation->threads, error);
}

static MwExit run(MwInvocation *call, GError **error) {
  Progress progress = {0};
  MwSimulation simulation = {&mw_skilled_bot, DEFAULT_GAMES, .progress = show_progress,
                             .progress_data = &progress};
  if (!parse(call, &simulation, error) || !mw_invocation_load(call, NULL, error))
    return MW_EXIT_USAGE;

  g_autofree MwStats *stats = g_new0(MwStats, call->levels->len);
  progress.n_levels = call->levels->len;
  progress.games = simulation.games;
  for (; progress.level < progress.n_levels; progress.level++) {
    const MwEntry *entry = call->levels->pdata[progress.level];
    stats[progress.level] = mw_simulate(&entry->level, &simulation);
  }
  mw_progress_hide(&progress.bar);
  (call->json ? print_json : print_text)(call, &simulation, stats);
  return MW_EXIT_OK;
}

const MwCommand mw_simulate_command = {
    "simulate", N_("FILE [--bot BOT] [--games N]"),
    N_("Have a bot play each level many times, and report its win rate"), .run = run};

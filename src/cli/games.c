#include "cli/games.h"

#include "cli/text.h"
#include "phrases.h"

#include <glib/gi18n.h>

#define USUAL_BOT (&mw_skilled_bot)
enum { USUAL_GAMES = 1000 };

static char *list_bots(void) {
  GString *names = g_string_new(NULL);
  for (const MwBot *const *bot = mw_bots; *bot; bot++)
    mw_append_listed(names, (*bot)->name);
  return g_string_free(names, FALSE);
}

GOptionEntry mw_bot_option(MwGameOptions *options) {
  g_autofree char *names = list_bots();
  /* Translators: the first %s is a list of names. */
  options->bot_help = g_strdup_printf(_("One of %s (default: %s)"), names, USUAL_BOT->name);
  return (GOptionEntry){"bot",    0, 0, G_OPTION_ARG_FILENAME, &options->bot, options->bot_help,
                        N_("BOT")};
}

GOptionEntry mw_games_option(MwGameOptions *options) {
  return (GOptionEntry){"games",
                        0,
                        0,
                        G_OPTION_ARG_FILENAME,
                        &options->games,
                        N_("Games for each level (default: 1000)"),
                        "N"};
}

GOptionEntry mw_seed_option(MwGameOptions *options) {
  return (GOptionEntry){"seed",
                        0,
                        0,
                        G_OPTION_ARG_FILENAME,
                        &options->seed,
                        N_("The seed that decides every game (default: 0)"),
                        "N"};
}

static gboolean pick_bot(const char *name, const MwBot **bot, GError **error) {
  *bot = name ? mw_bot_by_name(name) : USUAL_BOT;
  g_autofree char *names = list_bots();
  return *bot || mw_usage_error(error, _("There is no bot “%s”. The bots are: %s"), name, names);
}

gboolean mw_game_options_read(const MwGameOptions *options, int most_games,
                              MwSimulation *simulation, GError **error) {
  simulation->games = USUAL_GAMES;
  simulation->seed = 0;
  return pick_bot(options->bot, &simulation->bot, error) &&
         mw_option_number("--games", options->games, 1, most_games, &simulation->games, error) &&
         mw_option_number("--seed", options->seed, 0, MW_MAX_SEED, &simulation->seed, error) &&
         mw_option_threads(options->threads, &simulation->threads, error);
}

void mw_game_options_clear(MwGameOptions *options) {
  g_free(options->bot);
  g_free(options->games);
  g_free(options->seed);
  g_free(options->threads);
  g_free(options->bot_help);
}

void mw_print_simulation(const MwSimulation *simulation) {
  mw_print_line(_("Bot: %s, version %d. Games a level: %d. Seed: %d."), simulation->bot->name,
                MW_BOTS_VERSION, simulation->games, simulation->seed);
}

void mw_add_simulation(JsonObject *parent, const MwSimulation *simulation) {
  json_object_set_string_member(parent, "bot", simulation->bot->name);
  json_object_set_int_member(parent, "botVersion", MW_BOTS_VERSION);
  json_object_set_int_member(parent, "rulesVersion", MW_RULES_VERSION);
  json_object_set_int_member(parent, "seed", simulation->seed);
}

void mw_add_win_rate(JsonObject *parent, const char *key, MwWinRate wins) {
  g_autofree char *low = g_strconcat(key, "Low", NULL), *high = g_strconcat(key, "High", NULL);
  json_object_set_double_member(parent, key, wins.rate);
  json_object_set_double_member(parent, low, wins.low);
  json_object_set_double_member(parent, high, wins.high);
}

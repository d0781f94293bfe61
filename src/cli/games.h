/* What the commands that have a bot play many games share: their options, and how they report. */
#pragma once

#include "analysis/games/simulate.h"
#include "cli/command.h"

/* The options as they were typed. All zeros to begin with. */
typedef struct {
  char *bot, *games, *seed, *threads;
  char *bot_help;
} MwGameOptions;

/* Entries for a table of options. */
#define MW_GAME_OPTIONS(options)                                                                   \
  mw_bot_option(options), mw_games_option(options), mw_seed_option(options),                       \
      mw_threads_option(&(options)->threads)

GOptionEntry mw_bot_option(MwGameOptions *options);
GOptionEntry mw_games_option(MwGameOptions *options);
GOptionEntry mw_seed_option(MwGameOptions *options);

/* Sets the bot, the games, the seed and the threads. */
gboolean mw_game_options_read(const MwGameOptions *options, int most_games,
                              MwSimulation *simulation, GError **error);
void mw_game_options_clear(MwGameOptions *options);

/* What it takes to play the same games again, as a line or as members. */
void mw_print_simulation(const MwSimulation *simulation);
void mw_add_simulation(JsonObject *parent, const MwSimulation *simulation);

/* As `key`, and its interval as that with "Low" and "High" after it. */
void mw_add_win_rate(JsonObject *parent, const char *key, MwWinRate wins);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwGameOptions, mw_game_options_clear)

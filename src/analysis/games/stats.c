#include "analysis/games/stats.h"

#include <glib/gi18n.h>
#include <math.h>

void mw_stats_add_game(MwStats *stats, const MwGame *game) {
  bool stuck = game->ending == MW_END_DEADLOCK || game->ending == MW_END_NO_SHUFFLE;
  mw_stats_add(stats, &(MwStats){
                          .games = 1,
                          .wins = game->status == MW_WON,
                          .unfinished = game->status == MW_PLAYING,
                          .lost_to_deadlock = game->status == MW_LOST && stuck,
                          .lost_to_countdown = game->ending == MW_END_COUNTDOWN,
                          .moves = game->tally.moves,
                          .cleared = game->tally.cleared,
                          .waves = game->tally.waves,
                          .deadlocks = game->tally.deadlocks,
                          .shuffles = game->tally.shuffles,
                      });
}

void mw_stats_add(MwStats *stats, const MwStats *more) {
  stats->games += more->games;
  stats->wins += more->wins;
  stats->unfinished += more->unfinished;
  stats->lost_to_deadlock += more->lost_to_deadlock;
  stats->lost_to_countdown += more->lost_to_countdown;
  stats->near_misses += more->near_misses;
  stats->moves += more->moves;
  stats->legal_swaps += more->legal_swaps;
  stats->cleared += more->cleared;
  stats->waves += more->waves;
  stats->deadlocks += more->deadlocks;
  stats->shuffles += more->shuffles;
}

MwWinRate mw_stats_win_rate(const MwStats *stats) {
  if (stats->games == 0)
    return (MwWinRate){0, 0, 1};
  const double z = MW_Z_95;
  double n = (double)stats->games;
  double rate = mw_ratio(stats->wins, stats->games);
  double center = rate + z * z / (2 * n);
  double margin = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n));
  double scale = 1 + z * z / n;
  /* At the two ends the bound is the rate itself, which rounding would just miss. */
  return (MwWinRate){rate, stats->wins == 0 ? 0 : (center - margin) / scale,
                     stats->wins == stats->games ? 1 : (center + margin) / scale};
}

char *mw_describe_share(double share) {
  double percent = 100 * share, shown = share > 0 && share < 1 ? CLAMP(percent, 1, 99) : percent;
  const char *bound = percent < shown ? "<" : percent > shown ? ">" : "";
  /* Translators: a percentage, which may follow < or >. */
  return g_strdup_printf(_("%s%.0f%%"), bound, shown);
}

char *mw_describe_points(double share) {
  double amount = fabs(100 * share);
  bool is_at_an_end = (amount > 0 && amount <= 0.5) || (amount >= 99.5 && amount < 100);
  return g_strdup_printf(is_at_an_end ? "%.1f" : "%.0f", amount);
}

char *mw_describe_interval(MwWinRate wins) {
  if (round(100 * wins.low) != round(100 * wins.high))
    return g_strdup_printf("%.0f–%.0f", 100 * wins.low, 100 * wins.high);
  g_autofree char *low = mw_describe_points(wins.low), *high = mw_describe_points(wins.high);
  return g_strdup_printf("%s–%s", low, high);
}

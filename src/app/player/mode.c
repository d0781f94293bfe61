#include "app/player/mode.h"

#include "app/analysis/wording.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

enum { FEW_MOVES = 5, FEW_SECONDS = 10 };

const char *mw_mode_label(MwMode mode) {
  static const char *const labels[] = {[MW_MODE_TIMED] = N_("Timed"),
                                       [MW_MODE_ENDLESS] = N_("Endless"),
                                       [MW_MODE_RELAXED] = N_("No limit"),
                                       [MW_MODE_PUZZLE] = N_("Puzzle")};
  return labels[mode] ? _(labels[mode]) : NULL;
}

char *mw_describe_mode_and_limit(const MwLevel *level) {
  const char *mode = mw_mode_label(mw_mode_of(level));
  if (level->limit.kind == MW_LIMIT_NONE)
    return g_strdup(mode);
  g_autofree char *limit = mw_describe_limit(level->limit);
  /* Translators: a mode and its limit, as in "Puzzle: 6 moves". */
  return mode ? g_strdup_printf(C_("mode", "%s: %s"), mode, limit) : g_steal_pointer(&limit);
}

const char *mw_limit_caption(MwLimitKind kind) {
  static const char *const captions[] = {[MW_LIMIT_MOVES] = N_("Moves left"),
                                         [MW_LIMIT_SECONDS] = N_("Time left"),
                                         [MW_LIMIT_NONE] = N_("Moves made")};
  return _(captions[kind]);
}

const char *mw_match_rule_note(const MwRules *rules) {
  if (rules->match == MW_MATCH_REGIONS)
    return _("Any three that touch are a match.");
  return rules->squares ? _("2×2 squares match too.") : NULL;
}

char *mw_describe_aim(const MwLevel *level) {
  if (level->limit.kind == MW_LIMIT_NONE && level->settings.rules.deadlock == MW_DEADLOCK_END)
    return g_strdup(_("Score all you can until no swap is left."));
  if (!mw_level_has_stars(level))
    return g_strdup(_("Score all you can."));
  g_autofree char *points = mw_describe_number(level->stars[0]);
  /* Translators: %s is a number of points. */
  return g_strdup_printf(_("Score %s for the first star."), points);
}

static gboolean has_won_in_sight(const MwPlay *play) {
  return mw_play_get_game(play)->status == MW_WON &&
         (mw_play_is_over(play) || mw_play_get_scene(play)->bonus_moves > 0);
}

/* A short limit is not low from its start. */
static gboolean is_low(int left, int whole, int few) {
  return left < whole && left <= CLAMP(whole / 3, 1, few);
}

MwLimitReading mw_limit_reading(const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  MwLimit limit = game->stage->level.limit;
  MwLimitReading reading = {.fraction = 1};
  if (limit.kind == MW_LIMIT_NONE) {
    g_snprintf(reading.text, sizeof reading.text, "%d", game->tally.moves);
    return reading;
  }
  gboolean is_timed = limit.kind == MW_LIMIT_SECONDS;
  int left =
      is_timed ? mw_whole_seconds(mw_play_get_time_left(play)) : mw_play_get_moves_left(play);
  if (is_timed)
    g_snprintf(reading.text, sizeof reading.text, "%d:%02d", left / 60, left % 60);
  else
    g_snprintf(reading.text, sizeof reading.text, "%d", left);
  reading.fraction = MIN((double)left / limit.amount, 1);
  reading.is_urgent =
      is_low(left, limit.amount, is_timed ? FEW_SECONDS : FEW_MOVES) && !has_won_in_sight(play);
  return reading;
}

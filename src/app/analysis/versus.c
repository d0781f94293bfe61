#include "app/analysis/versus.h"

#include "analysis/games/findings.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

enum { MILLISECONDS = 1000 };

MwFinish mw_finish_of(const MwGame *game) {
  const int margins[] = {[MW_LIMIT_MOVES] = game->moves_left,
                         [MW_LIMIT_SECONDS] = mw_game_time_left(game) / MILLISECONDS,
                         [MW_LIMIT_NONE] = game->tally.moves};
  return (MwFinish){game->status, game->score, margins[game->stage->level.limit.kind]};
}

MwFinish mw_finish_of_bot(const MwLevel *level, const MwBot *bot, MwSeed seed,
                          GCancellable *cancellable) {
  MwStage stage;
  mw_stage_compile(&stage, level);
  MwGame game;
  mw_playout_run(&(MwPlayout){&stage, bot, cancellable}, seed, &game, &(MwStats){0});
  return mw_finish_of(&game);
}

char *mw_versus_describe_score(const MwStudy *study, MwFinish finish) {
  int beaten = 0, equal = 0;
  for (guint i = 0; i < study->trials->len; i++) {
    beaten += mw_study_trial(study, i)->score < finish.score;
    equal += mw_study_trial(study, i)->score == finish.score;
  }
  g_autofree char *below = mw_describe_share(mw_ratio(beaten, study->trials->len));
  g_autofree char *tied = mw_describe_share(mw_ratio(equal, study->trials->len));
  const char *bot = mw_bot_label(study->plan.bot);
  /* In a puzzle most games may end on one score, and "beats 0%" would pass for the worst. */
  enum { TIES_MATTER_FROM_ONE_IN = 20 };
  if (equal * TIES_MATTER_FROM_ONE_IN >= (int)study->trials->len)
    /* Translators: a percentage, a bot, and a percentage. */
    return g_strdup_printf(_("Beats %s of %s’s scores, and ties %s."), below, bot, tied);
  /* Translators: a percentage, and a bot. */
  return g_strdup_printf(_("Beats %s of %s’s scores."), below, bot);
}

static char *describe_margin(MwLimitKind kind, int margin) {
  if (kind == MW_LIMIT_MOVES)
    return g_strdup_printf(ngettext("%d move to spare", "%d moves to spare", margin), margin);
  if (kind == MW_LIMIT_SECONDS)
    return g_strdup_printf(ngettext("%d second to spare", "%d seconds to spare", margin), margin);
  return g_strdup_printf(ngettext("%d move made", "%d moves made", margin), margin);
}

/* Of a bot that won with so many moves. */
static int margin_after(MwLimit limit, int moves) {
  if (limit.kind == MW_LIMIT_SECONDS)
    return (mw_limit_milliseconds(limit) - (moves > 0 ? mw_pace_time(moves - 1) : 0)) /
           MILLISECONDS;
  return limit.kind == MW_LIMIT_MOVES ? limit.amount - moves : moves;
}

static int compare_ints(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

/* There must be a win. */
static int median_margin(const MwStudy *study) {
  g_autoptr(GArray) lengths = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < study->trials->len; i++)
    if (mw_study_trial(study, i)->status == MW_WON)
      g_array_append_val(lengths, mw_study_trial(study, i)->wins.from);
  g_array_sort(lengths, compare_ints);
  return margin_after(study->level.limit, g_array_index(lengths, int, lengths->len / 2));
}

char *mw_versus_describe_margin(const MwStudy *study, MwFinish finish) {
  const char *bot = mw_bot_label(study->plan.bot);
  /* Without goals a game goes on to its limit, so that only the score can differ. */
  if (study->level.n_goals == 0) {
    g_autofree char *median = mw_describe_number(mw_findings_score_percentile(study, 50));
    /* Translators: a bot, and a score. */
    return g_strdup_printf(_("%s’s median score is %s."), bot, median);
  }
  if (study->stats.wins == 0)
    return g_strdup_printf(_("%s has won no game."), bot);
  int median = median_margin(study);
  gboolean won = finish.status == MW_WON;
  g_autofree char *margin = describe_margin(study->level.limit.kind, won ? finish.margin : median);
  if (won)
    /* Translators: such as "4 moves to spare", a bot, and its number of those. */
    return g_strdup_printf(_("%s; %s’s median win has %d."), margin, bot, median);
  /* Translators: a bot, and such as "4 moves to spare". */
  return g_strdup_printf(_("%s’s median win has %s."), bot, margin);
}

char *mw_versus_describe_same_seed(const MwLevel *level, const MwBot *bot, MwFinish bots_finish) {
  g_autofree char *score = mw_describe_number(bots_finish.score);
  g_autofree char *margin = describe_margin(level->limit.kind, bots_finish.margin);
  const char *name = mw_bot_label(bot);
  if (bots_finish.status == MW_PLAYING)
    /* Translators: here and below, a bot and its score. */
    return g_strdup_printf(_("On this seed %s gives up at %s."), name, score);
  if (bots_finish.status == MW_LOST)
    return g_strdup_printf(_("On this seed %s loses with %s."), name, score);
  if (level->n_goals == 0)
    return g_strdup_printf(_("On this seed %s wins with %s."), name, score);
  /* Translators: a bot, its score, and such as "4 moves to spare". */
  return g_strdup_printf(_("On this seed %s wins with %s and %s."), name, score, margin);
}

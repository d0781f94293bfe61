#include "app/analysis/versus.h"

#include "analysis/games/findings.h"
#include "app/player/mode.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

MwFinish mw_finish_of(const MwGame *game) {
  const int margins[] = {[MW_LIMIT_MOVES] = game->moves_left,
                         [MW_LIMIT_SECONDS] = mw_whole_seconds(mw_game_time_left(game)),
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

typedef struct {
  MwLevel level;
  const MwBot *bot;
  MwSeed seed;
} Attempt;

static gpointer try_seed(gpointer input, GCancellable *cancellable) {
  const Attempt *attempt = input;
  MwFinish finish = mw_finish_of_bot(&attempt->level, attempt->bot, attempt->seed, cancellable);
  return g_memdup2(&finish, sizeof finish);
}

void mw_finish_of_bot_async(MwWorkers *workers, const MwLevel *level, const MwBot *bot, MwSeed seed,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data) {
  Attempt attempt = {*level, bot, seed};
  MwJob job = {.run = try_seed,
               .input = g_memdup2(&attempt, sizeof attempt),
               .free_input = g_free,
               .free_result = g_free,
               .priority = G_PRIORITY_DEFAULT,
               .lane = MW_LANE_URGENT};
  mw_workers_run_async(workers, &job, cancellable, callback, data);
}

char *mw_versus_describe_score(const MwStudy *study, MwFinish finish) {
  int beaten = 0, equal = 0;
  for (guint i = 0; i < study->trials->len; i++) {
    beaten += mw_study_trial(study, i)->score < finish.score;
    equal += mw_study_trial(study, i)->score == finish.score;
  }
  int games = (int)study->trials->len;
  const char *bot = mw_bot_label(study->plan.bot);
  if (equal == games)
    /* Translators: here and below, a bot. */
    return g_strdup_printf(_("The score that %s always makes"), bot);
  if (beaten + equal == 0)
    return g_strdup_printf(_("%s always scores more"), bot);
  /* In a puzzle most games may end on one score, and "beats 0%" would pass for the worst. */
  enum { TIES_MATTER_FROM_ONE_IN = 20 };
  gboolean ties_matter = beaten == 0 || equal * TIES_MATTER_FROM_ONE_IN >= games;
  g_autofree char *share = mw_describe_share(mw_ratio(beaten + (ties_matter ? equal : 0), games));
  if (ties_matter)
    /* Translators: here and below, a percentage and a bot. */
    return g_strdup_printf(_("As good as %s of %s’s scores"), share, bot);
  return g_strdup_printf(_("Beats %s of %s’s scores"), share, bot);
}

/* Of a bot that won with so many moves. */
static int margin_after(MwLimit limit, int moves) {
  if (limit.kind == MW_LIMIT_SECONDS)
    return mw_whole_seconds(mw_limit_milliseconds(limit) -
                            (moves > 0 ? mw_pace_time(moves - 1) : 0));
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

MwFinish mw_typical_finish(const MwStudy *study) {
  gboolean wins = study->stats.wins > 0;
  return (MwFinish){wins ? MW_WON : MW_LOST, mw_findings_score_percentile(study, 50),
                    wins ? median_margin(study) : 0};
}

/* Without goals a game goes on to its limit, so that only the score can differ. */
const char *mw_versus_margin_caption(const MwLevel *level) {
  return level->n_goals > 0 ? mw_limit_caption(level->limit.kind) : NULL;
}

char *mw_versus_describe_margin(const MwLevel *level, MwFinish finish) {
  if (level->n_goals == 0)
    return NULL;
  if (finish.status != MW_WON)
    return g_strdup(finish.status == MW_LOST ? _("Lost") : _("Gave up"));
  if (level->limit.kind == MW_LIMIT_SECONDS)
    return g_strdup_printf("%d:%02d", finish.margin / 60, finish.margin % 60);
  return g_strdup_printf("%d", finish.margin);
}

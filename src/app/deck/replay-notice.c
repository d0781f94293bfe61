#include "app/deck/replay-notice.h"

#include "analysis/outcome.h"
#include "phrases.h"

#include <glib/gi18n.h>

static char *describe_refusal(const MwRecording *recording, const MwLevel *level) {
  g_autofree MwStage *stage = g_new(MwStage, 1);
  mw_stage_compile(stage, level);
  MwGame game;
  mw_game_start(&game, stage, recording->seed);
  for (guint i = 0; i < recording->moves->len; i++) {
    MwMove move = g_array_index(recording->moves, MwMove, i);
    MwMoveResult result = mw_game_play(&game, move, NULL);
    if (result != MW_MOVE_MADE)
      /* Translators: a move, such as 3,4-3,5, and a sentence on why it cannot be made. */
      return g_strdup_printf(_("The replay stops before move %u of %u, %s: %s"), i + 1,
                             recording->moves->len, mw_move_notation(move).text,
                             mw_refusal_explain(result));
  }
  return NULL;
}

char *mw_replay_notice(const MwRecording *recording, const MwLevel *level) {
  const char *caveat = mw_recording_caveat(recording, level);
  g_autofree char *refusal = describe_refusal(recording, level);
  return caveat && refusal ? mw_join_sentences(caveat, refusal)
                           : g_strdup(caveat ? caveat : refusal);
}

/* What a player has won in one pack, and the file that holds it. See docs/playing-a-pack.md. */
#pragma once

#include <gio/gio.h>

/* A level that the player is past. Its stars are not kept: they follow from the score. */
typedef struct {
  gboolean is_won; /* if not, it is one that must not bar the way */
  gint64 score;
} MwBest;

typedef struct {
  char *pack_name;
  char *pack_uri; /* "" for a pack that was never saved */
  gboolean all_unlocked;
  GHashTable *bests; /* from a level's id to its MwBest */
} MwScorecard;

MwScorecard *mw_scorecard_new(const char *pack_name, const char *pack_uri);
void mw_scorecard_free(MwScorecard *card);

/* These keep a win and the higher score, so their order does not matter. */
void mw_scorecard_add(MwScorecard *card, const char *id, MwBest best);
void mw_scorecard_merge(MwScorecard *card, const MwScorecard *other);

/* A damaged file fails in MW_PACK_ERROR, and one of a later release with G_IO_ERROR_NOT_SUPPORTED.
 */
MwScorecard *mw_scorecard_load(GFile *file, GError **error);
GBytes *mw_scorecard_print(const MwScorecard *card);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwScorecard, mw_scorecard_free)

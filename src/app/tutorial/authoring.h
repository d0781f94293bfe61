/* The edits of a level's tutorial. Each is one step to undo, and one that is refused changes
 * nothing. A step is named by its index. */
#pragma once

#include "analysis/rehearsal.h"
#include "pack/edits.h"

MwRehearsal mw_entry_rehearse(const MwEntry *entry);

/* The game as the author of a step sees it. */
typedef struct {
  MwStage stage;
  MwGame game;
} MwStepPreview;

/* After the steps before this one, on the level's seed or else on the one that setting a swap will
 * pin. Free it with g_free(). */
MwStepPreview *mw_preview_step(const MwEntry *entry, int step);

/* It has no text and no swap. */
void mw_author_add_step(MwDocument *document, MwSheet *sheet);
void mw_author_remove_step(MwDocument *document, MwSheet *sheet, int step);
void mw_author_set_text(MwDocument *document, MwSheet *sheet, int step, const char *text,
                        const char *gesture);

/* Refuses a swap that is not legal in the step's preview. If other seeds would refuse it, it pins
 * the preview's. */
gboolean mw_author_set_swap(MwDocument *document, MwSheet *sheet, int step, MwEdge swap,
                            GError **error);

/* Makes a game's first swaps those of the tutorial, and pins its seed. Texts stay with their steps.
 * It stops at a move that changes the board and is no swap, since a tutorial cannot repeat that.
 * Returns how many it took; with none, nothing changes. */
int mw_author_take_moves(MwDocument *document, MwSheet *sheet, MwSeed seed, const MwMove *moves,
                         int n_moves);

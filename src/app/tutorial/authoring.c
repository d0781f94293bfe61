#include "app/tutorial/authoring.h"

#include "analysis/outcome.h"
#include "pack/error.h"

MwRehearsal mw_entry_rehearse(const MwEntry *entry) {
  MwEdge swaps[MW_MAX_TUTORIAL_STEPS];
  int n_steps = mw_tutorial_list_swaps(&entry->tutorial, swaps);
  return mw_rehearse(&entry->level, swaps, n_steps);
}

MwStepPreview *mw_preview_step(const MwEntry *entry, int step) {
  enum { SEED_TO_PIN = 1 };
  MwEdge swaps[MW_MAX_TUTORIAL_STEPS];
  int n_steps = mw_tutorial_list_swaps(&entry->tutorial, swaps);
  MwStepPreview *preview = g_new(MwStepPreview, 1);
  mw_stage_compile(&preview->stage, &entry->level);
  mw_game_start(&preview->game, &preview->stage, SEED_TO_PIN);
  mw_rehearse_steps(&preview->game, swaps, MIN(step, n_steps));
  return preview;
}

static MwEntry *begin_edit(MwSheet *sheet) {
  return mw_entry_copy(mw_sheet_get_entry(sheet));
}

static void take_edited(MwEntry *entry, gconstpointer data) {
  const MwEntry *edited = data;
  mw_tutorial_clear(&entry->tutorial);
  entry->tutorial = mw_tutorial_copy(&edited->tutorial);
  entry->level.seed = edited->level.seed;
}

static void finish_edit(MwDocument *document, MwSheet *sheet, const MwEntry *edited,
                        const char *gesture) {
  g_autoptr(GPtrArray) sheets = mw_sheets_new(sheet);
  mw_document_edit_entries(document, sheets, take_edited, edited, gesture);
}

/* Typing can arrive after an undo has taken its step away. */
static gboolean has_step(MwSheet *sheet, int step) {
  return step < mw_sheet_get_entry(sheet)->tutorial.n_steps;
}

void mw_author_add_step(MwDocument *document, MwSheet *sheet) {
  if (has_step(sheet, MW_MAX_TUTORIAL_STEPS - 1))
    return;
  g_autoptr(MwEntry) entry = begin_edit(sheet);
  mw_tutorial_add(&entry->tutorial, "", MW_ANY_SWAP);
  finish_edit(document, sheet, entry, NULL);
}

void mw_author_remove_step(MwDocument *document, MwSheet *sheet, int step) {
  if (!has_step(sheet, step))
    return;
  g_autoptr(MwEntry) entry = begin_edit(sheet);
  mw_tutorial_remove(&entry->tutorial, step);
  finish_edit(document, sheet, entry, NULL);
}

void mw_author_set_text(MwDocument *document, MwSheet *sheet, int step, const char *text,
                        const char *gesture) {
  if (!has_step(sheet, step))
    return;
  g_autoptr(MwEntry) entry = begin_edit(sheet);
  mw_set_text(&entry->tutorial.steps[step].text, text);
  finish_edit(document, sheet, entry, gesture);
}

static gboolean depends_on_seed(const MwEntry *entry, int step) {
  MwEdge swaps[MW_MAX_TUTORIAL_STEPS];
  mw_tutorial_list_swaps(&entry->tutorial, swaps);
  return entry->level.seed == MW_NO_SEED && !mw_rehearse_swaps(&entry->level, swaps, step + 1);
}

static gboolean make_legal(MwEntry *entry, int step, GError **error) {
  MwEdge swap = entry->tutorial.steps[step].swap;
  g_autofree MwStepPreview *preview = mw_preview_step(entry, step);
  MwMoveResult result = mw_game_play(&preview->game, mw_swap_move(swap.a, swap.b), NULL);
  if (result != MW_MOVE_MADE)
    g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID, mw_refusal_explain(result));
  else if (depends_on_seed(entry, step))
    entry->level.seed = preview->game.seed;
  return result == MW_MOVE_MADE;
}

gboolean mw_author_set_swap(MwDocument *document, MwSheet *sheet, int step, MwEdge swap,
                            GError **error) {
  if (!has_step(sheet, step))
    return TRUE;
  g_autoptr(MwEntry) entry = begin_edit(sheet);
  entry->tutorial.steps[step].swap = swap;
  if (swap.a != MW_NO_CELL && !make_legal(entry, step, error))
    return FALSE;
  finish_edit(document, sheet, entry, NULL);
  return TRUE;
}

/* Their swaps were meant for another game. */
static void drop_swaps_from(MwTutorial *tutorial, int first) {
  for (int step = tutorial->n_steps - 1; step >= first; step--)
    if (*tutorial->steps[step].text || step < tutorial->n_steps - 1)
      tutorial->steps[step].swap = MW_ANY_SWAP;
    else
      mw_tutorial_remove(tutorial, step);
}

int mw_author_take_moves(MwDocument *document, MwSheet *sheet, MwSeed seed, const MwMove *moves,
                         int n_moves) {
  g_autoptr(MwEntry) entry = begin_edit(sheet);
  MwTutorial *tutorial = &entry->tutorial;
  int taken = 0;
  for (const MwMove *move = moves; move < moves + n_moves && taken < MW_MAX_TUTORIAL_STEPS;
       move++) {
    if (move->kind == MW_MOVE_WAIT || move->kind == MW_MOVE_EXTEND)
      continue;
    if (move->kind != MW_MOVE_SWAP)
      break;
    if (taken == tutorial->n_steps)
      mw_tutorial_add(tutorial, "", MW_ANY_SWAP);
    tutorial->steps[taken++].swap = (MwEdge){move->from, move->to};
  }
  drop_swaps_from(tutorial, taken);
  entry->level.seed = seed;
  if (taken > 0)
    finish_edit(document, sheet, entry, NULL);
  return taken;
}

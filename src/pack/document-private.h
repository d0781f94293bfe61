/* What document.c, which keeps the history, and document-file.c share. */
#pragma once

#include "pack/step.h"

struct _MwDocument {
  GObject parent_instance;
  MwContents contents;

  MwTies *ties;
  char *found; /* the fingerprint that the file was last seen to have */
  MwFileNews news;
  gboolean is_kept; /* the file holds another version, and the designer wants this one */

  /* While the saved state is that of a reload: the fingerprint on the other side of its step. To
   * undo a reload is to turn down the file's version, which no save may then overwrite unasked. */
  gboolean is_reloaded;
  char *other_fingerprint;

  GPtrArray *steps; /* those that are done, then those that can be redone */
  guint n_done;
  guint n_saved;
  char *gesture; /* of the last step, while more edits may join it */
};

/* The step that led to the saved state is being undone or redone. */
void mw_document_cross_saved_step(MwDocument *self);

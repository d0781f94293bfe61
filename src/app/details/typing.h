/* Carries what is typed into an entry or a text view to the levels that were selected then.
 *
 * Text that is refused stays in its field with the reason beside it, until it is put right, or
 * Escape is pressed. If other levels are selected first, a toast gives the reason. */
#pragma once

#include "app/details/batch.h"
#include "app/view.h"

#define MW_TYPE_TYPING (mw_typing_get_type())
G_DECLARE_FINAL_TYPE(MwTyping, mw_typing, MW, TYPING, GObject)

typedef struct {
  gpointer owner;
  gboolean (*commit)(gpointer owner, MwBatch batch, const char *text, GError **error);
  GtkLabel *reason; /* may be NULL if nothing is ever refused */

  /* Whether each key counts. If not, only Enter, a flush or the focus leaving `scope` does. */
  gboolean is_live;
  GtkWidget *scope; /* NULL for the field itself */
} MwTypingUse;

/* For the edits of a live field. The window ends it when the focus moves. */
#define MW_TYPING_GESTURE "typing details"

/* The field holds it. */
MwTyping *mw_typing_add(gpointer field, MwTypingUse use);

/* What the levels have, or NULL if they differ. It spares typing that has yet to reach them. */
void mw_typing_show(MwTyping *self, const char *text);

/* Drops any such typing. */
void mw_typing_revert(MwTyping *self);

/* Shows why something else that was meant for the field's levels failed. */
void mw_typing_refuse(MwTyping *self, const GError *error);

/* The selection of the view that a widget is in, once all typing has reached it. */
MwBatch mw_flushed_selection(gpointer widget);

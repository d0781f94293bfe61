/* The base of a board's keyboard cursor. It is a widget of its own, since GTK can tell a screen
 * reader of nothing that is only drawn. With the CSS class "leading" it can be seen. */
#pragma once

#include "app/boilerplate.h"
#include "engine/direction.h"

#define MW_TYPE_CELL_FOCUS (mw_cell_focus_get_type())
G_DECLARE_DERIVABLE_TYPE(MwCellFocus, mw_cell_focus, MW, CELL_FOCUS, GtkWidget)

struct _MwCellFocusClass {
  GtkWidgetClass parent_class;
  const char *usage; /* its keys, in a sentence for gettext */
};

/* Takes the text, which says what is in its cell. The same text is not read out twice. */
void mw_cell_focus_say(MwCellFocus *self, char *text);
const char *mw_cell_focus_get_text(MwCellFocus *self);

/* The news stands in for its usage until it loses the focus. */
void mw_cell_focus_tell(MwCellFocus *self, const char *news);

/* For its parent's size_allocate(). */
void mw_cell_focus_place(MwCellFocus *self, GdkRectangle area);

/* MW_N_DIRECTIONS unless it is an arrow. */
MwDirection mw_direction_of_key(guint key);

/* Space and Enter. */
gboolean mw_key_activates(guint key);

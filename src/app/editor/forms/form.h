/* The base of each popover that edits something on the board. It works on a copy of the layout,
 * which the editor shows at each change and commits when the popover closes. */
#pragma once

#include "app/boilerplate.h"
#include "engine/layout.h"

/* It emits "changed" when its layout does. The action "form.done" closes it, and "form.remove"
 * first removes what it edits. */
#define MW_TYPE_FORM (mw_form_get_type())
G_DECLARE_DERIVABLE_TYPE(MwForm, mw_form, MW, FORM, GtkPopover)

struct _MwFormClass {
  GtkPopoverClass parent_class;

  /* From the layout to the controls, and back. `load` returns the cells of what is edited. */
  MwMask (*load)(MwForm *self, const MwLayout *layout, MwCell subject);
  void (*store)(MwForm *self, MwLayout *layout, MwCell subject);
  void (*remove)(MwLayout *layout, MwMask cells);
};

/* `area` is the subject's, in the coordinates of the form's parent. */
void mw_form_open(MwForm *self, const MwLayout *layout, MwCell subject, const GdkRectangle *area);

/* Takes in what is half typed. */
void mw_form_close(MwForm *self);

const MwLayout *mw_form_get_layout(MwForm *self);
MwCell mw_form_get_subject(MwForm *self);
MwMask mw_form_get_cells(MwForm *self);

/* For a form's controls to call when they change. */
void mw_form_store(MwForm *self);

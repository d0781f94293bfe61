#include "app/tutorial/step-row.h"

#include "app/access/naming.h"
#include "app/tutorial/swap-picker.h"
#include "app/undo-toast.h"
#include "pack/tutorial-keys.h"

#include <glib/gi18n.h>

struct _MwStepRow {
  GtkBox parent_instance;
  GtkLabel *number, *shadow, *flaw, *reason;
  GtkWidget *text, *swap, *seed_advice, *remove;
  GtkMenuButton *chooser;
  MwSwapPicker *picker;
  MwTyping *text_typing, *swap_typing;
  int step;
};

G_DEFINE_FINAL_TYPE(MwStepRow, mw_step_row, GTK_TYPE_BOX)

static const MwEntry *entry_of(MwBatch batch) {
  return mw_entry_at(batch.sheets, 0);
}

void mw_step_row_show_flaw(MwStepRow *self, const MwRehearsal *rehearsal) {
  gboolean is_flawed = rehearsal->flaw != MW_TUTORIAL_SOUND && rehearsal->step == self->step;
  mw_label_printf(self->flaw, "%s", is_flawed ? mw_rehearsal_explain(rehearsal) : "");
  gtk_widget_set_visible(GTK_WIDGET(self->flaw), is_flawed);
  mw_widget_set_class(GTK_WIDGET(self->chooser), "warning", is_flawed);
}

static void name_controls(MwStepRow *self) {
  g_autofree char *step = g_strdup_printf(_("Step %d"), self->step + 1);
  mw_widget_set_label(GTK_WIDGET(self), step);
  mw_widget_name_for(self->text, _("Text of the step"), gtk_label_get_text(self->number));
  mw_widget_name_for(self->remove, _("Remove the Step"), gtk_label_get_text(self->number));
}

void mw_step_row_show(MwStepRow *self, const MwEntry *entry, int step) {
  const MwTutorialStep *it = step < entry->tutorial.n_steps ? &entry->tutorial.steps[step] : NULL;
  MwNotation swap = mw_tutorial_swap_notation(it ? it->swap : MW_ANY_SWAP);
  self->step = step;
  mw_label_printf(self->number, "%d", step + 1);
  mw_typing_show(self->text_typing, it ? it->text : NULL);
  mw_typing_show(self->swap_typing, swap.text);
  gtk_menu_button_set_label(self->chooser, *swap.text ? swap.text : _("Any move"));
  name_controls(self);
  if (!it)
    gtk_menu_button_popdown(self->chooser);
  else if (gtk_widget_get_mapped(GTK_WIDGET(self->picker)))
    mw_swap_picker_show(self->picker, entry, step);
  gtk_widget_set_visible(GTK_WIDGET(self), it != NULL);
}

void mw_step_row_focus(MwStepRow *self) {
  gtk_widget_grab_focus(self->text);
}

static gboolean commit_text(gpointer self, MwBatch batch, const char *text, GError **error) {
  mw_author_set_text(batch.document, batch.sheets->pdata[0], MW_STEP_ROW(self)->step, text,
                     MW_TYPING_GESTURE);
  return TRUE;
}

/* A text view cannot say how high it is at a width, so a label behind it does. That is the
 * placeholder too. */
static void shadow_text(MwStepRow *self, GtkTextBuffer *buffer) {
  g_autofree char *text = NULL;
  g_object_get(buffer, "text", &text, NULL);
  gtk_label_set_text(self->shadow, *text ? text : _("Text for the player"));
  gtk_widget_set_opacity(GTK_WIDGET(self->shadow), *text ? 0 : 0.55);
}

static gboolean set_swap(MwStepRow *self, MwBatch batch, MwEdge swap, GError **error) {
  MwSeed seed = entry_of(batch)->level.seed;
  if (!mw_author_set_swap(batch.document, batch.sheets->pdata[0], self->step, swap, error))
    return FALSE;
  if (entry_of(batch)->level.seed != seed) {
    g_autofree char *news = g_strdup_printf(_("Seed pinned to %d: every game now deals the same"),
                                            entry_of(batch)->level.seed);
    mw_offer_undo(self, news);
  }
  return TRUE;
}

static gboolean commit_swap(gpointer self, MwBatch batch, const char *text, GError **error) {
  MwEdge swap;
  return mw_tutorial_parse_swap(text, &entry_of(batch)->level.layout, &swap, error) &&
         set_swap(self, batch, swap, error);
}

/* The popover of the swap */

static void on_opening(GtkMenuButton *chooser, gpointer row) {
  MwStepRow *self = row;
  mw_typing_revert(self->swap_typing);
  MwBatch batch = mw_flushed_selection(self);
  /* A button opens a moment after its key, and the selection may be gone by then. */
  if (batch.sheets->len == 0)
    return;
  const MwEntry *entry = entry_of(batch);
  mw_swap_picker_show(self->picker, entry, self->step);
  gtk_widget_set_visible(self->seed_advice, entry->level.seed == MW_NO_SEED);
}

static void on_picked(MwStepRow *self, const MwEdge *swap) {
  mw_typing_revert(self->swap_typing);
  MwBatch batch = mw_flushed_selection(self);
  g_autoptr(GError) error = NULL;
  if (set_swap(self, batch, *swap, &error))
    gtk_menu_button_popdown(self->chooser);
  else
    mw_typing_refuse(self->swap_typing, error);
}

static void on_swap_entered(MwStepRow *self) {
  if (!gtk_widget_get_visible(GTK_WIDGET(self->reason)))
    gtk_menu_button_popdown(self->chooser);
}

static void on_free(GtkWidget *widget, const char *action, GVariant *unused) {
  on_picked(MW_STEP_ROW(widget), &MW_ANY_SWAP);
}

static void on_remove(GtkWidget *widget, const char *action, GVariant *unused) {
  MwBatch batch = mw_flushed_selection(widget);
  mw_author_remove_step(batch.document, batch.sheets->pdata[0], MW_STEP_ROW(widget)->step);
}

static void mw_step_row_class_init(MwStepRowClass *klass) {
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "step.free", NULL, on_free);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "step.remove", NULL, on_remove);
  g_type_ensure(MW_TYPE_SWAP_PICKER);
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
  mw_class_set_template(klass, "step-row");
  mw_class_bind_child(klass, MwStepRow, number);
  mw_class_bind_child(klass, MwStepRow, flaw);
  mw_class_bind_child(klass, MwStepRow, reason);
  mw_class_bind_child(klass, MwStepRow, text);
  mw_class_bind_child(klass, MwStepRow, shadow);
  mw_class_bind_child(klass, MwStepRow, swap);
  mw_class_bind_child(klass, MwStepRow, seed_advice);
  mw_class_bind_child(klass, MwStepRow, chooser);
  mw_class_bind_child(klass, MwStepRow, picker);
  mw_class_bind_child(klass, MwStepRow, remove);
  mw_class_bind_callback(klass, on_picked);
}

static void mw_step_row_init(MwStepRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->text_typing = mw_typing_add(self->text, (MwTypingUse){self, commit_text, .is_live = TRUE});
  self->swap_typing = mw_typing_add(self->swap, (MwTypingUse){self, commit_swap, self->reason});
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->text));
  mw_listen(buffer, "changed", shadow_text, self);
  shadow_text(self, buffer);
  mw_listen(self->swap, "activate", on_swap_entered, self);
  gtk_menu_button_set_create_popup_func(self->chooser, on_opening, self, NULL);
}

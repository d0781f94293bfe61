#include "app/details/details-form.h"

#include "app/details/property-list.h"
#include "app/details/tag-field.h"
#include "app/details/typing.h"
#include "app/panels/following.h"
#include "app/panels/mixed-button.h"
#include "app/panels/revealing.h"
#include "app/tutorial/section.h"

#include <glib/gi18n.h>

struct _MwDetailsForm {
  MwView parent_instance;
  GtkWidget *identity, *id, *notes, *seed;
  GtkLabel *id_reason, *seed_reason;
  GtkBox *statuses;
  GtkWidget *mixed_status, *mixed_notes, *mixed_seed;
  MwTyping *id_typing, *notes_typing, *seed_typing;
  GSimpleAction *status; /* its state is -1 for levels that differ */
};

G_DEFINE_FINAL_TYPE(MwDetailsForm, mw_details_form, MW_TYPE_VIEW)

static void show_seed(MwDetailsForm *self, MwSeed seed, gboolean is_mixed) {
  g_autofree char *text = seed == MW_NO_SEED ? g_strdup("") : g_strdup_printf("%d", seed);
  mw_typing_show(self->seed_typing, is_mixed ? NULL : text);
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->seed), is_mixed ? _("Mixed") : _("Not pinned"));
  gtk_widget_set_visible(self->mixed_seed, is_mixed);
}

static void show(MwDetailsForm *self) {
  const GPtrArray *selection = mw_view_get_selection(self);
  if (selection->len == 0)
    return;
  const MwEntry *first = mw_entry_at(selection, 0);
  MwAspects mixed =
      mw_find_mixed_aspects(selection, MW_ASPECT_STATUS | MW_ASPECT_NOTES | MW_ASPECT_SEED);
  gtk_widget_set_visible(self->identity, selection->len == 1);
  mw_typing_show(self->id_typing, first->id);
  g_simple_action_set_state(
      self->status, g_variant_new_int32(mixed & MW_ASPECT_STATUS ? -1 : (int)first->status));
  gtk_widget_set_visible(self->mixed_status, (mixed & MW_ASPECT_STATUS) != 0);
  mw_typing_show(self->notes_typing, mixed & MW_ASPECT_NOTES ? NULL : first->notes);
  gtk_widget_set_visible(self->mixed_notes, (mixed & MW_ASPECT_NOTES) != 0);
  /* One key would replace what may be pages of text. */
  gtk_widget_set_sensitive(self->notes, !(mixed & MW_ASPECT_NOTES));
  show_seed(self, first->level.seed, (mixed & MW_ASPECT_SEED) != 0);
}

static gboolean commit_id(gpointer self, MwBatch batch, const char *text, GError **error) {
  g_autofree char *id = g_strstrip(g_strdup(text));
  return mw_document_set_id(batch.document, batch.sheets->pdata[0], id, error);
}

static gboolean commit_notes(gpointer self, MwBatch batch, const char *text, GError **error) {
  mw_batch_set_notes(batch, text, MW_TYPING_GESTURE);
  return TRUE;
}

static gboolean commit_seed(gpointer self, MwBatch batch, const char *text, GError **error) {
  return mw_batch_set_seed(batch, text, error);
}

static void on_status(MwDetailsForm *self, GVariant *status) {
  mw_batch_set_status(mw_flushed_selection(self), g_variant_get_int32(status));
}

static void on_unify(MwDetailsForm *self, GtkWidget *button) {
  mw_batch_unify(mw_flushed_selection(self), button == self->mixed_status  ? MW_ASPECT_STATUS
                                             : button == self->mixed_notes ? MW_ASPECT_NOTES
                                                                           : MW_ASPECT_SEED);
}

static void add_statuses(MwDetailsForm *self) {
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) action =
      g_simple_action_new_stateful("status", G_VARIANT_TYPE_INT32, g_variant_new_int32(-1));
  self->status = action;
  mw_listen(action, "activate", on_status, self);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
  gtk_widget_insert_action_group(GTK_WIDGET(self), "details", G_ACTION_GROUP(actions));
  for (MwWorkStatus status = 0; status < MW_N_STATUSES; status++) {
    GtkWidget *button = gtk_toggle_button_new_with_label(mw_work_status_label(status));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", status);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "details.status");
    gtk_widget_set_hexpand(button, TRUE);
    gtk_box_append(self->statuses, button);
  }
}

static void mw_details_form_class_init(MwDetailsFormClass *klass) {
  mw_ensure_types(MW_TYPE_MIXED_BUTTON, MW_TYPE_PROPERTY_LIST, MW_TYPE_TAG_FIELD,
                  MW_TYPE_TUTORIAL_SECTION);
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "section");
  mw_class_set_template(klass, "details-form");
  mw_class_bind_child(klass, MwDetailsForm, identity);
  mw_class_bind_child(klass, MwDetailsForm, id);
  mw_class_bind_child(klass, MwDetailsForm, notes);
  mw_class_bind_child(klass, MwDetailsForm, seed);
  mw_class_bind_child(klass, MwDetailsForm, id_reason);
  mw_class_bind_child(klass, MwDetailsForm, seed_reason);
  mw_class_bind_child(klass, MwDetailsForm, statuses);
  mw_class_bind_child(klass, MwDetailsForm, mixed_status);
  mw_class_bind_child(klass, MwDetailsForm, mixed_notes);
  mw_class_bind_child(klass, MwDetailsForm, mixed_seed);
  mw_class_bind_callback(klass, on_unify);
}

static void mw_details_form_init(MwDetailsForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_widget_shows_aspects(self->id, MW_ASPECT_ID);
  mw_widget_shows_aspects(self->statuses, MW_ASPECT_STATUS);
  mw_widget_shows_aspects(self->seed, MW_ASPECT_SEED);
  /* The text view itself scrolls within its frame. */
  mw_widget_shows_aspects(gtk_widget_get_parent(self->notes), MW_ASPECT_NOTES);
  add_statuses(self);
  self->id_typing = mw_typing_add(self->id, (MwTypingUse){self, commit_id, self->id_reason});
  self->notes_typing =
      mw_typing_add(self->notes, (MwTypingUse){self, commit_notes, .is_live = TRUE});
  self->seed_typing =
      mw_typing_add(self->seed, (MwTypingUse){self, commit_seed, self->seed_reason});
  mw_follow_while_mapped(self, show);
}

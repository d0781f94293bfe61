#include "app/things/thing-dialog.h"

#include "app/files/dialogs.h"
#include "app/things/draft.h"
#include "app/things/thing-form.h"
#include "app/things/thing-preview.h"
#include "pack/things/recipes.h"

#include <glib/gi18n.h>

struct _MwThingDialog {
  AdwWindow parent_instance;
  MwThingForm *form;
  MwThingPreview *preview;
  GtkButton *accept;
  GtkWidget *remove;

  MwWorkspace *workspace;
  const MwThings *things; /* the table that `thing` is a row of */
  MwThing thing;          /* MW_NOTHING for a new one */
  GtkWindow *question;    /* weak */
};

G_DEFINE_FINAL_TYPE(MwThingDialog, mw_thing_dialog, ADW_TYPE_WINDOW)

static MwDocument *document_of(MwThingDialog *self) {
  return mw_workspace_get_document(self->workspace);
}

static const MwPack *pack_of(MwThingDialog *self) {
  return mw_document_get_pack(document_of(self));
}

static void set_thing(MwThingDialog *self, MwThing thing) {
  gboolean is_new = thing == MW_NOTHING;
  /* Its answer would be about something else by now. */
  if (self->question)
    gtk_window_destroy(self->question);
  self->things = pack_of(self)->things;
  self->thing = thing;
  mw_thing_form_set_place(self->form, self->things, thing);
  gtk_window_set_title(GTK_WINDOW(self), is_new ? _("New Thing") : _("Edit Thing"));
  gtk_button_set_label(self->accept, is_new ? _("_Add") : _("_Apply"));
  gtk_widget_set_visible(self->remove, !is_new);
}

static void on_document_changed(MwThingDialog *self) {
  if (pack_of(self)->things != self->things)
    set_thing(self, mw_things_find_again(self->things, self->thing, pack_of(self)->things));
}

static void on_document_replaced(MwThingDialog *self) {
  set_thing(self, MW_NOTHING);
}

static void on_form_changed(MwThingDialog *self) {
  MwRecipe recipe = mw_thing_form_get_recipe(self->form);
  mw_thing_preview_show(self->preview, &recipe);
}

static void stop_following(MwThingDialog *self) {
  g_signal_handlers_disconnect_by_data(self->workspace, self);
}

static void add_and_take(MwThingDialog *self, const MwRecipe *recipe) {
  GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
  mw_document_add_thing(document_of(self), recipe, NULL);
  gtk_widget_activate_action(window, "view.take-thing", "i", pack_of(self)->things->count - 1);
}

/* The form has checked the recipe against this very table. */
static void apply(MwThingDialog *self) {
  MwRecipe recipe = mw_thing_form_get_recipe(self->form);
  stop_following(self);
  if (self->thing == MW_NOTHING)
    add_and_take(self, &recipe);
  else
    mw_document_set_thing(document_of(self), self->thing, &recipe, NULL, NULL);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void delete_thing(MwThingDialog *self) {
  stop_following(self);
  mw_document_remove_thing(document_of(self), self->thing);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void ask(MwThingDialog *self, const char *heading, const char *body, const char *verb,
                void (*go_ahead)(MwThingDialog *self)) {
  AdwMessageDialog *question = mw_question_new(GTK_WINDOW(self), heading, body);
  mw_question_add(question, "yes", verb, ADW_RESPONSE_DESTRUCTIVE);
  mw_listen(question, "response::yes", go_ahead, self);
  g_set_weak_pointer(&self->question, GTK_WINDOW(question));
  gtk_window_present(self->question);
}

static void on_accept(MwThingDialog *self) {
  if (!mw_thing_form_check(self->form))
    return;
  MwRecipe recipe = mw_thing_form_get_recipe(self->form);
  guint count =
      self->thing == MW_NOTHING ? 0 : mw_draft_count_erasures(pack_of(self), self->thing, &recipe);
  if (count == 0) {
    apply(self);
    return;
  }
  g_autofree char *body = g_strdup_printf(
      ngettext("In %u level, “%s” is in places where it no longer fits, and will be erased there.",
               "In %u levels, “%s” is in places where it no longer fits, and will be erased there.",
               count),
      count, mw_thing(self->things, self->thing)->name);
  ask(self, _("Erase It Where It Does Not Fit?"), body, _("Apply and _Erase"), apply);
}

static char *describe_users(const char *name, guint count) {
  if (count == 0)
    return g_strdup_printf(_("No level uses “%s”."), name);
  return g_strdup_printf(
      ngettext("%u level uses “%s”. It will be erased from the board, goals, spawners and scripts.",
               "%u levels use “%s”. It will be erased from their boards, goals, spawners and "
               "scripts.",
               count),
      count, name);
}

static void on_remove(MwThingDialog *self) {
  g_autofree char *body = describe_users(mw_thing(self->things, self->thing)->name,
                                         mw_pack_count_users(pack_of(self), self->thing));
  ask(self, _("Delete This Thing?"), body, _("_Delete"), delete_thing);
}

static MwRecipe first_recipe(const MwThings *things) {
  MwRecipe recipe = mw_things_recipe(things, MW_CRATE);
  recipe.name = recipe.token = "";
  recipe.tint = mw_suggest_tint(things);
  recipe.emblem = MW_EMBLEM_STAR + (things->count - MW_N_BUILT_INS) % (MW_N_EMBLEMS - 1);
  return recipe;
}

void mw_thing_dialog_present(GtkWindow *parent, MwWorkspace *workspace, MwThing thing) {
  MwThingDialog *self = g_object_new(MW_TYPE_THING_DIALOG, "transient-for", parent, NULL);
  self->workspace = g_object_ref(workspace);
  mw_listen(workspace, "document-changed", on_document_changed, self);
  mw_listen(workspace, "document-replaced", on_document_replaced, self);
  set_thing(self, thing);
  MwRecipe recipe =
      thing == MW_NOTHING ? first_recipe(self->things) : mw_things_recipe(self->things, thing);
  mw_thing_form_set_recipe(self->form, &recipe);
  mw_thing_form_focus_name(self->form);
  gtk_window_present(GTK_WINDOW(self));
}

static void mw_thing_dialog_dispose(GObject *object) {
  MwThingDialog *self = MW_THING_DIALOG(object);
  g_clear_weak_pointer(&self->question);
  G_OBJECT_CLASS(mw_thing_dialog_parent_class)->dispose(object);
  g_clear_object(&self->workspace);
}

static void mw_thing_dialog_class_init(MwThingDialogClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_thing_dialog_dispose;
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
  mw_ensure_types(MW_TYPE_THING_FORM, MW_TYPE_THING_PREVIEW);
  mw_class_set_template(klass, "thing-dialog");
  mw_class_bind_child(klass, MwThingDialog, form);
  mw_class_bind_child(klass, MwThingDialog, preview);
  mw_class_bind_child(klass, MwThingDialog, accept);
  mw_class_bind_child(klass, MwThingDialog, remove);
  mw_class_bind_callback(klass, on_form_changed);
  mw_class_bind_callback(klass, on_accept);
  mw_class_bind_callback(klass, on_remove);
}

static void mw_thing_dialog_init(MwThingDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

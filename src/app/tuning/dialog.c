#include "app/tuning/dialog.h"

#include "app/tuning/choices.h"
#include "app/tuning/results.h"
#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

#define DIALOG "tuning-dialog"

enum { MILLISECONDS_BETWEEN_BARS = 100 };

/* Closing only hides it, so that it keeps its choices. */
struct _MwTuningDialog {
  AdwWindow parent_instance;
  GtkStack *pages;
  GtkWidget *cancel, *start, *stop, *keep, *back, *accept;
  MwTuningChoices *choices;
  GtkProgressBar *bar;
  GtkLabel *summary;
  GtkBox *results;

  MwTuningBatch *batch; /* NULL while the choices are shown */
  guint ticker;         /* while it is at work */
  guint64 states;       /* a digest of the states and places that the results show */
};

G_DEFINE_FINAL_TYPE(MwTuningDialog, mw_tuning_dialog, ADW_TYPE_WINDOW)

static MwWindow *window_of(MwTuningDialog *self) {
  return MW_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self)));
}

/* Each page has one button that goes on from it. */
static void show_page(MwTuningDialog *self, const char *name, GtkWidget *button) {
  /* The stack would hand the focus to a row, and ask for that row again after it is gone. */
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  gtk_stack_set_visible_child_name(self->pages, name);
  gtk_widget_set_visible(self->cancel, button != self->stop);
  gtk_widget_set_visible(self->start, button == self->start);
  gtk_widget_set_visible(self->accept, button == self->accept);
  gtk_widget_set_visible(self->back, button == self->accept);
  gtk_window_set_default_widget(GTK_WINDOW(self), button);
  gtk_widget_grab_focus(gtk_widget_get_sensitive(button) ? button : self->back);
}

static void drop_batch(MwTuningDialog *self) {
  g_clear_handle_id(&self->ticker, g_source_remove);
  g_clear_object(&self->batch);
}

static void show_choices(MwTuningDialog *self) {
  drop_batch(self);
  show_page(self, "choices", self->start);
  mw_box_clear(self->results);
}

/* The result */

static guint64 digest_states(MwTuningBatch *batch) {
  guint64 digest = 0;
  for (guint i = 0; i < mw_tuning_batch_count(batch); i++) {
    const MwTunedSheet *tuned = mw_tuning_batch_get(batch, i);
    digest = digest * 31 + mw_tuning_batch_get_state(batch, tuned);
    digest = digest * 31 + mw_tuning_batch_find(batch, tuned);
  }
  return digest;
}

static void show_results(MwTuningDialog *self) {
  g_clear_handle_id(&self->ticker, g_source_remove);
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  self->states = digest_states(self->batch);
  mw_show_tuning_results(self->results, self->batch);
  gtk_widget_set_sensitive(self->accept, mw_tuning_batch_count_changes(self->batch) > 0);
  show_page(self, "results", self->accept);
}

static void on_document_changed(MwTuningDialog *self) {
  if (self->batch && !self->ticker && digest_states(self->batch) != self->states)
    show_results(self);
}

static void on_accept(MwTuningDialog *self) {
  MwWindow *window = window_of(self);
  mw_workspace_flush(mw_window_get_workspace(window));
  g_autoptr(MwTuningBatch) batch = g_steal_pointer(&self->batch);
  guint count = mw_tuning_batch_count_changes(batch);
  mw_tuning_batch_apply(batch);
  gtk_window_close(GTK_WINDOW(self));
  g_autofree char *text =
      g_strdup_printf(ngettext("Tuned %u level", "Tuned %u levels", count), count);
  mw_window_show_toast(window, mw_toast_new(text));
}

/* The work */

static gboolean show_progress(gpointer dialog) {
  MwTuningDialog *self = dialog;
  guint count = mw_tuning_batch_count(self->batch);
  g_autofree char *text = g_strdup_printf(ngettext("%u of %u level", "%u of %u levels", count),
                                          mw_tuning_batch_count_done(self->batch), count);
  gtk_widget_set_visible(self->keep, count > 1);
  gtk_widget_set_sensitive(self->keep, mw_tuning_batch_count_done(self->batch) > 0);
  gtk_progress_bar_set_text(self->bar, count > 1 ? text : NULL);
  gtk_progress_bar_set_fraction(self->bar, mw_tuning_batch_get_progress(self->batch));
  return G_SOURCE_CONTINUE;
}

static void on_keep(MwTuningDialog *self) {
  if (self->ticker)
    mw_tuning_batch_cut_short(self->batch);
}

static void show_order(MwTuningDialog *self, MwTuningOrder order) {
  const char *bot = mw_bot_label(order.plan.bot);
  if (order.follows_curve)
    mw_label_printf(self->summary,
                    _("Target: the curve. Bot: %s. The win rates, old and new, are from %'d fresh "
                      "games a level."),
                    bot, order.plan.games);
  else
    mw_label_printf(
        self->summary,
        _("Target: %.0f%%. Bot: %s. The win rates, old and new, are from %'d fresh games a level."),
        100 * order.plan.target, bot, order.plan.games);
}

static void on_start(MwTuningDialog *self) {
  MwWorkspace *workspace = mw_window_get_workspace(window_of(self));
  mw_workspace_flush(workspace);
  drop_batch(self);
  MwTuningOrder order = mw_tuning_choices_get_order(self->choices);
  g_autoptr(GPtrArray) sheets = mw_tuning_choices_list_levels(self->choices);
  self->batch = mw_tuning_batch_new(mw_workspace_get_document(workspace),
                                    mw_workspace_get_workers(workspace), sheets, order);
  mw_listen(self->batch, "finished", show_results, self);
  show_order(self, order);
  self->ticker = g_timeout_add(MILLISECONDS_BETWEEN_BARS, show_progress, self);
  show_progress(self);
  show_page(self, "working", self->stop);
}

/* The dialog and its actions */

static gboolean mw_tuning_dialog_close_request(GtkWindow *window) {
  show_choices(MW_TUNING_DIALOG(window));
  return GTK_WINDOW_CLASS(mw_tuning_dialog_parent_class)->close_request(window);
}

static void show_title(MwTuningDialog *self) {
  gboolean follows_curve = mw_tuning_choices_follows_curve(self->choices);
  gtk_window_set_title(GTK_WINDOW(self), follows_curve ? _("Fit to Curve") : _("Tune"));
  gtk_button_set_label(GTK_BUTTON(self->start), follows_curve ? _("F_it") : _("_Tune"));
}

/* Work that is under way is not disturbed. */
static void present(MwWindow *window, GVariant *unused, GAction *action) {
  MwTuningDialog *self = g_object_get_data(G_OBJECT(window), DIALOG);
  if (!self) {
    self = g_object_new(MW_TYPE_TUNING_DIALOG, "transient-for", window, NULL);
    g_object_set_data(G_OBJECT(window), DIALOG, self);
    MwWorkspace *workspace = mw_window_get_workspace(window);
    mw_listen(workspace, "document-changed", on_document_changed, self);
    mw_listen(workspace, "document-replaced", gtk_window_close, self);
    mw_listen(self->choices, "changed", show_title, self);
    mw_tuning_choices_attach(self->choices, workspace);
    show_choices(self);
  }
  if (!self->batch)
    mw_tuning_choices_offer(self->choices, g_str_equal(g_action_get_name(action), "fit-to-curve"));
  gtk_window_present(GTK_WINDOW(self));
}

static void update_enabled(MwWindow *window) {
  gboolean has_level = mw_workspace_get_sheet(mw_window_get_workspace(window)) != NULL;
  GtkWindow *dialog = g_object_get_data(G_OBJECT(window), DIALOG);
  mw_action_set_enabled(window, "tune", has_level);
  mw_action_set_enabled(window, "fit-to-curve",
                        has_level && mw_document_get_pack(mw_window_get_document(window))->curve);
  if (dialog && !has_level)
    gtk_window_close(dialog);
}

static void add_action(MwWindow *window, const char *name) {
  g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
  mw_listen(action, "activate", present, window);
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

void mw_tuning_action_add(MwWindow *window) {
  add_action(window, "tune");
  add_action(window, "fit-to-curve");
  mw_listen(mw_window_get_workspace(window), "document-changed", update_enabled, window);
  update_enabled(window);
}

static void mw_tuning_dialog_dispose(GObject *object) {
  drop_batch(MW_TUNING_DIALOG(object));
  G_OBJECT_CLASS(mw_tuning_dialog_parent_class)->dispose(object);
}

static void mw_tuning_dialog_class_init(MwTuningDialogClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_tuning_dialog_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = mw_tuning_dialog_close_request;
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
  g_type_ensure(MW_TYPE_TUNING_CHOICES);
  mw_class_set_template(klass, "tuning-dialog");
  mw_class_bind_child(klass, MwTuningDialog, pages);
  mw_class_bind_child(klass, MwTuningDialog, cancel);
  mw_class_bind_child(klass, MwTuningDialog, start);
  mw_class_bind_child(klass, MwTuningDialog, stop);
  mw_class_bind_child(klass, MwTuningDialog, back);
  mw_class_bind_child(klass, MwTuningDialog, accept);
  mw_class_bind_child(klass, MwTuningDialog, keep);
  mw_class_bind_child(klass, MwTuningDialog, choices);
  mw_class_bind_child(klass, MwTuningDialog, bar);
  mw_class_bind_child(klass, MwTuningDialog, summary);
  mw_class_bind_child(klass, MwTuningDialog, results);
  mw_class_bind_callback(klass, on_start);
  mw_class_bind_callback(klass, on_keep);
  mw_class_bind_callback(klass, show_choices);
  mw_class_bind_callback(klass, on_accept);
}

static void mw_tuning_dialog_init(MwTuningDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

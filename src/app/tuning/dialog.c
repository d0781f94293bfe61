#include "app/tuning/dialog.h"

#include "app/analysis/figures.h"
#include "app/tuning/results.h"
#include "app/widgets/controls.h"
#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

#define MW_TYPE_TUNING_DIALOG (mw_tuning_dialog_get_type())
G_DECLARE_FINAL_TYPE(MwTuningDialog, mw_tuning_dialog, MW, TUNING_DIALOG, AdwWindow)

#define DIALOG "tuning-dialog"

enum { MILLISECONDS_BETWEEN_BARS = 100 };

/* The rows of the list of scopes. Those of the knobs are in the order of MwKnob. */
enum { THIS_LEVEL, WHOLE_PACK };

/* Closing only hides it, so that it keeps its choices. */
struct _MwTuningDialog {
  AdwWindow parent_instance;
  GtkStack *pages;
  GtkWidget *start, *stop, *back, *accept;
  GtkSpinButton *target;
  AdwComboRow *bot, *knob, *scope;
  GtkProgressBar *bar;
  GtkLabel *bot_description, *summary;
  GtkBox *results;

  MwTuningBatch *batch; /* NULL while the choices are shown */
  guint ticker;         /* while it is at work */
  guint n_stale;        /* as the results show them */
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

static guint count_stale(MwTuningBatch *batch) {
  guint count = 0;
  for (guint i = 0; i < mw_tuning_batch_count(batch); i++)
    count += mw_tuning_batch_is_stale(batch, mw_tuning_batch_get(batch, i));
  return count;
}

static void show_results(MwTuningDialog *self) {
  g_clear_handle_id(&self->ticker, g_source_remove);
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  self->n_stale = count_stale(self->batch);
  mw_show_tuning_results(self->results, self->batch);
  gtk_widget_set_sensitive(self->accept, mw_tuning_batch_count_changes(self->batch) > 0);
  show_page(self, "results", self->accept);
}

static void on_document_changed(MwTuningDialog *self) {
  if (self->batch && !self->ticker && count_stale(self->batch) != self->n_stale)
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
  gtk_progress_bar_set_text(self->bar, count > 1 ? text : NULL);
  gtk_progress_bar_set_fraction(self->bar, mw_tuning_batch_get_progress(self->batch));
  return G_SOURCE_CONTINUE;
}

static MwTuningPlan plan_of(MwTuningDialog *self) {
  gtk_spin_button_update(self->target);
  return (MwTuningPlan){mw_bots[adw_combo_row_get_selected(self->bot)],
                        adw_combo_row_get_selected(self->knob),
                        mw_control_get(self->target) / 100.0, MW_TUNING_GAMES, .threads = 1};
}

/* The workers share out the levels of a pack. One level has to share out its own games. */
static void add_levels(MwTuningDialog *self, MwWorkspace *workspace, MwTuningPlan plan) {
  if (adw_combo_row_get_selected(self->scope) == THIS_LEVEL) {
    plan.threads = mw_workers_usual_threads();
    mw_tuning_batch_add(self->batch, mw_workspace_get_sheet(workspace), plan);
    return;
  }
  GListModel *sheets = G_LIST_MODEL(mw_workspace_get_document(workspace));
  for (guint i = 0; i < g_list_model_get_n_items(sheets); i++) {
    g_autoptr(MwSheet) sheet = g_list_model_get_item(sheets, i);
    mw_tuning_batch_add(self->batch, sheet, plan);
  }
}

static void on_start(MwTuningDialog *self) {
  MwWorkspace *workspace = mw_window_get_workspace(window_of(self));
  mw_workspace_flush(workspace);
  drop_batch(self);
  MwTuningPlan plan = plan_of(self);
  self->batch = mw_tuning_batch_new(mw_workspace_get_document(workspace),
                                    mw_workspace_get_workers(workspace));
  mw_listen(self->batch, "finished", show_results, self);
  add_levels(self, workspace, plan);
  mw_label_printf(
      self->summary,
      _("Target: %d%%. Bot: %s. The win rates, old and new, are from %d fresh games a level."),
      mw_control_get(self->target), mw_bot_label(plan.bot), plan.games);
  self->ticker = g_timeout_add(MILLISECONDS_BETWEEN_BARS, show_progress, self);
  show_progress(self);
  show_page(self, "working", self->stop);
}

/* The dialog and its action */

static gboolean mw_tuning_dialog_close_request(GtkWindow *window) {
  show_choices(MW_TUNING_DIALOG(window));
  return GTK_WINDOW_CLASS(mw_tuning_dialog_parent_class)->close_request(window);
}

static void present(MwWindow *window) {
  MwTuningDialog *self = g_object_get_data(G_OBJECT(window), DIALOG);
  if (!self) {
    self = g_object_new(MW_TYPE_TUNING_DIALOG, "transient-for", window, NULL);
    g_object_set_data(G_OBJECT(window), DIALOG, self);
    MwWorkspace *workspace = mw_window_get_workspace(window);
    mw_listen(workspace, "document-changed", on_document_changed, self);
    mw_listen(workspace, "document-replaced", gtk_window_close, self);
    adw_combo_row_set_selected(self->bot,
                               mw_series_of(mw_lab_get_bot(mw_workspace_get_lab(workspace))));
    show_choices(self);
  }
  gtk_window_present(GTK_WINDOW(self));
}

static void update_enabled(MwWindow *window) {
  gboolean has_level = mw_workspace_get_sheet(mw_window_get_workspace(window)) != NULL;
  GtkWindow *dialog = g_object_get_data(G_OBJECT(window), DIALOG);
  mw_action_set_enabled(window, "tune", has_level);
  if (dialog && !has_level)
    gtk_window_close(dialog);
}

void mw_tuning_action_add(MwWindow *window) {
  g_autoptr(GSimpleAction) action = g_simple_action_new("tune", NULL);
  mw_listen(action, "activate", present, window);
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
  mw_listen(mw_window_get_workspace(window), "document-changed", update_enabled, window);
  update_enabled(window);
}

/* As the row's subtitle, this would squeeze out the bot's name. */
static void describe_bot(MwTuningDialog *self) {
  const MwBot *bot = mw_bots[adw_combo_row_get_selected(self->bot)];
  /* Translators: a bot's name, and how it plays. */
  mw_label_printf(self->bot_description, _("%s bot: %s."), mw_bot_label(bot),
                  mw_bot_description(bot));
}

static void mw_tuning_dialog_dispose(GObject *object) {
  MwTuningDialog *self = MW_TUNING_DIALOG(object);
  if (self->bot)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->bot), self);
  drop_batch(self);
  G_OBJECT_CLASS(mw_tuning_dialog_parent_class)->dispose(object);
}

static void mw_tuning_dialog_class_init(MwTuningDialogClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_tuning_dialog_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = mw_tuning_dialog_close_request;
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
  mw_class_set_template(klass, "tuning-dialog");
  mw_class_bind_child(klass, MwTuningDialog, pages);
  mw_class_bind_child(klass, MwTuningDialog, start);
  mw_class_bind_child(klass, MwTuningDialog, stop);
  mw_class_bind_child(klass, MwTuningDialog, back);
  mw_class_bind_child(klass, MwTuningDialog, accept);
  mw_class_bind_child(klass, MwTuningDialog, target);
  mw_class_bind_child(klass, MwTuningDialog, bot);
  mw_class_bind_child(klass, MwTuningDialog, bot_description);
  mw_class_bind_child(klass, MwTuningDialog, knob);
  mw_class_bind_child(klass, MwTuningDialog, scope);
  mw_class_bind_child(klass, MwTuningDialog, bar);
  mw_class_bind_child(klass, MwTuningDialog, summary);
  mw_class_bind_child(klass, MwTuningDialog, results);
  mw_class_bind_callback(klass, on_start);
  mw_class_bind_callback(klass, show_choices);
  mw_class_bind_callback(klass, on_accept);
}

static void mw_tuning_dialog_init(MwTuningDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  adw_combo_row_set_model(self->bot, G_LIST_MODEL(names));
  for (guint i = 0; mw_bots[i]; i++)
    gtk_string_list_append(names, mw_bot_label(mw_bots[i]));
  describe_bot(self);
  mw_listen(self->bot, "notify::selected", describe_bot, self);
}

#include "app/levels/level-row.h"

#include "app/levels/thumbnail.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

struct _MwLevelRow {
  GtkBox parent_instance;
  MwThumbnail *thumbnail;
  GtkLabel *title, *number, *verdict;
  GtkImage *verdict_icon;

  MwWorkspace *workspace;
  GtkListItem *item;
  MwAssessment *listed; /* NULL while it is off the screen */
  GSignalGroup *sheet_signals, *assessment_signals;
};

G_DEFINE_FINAL_TYPE(MwLevelRow, mw_level_row, GTK_TYPE_BOX)

static MwSheet *sheet_of(MwLevelRow *self) {
  return gtk_list_item_get_item(self->item);
}

static void show_verdict(MwLevelRow *self, const MwReport *report) {
  mw_image_show_verdict(self->verdict_icon, report);
  if (report && report->verdict == MW_WINNABLE &&
      report->skilled.games >= MW_GAMES_FOR_AN_ESTIMATE) {
    g_autofree char *rate = mw_describe_share(mw_stats_win_rate(&report->skilled).rate);
    mw_label_printf(self->verdict, _("Bot wins %s"), rate);
  } else {
    gtk_label_set_text(self->verdict, mw_describe_verdict(report));
  }
}

static void show_problems(MwLevelRow *self, const MwReport *report) {
  g_autofree char *text = mw_describe_problem_count(report);
  mw_image_show_severity(self->verdict_icon, MW_ERROR);
  gtk_label_set_text(self->verdict, text);
}

/* A level that is built wrong may still be won, and must not pass for finished. */
static void show_report(MwLevelRow *self) {
  MwAssessment *assessment = mw_assessment_of(sheet_of(self));
  const MwReport *report = mw_assessment_get_report(assessment);
  mw_widget_set_class(GTK_WIDGET(self->verdict), "stale",
                      report && mw_assessment_is_stale(assessment));
  if (report && report->verdict != MW_IMPOSSIBLE && mw_report_count(report, MW_ERROR) > 0)
    show_problems(self, report);
  else
    show_verdict(self, report);
}

static void set_listed(MwLevelRow *self, MwAssessment *assessment) {
  if (assessment)
    mw_assessment_list(assessment);
  if (self->listed)
    mw_assessment_unlist(self->listed);
  g_set_object(&self->listed, assessment);
}

static void unlist(MwLevelRow *self) {
  set_listed(self, NULL);
}

/* The list keeps a few hundred rows ready, and only those on the screen are worth a check. */
static void ask_for_report(MwLevelRow *self) {
  if (!sheet_of(self) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  set_listed(self, mw_assessment_of(sheet_of(self)));
  mw_assessment_update(sheet_of(self), mw_workspace_get_workers(self->workspace));
}

static void show_entry(MwLevelRow *self) {
  const MwEntry *entry = mw_sheet_get_entry(sheet_of(self));
  mw_thumbnail_set_entry(self->thumbnail, entry);
  gtk_label_set_text(self->title, mw_entry_title(entry));
  ask_for_report(self);
}

static void show_position(MwLevelRow *self) {
  mw_label_printf(self->number, "%u", gtk_list_item_get_position(self->item) + 1);
}

static void show_item(MwLevelRow *self) {
  MwSheet *sheet = sheet_of(self);
  unlist(self);
  g_signal_group_set_target(self->sheet_signals, sheet);
  g_signal_group_set_target(self->assessment_signals, sheet ? mw_assessment_of(sheet) : NULL);
  if (!sheet)
    return;
  show_entry(self);
  show_report(self);
}

static GdkContentProvider *on_drag_prepare(MwLevelRow *self, double x, double y,
                                           GtkDragSource *source) {
  g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(GTK_WIDGET(self->thumbnail));
  g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);
  gtk_drag_source_set_icon(source, still, 0, 0);
  return gdk_content_provider_new_typed(MW_TYPE_SHEET, sheet_of(self));
}

static gboolean on_drop(MwLevelRow *self, const GValue *value) {
  MwDocument *document = mw_workspace_get_document(self->workspace);
  MwSheet *dragged = g_value_get_object(value);
  if (mw_document_find(document, dragged) == GTK_INVALID_LIST_POSITION)
    return FALSE; /* from another window */
  g_autoptr(MwWorkspace) workspace = g_object_ref(self->workspace);
  g_autoptr(GPtrArray) sheets = mw_sheets_new(dragged);
  mw_document_move(document, sheets, gtk_list_item_get_position(self->item));
  mw_workspace_select(workspace, dragged);
  return TRUE;
}

GtkWidget *mw_level_row_new(MwWorkspace *workspace, GtkListItem *item) {
  MwLevelRow *self = g_object_new(MW_TYPE_LEVEL_ROW, NULL);
  self->workspace = g_object_ref(workspace);
  self->item = item;
  mw_listen(item, "notify::item", show_item, self);
  mw_listen(item, "notify::position", show_position, self);
  return GTK_WIDGET(self);
}

static void mw_level_row_dispose(GObject *object) {
  MwLevelRow *self = MW_LEVEL_ROW(object);
  g_clear_object(&self->sheet_signals);
  g_clear_object(&self->assessment_signals);
  g_clear_object(&self->workspace);
  G_OBJECT_CLASS(mw_level_row_parent_class)->dispose(object);
}

static void mw_level_row_class_init(MwLevelRowClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_level_row_dispose;
  g_type_ensure(MW_TYPE_THUMBNAIL);
  g_type_ensure(MW_TYPE_SHEET);
  mw_class_set_template(klass, "level-row");
  mw_class_bind_child(klass, MwLevelRow, thumbnail);
  mw_class_bind_child(klass, MwLevelRow, title);
  mw_class_bind_child(klass, MwLevelRow, number);
  mw_class_bind_child(klass, MwLevelRow, verdict);
  mw_class_bind_child(klass, MwLevelRow, verdict_icon);
  mw_class_bind_callback(klass, ask_for_report);
  mw_class_bind_callback(klass, on_drag_prepare);
  mw_class_bind_callback(klass, on_drop);
}

static void mw_level_row_init(MwLevelRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "unmap", G_CALLBACK(unlist), NULL);
  self->sheet_signals = mw_signal_group_new(MW_TYPE_SHEET, "changed", G_CALLBACK(show_entry), self);
  self->assessment_signals =
      mw_signal_group_new(MW_TYPE_ASSESSMENT, "changed", G_CALLBACK(show_report), self);
  g_signal_group_connect_swapped(self->assessment_signals, "measured", G_CALLBACK(show_report),
                                 self);
}

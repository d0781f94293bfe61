#include "app/levels/level-row.h"

#include "app/levels/lookout.h"
#include "app/levels/standing.h"
#include "app/levels/thumbnail.h"

#include <glib/gi18n.h>

struct _MwLevelRow {
  GtkBox parent_instance;
  MwThumbnail *thumbnail;
  GtkLabel *title, *number;
  GtkInscription *verdict; /* a label's new text would have every ready row laid out again */
  GtkImage *verdict_icon;

  MwWorkspace *workspace;
  GtkListItem *item;
  MwLookout lookout;
  GSignalGroup *sheet_signals, *assessment_signals;
};

G_DEFINE_FINAL_TYPE(MwLevelRow, mw_level_row, GTK_TYPE_BOX)

static MwSheet *sheet_of(MwLevelRow *self) {
  return gtk_list_item_get_item(self->item);
}

static gboolean shows_rate(MwResult result) {
  return mw_standing_of(result) == MW_STANDING_WINNABLE && result.games >= MW_GAMES_FOR_AN_ESTIMATE;
}

static char *describe_result(MwResult result) {
  if (!shows_rate(result))
    return mw_describe_standing(result);
  g_autofree char *rate = mw_describe_share(mw_result_win_rate(result).rate);
  return g_strdup_printf(_("Bot wins %s"), rate);
}

static void show_result(MwLevelRow *self, MwResult result) {
  const MwStandingLook *look = mw_standing_look(mw_standing_of(result));
  if (g_strcmp0(gtk_image_get_icon_name(self->verdict_icon), look->icon) != 0) {
    gtk_image_set_from_icon_name(self->verdict_icon, look->icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->verdict_icon),
                               (const char *[]){look->css_class, NULL});
  }
  g_autofree char *verdict = describe_result(result);
  gtk_inscription_set_text(self->verdict, verdict);
}

/* After an edit the last report stays, faded, so that the row does not blink at every stroke. */
static void show_report(MwLevelRow *self) {
  const MwReport *report = mw_assessment_get_report(mw_assessment_of(sheet_of(self)));
  MwResult result = mw_result_of(sheet_of(self), MW_TARGET_SKILLED);
  gboolean is_stale = report && !result.is_known;
  mw_widget_set_class(GTK_WIDGET(self->verdict), "stale", is_stale);
  show_result(self, is_stale ? mw_result_from_report(report, MW_TARGET_SKILLED) : result);
}

static void show_entry(MwLevelRow *self) {
  const MwEntry *entry = mw_sheet_get_entry(sheet_of(self));
  mw_thumbnail_set_entry(self->thumbnail, entry);
  mw_label_printf(self->title, "%s", mw_entry_title(entry));
  mw_lookout_watch(&self->lookout, sheet_of(self));
  show_report(self);
}

/* The list keeps a few hundred rows ready, and only those on the screen are worth any work. */
static void show_item(MwLevelRow *self) {
  MwSheet *sheet = gtk_widget_get_mapped(GTK_WIDGET(self)) ? sheet_of(self) : NULL;
  g_signal_group_set_target(self->sheet_signals, sheet);
  g_signal_group_set_target(self->assessment_signals, sheet ? mw_assessment_of(sheet) : NULL);
  if (!sheet) {
    mw_lookout_watch(&self->lookout, NULL);
    return;
  }
  mw_label_printf(self->number, "%u", gtk_list_item_get_position(self->item) + 1);
  show_entry(self);
}

static gboolean explain_rate(MwLevelRow *self, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip) {
  MwResult result =
      sheet_of(self) ? mw_result_of(sheet_of(self), MW_TARGET_SKILLED) : (MwResult){0};
  g_autofree char *text = shows_rate(result) ? mw_explain_sample(result) : NULL;
  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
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
  self->lookout.workers = mw_workspace_get_workers(workspace);
  mw_listen(item, "notify::item", show_item, self);
  mw_listen(item, "notify::position", show_item, self);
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
  mw_ensure_types(MW_TYPE_THUMBNAIL, MW_TYPE_SHEET);
  mw_class_set_template(klass, "level-row");
  mw_class_bind_child(klass, MwLevelRow, thumbnail);
  mw_class_bind_child(klass, MwLevelRow, title);
  mw_class_bind_child(klass, MwLevelRow, number);
  mw_class_bind_child(klass, MwLevelRow, verdict);
  mw_class_bind_child(klass, MwLevelRow, verdict_icon);
  mw_class_bind_callback(klass, show_item);
  mw_class_bind_callback(klass, explain_rate);
  mw_class_bind_callback(klass, on_drag_prepare);
  mw_class_bind_callback(klass, on_drop);
}

static void mw_level_row_init(MwLevelRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->sheet_signals = mw_signal_group_new(MW_TYPE_SHEET, "changed", G_CALLBACK(show_entry), self);
  self->assessment_signals =
      mw_signal_group_new(MW_TYPE_ASSESSMENT, "changed", G_CALLBACK(show_report), self);
  g_signal_group_connect_swapped(self->assessment_signals, "measured", G_CALLBACK(show_report),
                                 self);
}

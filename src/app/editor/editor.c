#include "app/editor/editor.h"

#include "app/analysis/heat-view.h"
#include "app/editor/canvas/rulers.h"
#include "app/editor/captions.h"
#include "app/editor/clipboard.h"
#include "app/editor/desk/actions.h"
#include "app/editor/desk/recording.h"
#include "app/editor/faults.h"
#include "app/editor/forms/form-host.h"
#include "app/editor/keys.h"
#include "app/editor/toolbar.h"
#include "app/widgets/toasts.h"
#include "app/window.h"

struct _MwEditor {
  MwView parent_instance;
  MwToolbar *toolbar;
  MwCanvas *canvas;
  MwHeatView *heat;
  MwRulers *rulers;
  MwFormHost *forms;
  MwPalette *palette;
  GtkLabel *hint, *caption;

  MwDesk *desk; /* the canvas's */
  GSignalGroup *workspace_signals;
  gconstpointer sheet; /* only to tell when it is another, which may well have an equal level */
};

G_DEFINE_FINAL_TYPE(MwEditor, mw_editor, MW_TYPE_VIEW)

/* Between the desk and the palette */

static void explain_fault(MwEditor *self) {
  g_autofree char *text =
      mw_faults_describe(mw_view_get_report(self), mw_desk_get_hovered(self->desk));
  if (g_strcmp0(text, gtk_widget_get_tooltip_text(GTK_WIDGET(self->canvas))) != 0)
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->canvas), text);
}

static void show_desk(MwEditor *self) {
  g_autofree char *caption = mw_caption_describe(self->desk);
  mw_label_printf(self->hint, "%s", mw_caption_hint(self->desk));
  mw_label_printf(self->caption, "%s", caption);
  explain_fault(self);
}

static void on_hand_changed(MwEditor *self) {
  mw_desk_set_hand(self->desk, mw_palette_get_hand(self->palette));
}

static void on_chosen(MwEditor *self) {
  mw_desk_set_tool(self->desk, self->desk->painting_tool);
}

void mw_editor_take(MwEditor *self, MwThing thing) {
  mw_palette_follow(self->palette, mw_document_get_pack(mw_view_get_document(self))->things);
  mw_palette_choose(self->palette, mw_hand_offer(mw_palette_get_hand(self->palette),
                                                 mw_item_swatch(mw_item(thing))));
}

static void on_picked(MwEditor *self, const MwSwatch *swatch) {
  mw_palette_choose(self->palette, *swatch);
}

static void on_told(MwEditor *self, const char *notice) {
  mw_window_show_toast(MW_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), mw_toast_new(notice));
}

/* Between the desk and the workspace */

static void on_edited(MwEditor *self, const MwLayout *layout) {
  mw_desk_record(self->desk, layout, mw_view_get_document(self), mw_view_get_sheet(self));
}

static void flush(MwEditor *self) {
  mw_desk_finish(self->desk);
  mw_form_host_finish(self->forms);
}

/* Whatever the user does to the level is preceded by a flush. A popover that is still open here is
 * on a level that is no more. */
static void show_level(MwView *view) {
  MwEditor *self = MW_EDITOR(view);
  const MwLevel *level = mw_view_get_level(self);
  mw_form_host_drop(self->forms);
  if (self->sheet != mw_view_get_sheet(self)) {
    self->sheet = mw_view_get_sheet(self);
    mw_desk_clear(self->desk);
    mw_canvas_fit(self->canvas);
  }
  if (!level)
    return;
  mw_desk_set_level(self->desk, level);
  mw_palette_follow(self->palette, level->layout.things);
}

/* The problem that was asked about, or else every error. */
static void show_marks(MwView *view) {
  MwEditor *self = MW_EDITOR(view);
  const MwProblem *marked = mw_workspace_get_marked(mw_view_get_workspace(self));
  if (marked)
    mw_canvas_set_marked(self->canvas, marked->cells,
                         marked->severity == MW_ERROR ? MW_MARK_ERROR : MW_MARK_WARNING);
  else
    mw_canvas_set_marked(self->canvas, mw_faults_find(mw_view_get_report(self)), MW_MARK_FAULT);
  explain_fault(self);
}

static void show_new_document(MwView *view) {
  MwEditor *self = MW_EDITOR(view);
  g_signal_group_set_target(self->workspace_signals, mw_view_get_workspace(self));
  mw_palette_reset(self->palette, mw_document_get_pack(mw_view_get_document(self))->things);
  mw_desk_set_tool(self->desk, &mw_brush);
  mw_desk_set_symmetry(self->desk, MW_SYMMETRY_NONE);
  mw_desk_set_strata(self->desk, 0, 0);
}

/* Actions */

static void on_zoom(GtkWidget *widget, const char *name, GVariant *steps) {
  mw_canvas_zoom_by_steps(MW_EDITOR(widget)->canvas, g_variant_get_int32(steps));
}

static void on_fit(GtkWidget *widget, const char *name, GVariant *unused) {
  mw_canvas_fit(MW_EDITOR(widget)->canvas);
}

static void on_set_layers(GtkWidget *widget, const char *name, GVariant *layers) {
  mw_palette_set_layers(MW_EDITOR(widget)->palette, g_variant_get_int32(layers));
}

static void on_step_entry(GtkWidget *widget, const char *name, GVariant *entries) {
  mw_palette_step(MW_EDITOR(widget)->palette, g_variant_get_int32(entries));
}

static void on_turn_page(GtkWidget *widget, const char *name, GVariant *pages) {
  mw_palette_turn_page(MW_EDITOR(widget)->palette, g_variant_get_int32(pages));
}

static void on_board_menu(GtkWidget *widget, const char *name, GVariant *unused) {
  mw_toolbar_open_board_menu(MW_EDITOR(widget)->toolbar);
}

static void on_go_to_board(GtkWidget *widget, const char *name, GVariant *unused) {
  MwEditor *self = MW_EDITOR(widget);
  gtk_widget_grab_focus(widget);
  mw_desk_put_cursor(self->desk, self->desk->cursor);
}

static gboolean mw_editor_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MW_EDITOR(widget)->canvas));
}

static void mw_editor_dispose(GObject *object) {
  MwEditor *self = MW_EDITOR(object);
  if (self->desk)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->desk), self);
  g_clear_object(&self->workspace_signals);
  G_OBJECT_CLASS(mw_editor_parent_class)->dispose(object);
}

static void install_actions(GtkWidgetClass *klass) {
  gtk_widget_class_install_action(klass, "editor.zoom", "i", on_zoom);
  gtk_widget_class_install_action(klass, "editor.fit", NULL, on_fit);
  gtk_widget_class_install_action(klass, "editor.set-layers", "i", on_set_layers);
  gtk_widget_class_install_action(klass, "editor.step-entry", "i", on_step_entry);
  gtk_widget_class_install_action(klass, "editor.turn-page", "i", on_turn_page);
  gtk_widget_class_install_action(klass, "editor.board-menu", NULL, on_board_menu);
  gtk_widget_class_install_action(klass, "editor.go-to-board", NULL, on_go_to_board);
}

static void mw_editor_class_init(MwEditorClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_editor_dispose;
  GTK_WIDGET_CLASS(klass)->focus = mw_bin_focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_editor_grab_focus;
  MW_VIEW_CLASS(klass)->document_replaced = show_new_document;
  MW_VIEW_CLASS(klass)->level_changed = show_level;
  MW_VIEW_CLASS(klass)->marks_changed = show_marks;
  install_actions(GTK_WIDGET_CLASS(klass));
  mw_ensure_types(MW_TYPE_CANVAS, MW_TYPE_FORM_HOST, MW_TYPE_HEAT_LEGEND, MW_TYPE_HEAT_VIEW,
                  MW_TYPE_PALETTE, MW_TYPE_RULERS, MW_TYPE_TOOLBAR);
  mw_class_set_template(klass, "editor");
  mw_class_bind_child(klass, MwEditor, toolbar);
  mw_class_bind_child(klass, MwEditor, canvas);
  mw_class_bind_child(klass, MwEditor, heat);
  mw_class_bind_child(klass, MwEditor, rulers);
  mw_class_bind_child(klass, MwEditor, forms);
  mw_class_bind_child(klass, MwEditor, palette);
  mw_class_bind_child(klass, MwEditor, hint);
  mw_class_bind_child(klass, MwEditor, caption);
  mw_class_bind_callback(klass, on_chosen);
  mw_class_bind_callback(klass, on_hand_changed);
}

static void add_actions(MwEditor *self) {
  g_autoptr(GSimpleActionGroup) desk = mw_desk_actions_new(self->desk);
  g_autoptr(GSimpleActionGroup) clipboard = mw_clipboard_actions_new(self->canvas);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "desk", G_ACTION_GROUP(desk));
  gtk_widget_insert_action_group(GTK_WIDGET(self), "board", G_ACTION_GROUP(clipboard));
  gtk_widget_add_controller(GTK_WIDGET(self), mw_editor_keys_new());
}

static void mw_editor_init(MwEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->desk = mw_canvas_get_desk(self->canvas);
  self->workspace_signals =
      mw_signal_group_new(MW_TYPE_WORKSPACE, "flush", G_CALLBACK(flush), self);
  mw_toolbar_follow(self->toolbar, self->canvas);
  mw_heat_view_follow(self->heat, self->canvas);
  mw_rulers_follow(self->rulers, self->canvas);
  mw_form_host_follow(self->forms, self->canvas, self->palette);
  mw_listen(self->desk, "changed", show_desk, self);
  mw_listen(self->desk, "edited", on_edited, self);
  mw_listen(self->desk, "picked", on_picked, self);
  mw_listen(self->desk, "told", on_told, self);
  add_actions(self);
}

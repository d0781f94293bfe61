#include "app/editor/editor.h"

#include "app/editor/canvas.h"
#include "app/editor/palette.h"
#include "app/editor/tools.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

struct _MwEditor {
  MwView parent_instance;
  MwCanvas *canvas;
  MwPalette *palette;
  GtkLabel *caption;

  GSimpleActionGroup *actions;
  const MwTool *tool;
  gboolean painting; /* the change that is being announced is the stroke's own */
};

G_DEFINE_FINAL_TYPE(MwEditor, mw_editor, MW_TYPE_VIEW)

static char *describe_cell(const MwLayout *layout, MwCell cell) {
  GString *text = g_string_new(mw_cell_notation(cell).text);
  for (int layer = MW_N_LAYERS - 1; layer >= 0; layer--) {
    MwItem item = layout->items[layer][cell];
    if (layer != MW_LAYER_CONTENT && item.thing == MW_NOTHING)
      continue;
    g_autofree char *name = mw_describe_item(layout->things, item);
    g_string_append_printf(text, "  ·  %s", name);
  }
  return g_string_free(text, FALSE);
}

static char *describe_tool(MwEditor *self) {
  if (self->tool == &mw_eraser)
    return g_strdup(_("Eraser: removes the topmost thing in a cell."));
  if (self->tool == &mw_picker)
    return g_strdup(_("Picker: takes a cell’s thing in hand. So does a right click."));
  MwItem item = mw_palette_get_item(self->palette);
  g_autofree char *name = mw_describe_item(&mw_built_ins, item);
  /* Translators: a thing, and a sentence on what it does. */
  return g_strdup_printf(_("%s: %s"), name, _(mw_built_ins.rows[item.thing].rule));
}

/* What is under the pointer, or else what is in hand. */
static void show_caption(MwEditor *self) {
  MwCell cell = mw_canvas_get_hovered(self->canvas);
  const MwLevel *level = cell == MW_NO_CELL ? NULL : mw_view_get_level(self);
  g_autofree char *text = level ? describe_cell(&level->layout, cell) : describe_tool(self);
  gtk_label_set_text(self->caption, text);
}

static void on_tool_changed(GSimpleAction *action, GVariant *name, gpointer data) {
  MwEditor *self = data;
  const MwTool *tool = mw_tool_by_name(g_variant_get_string(name, NULL));
  if (!tool)
    return;
  self->tool = tool;
  g_simple_action_set_state(action, name);
  MwItem item = mw_palette_get_item(self->palette);
  mw_canvas_set_preview(self->canvas, tool->previews_item ? &item : NULL);
  show_caption(self);
}

static void on_item_chosen(MwEditor *self) {
  g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "tool",
                                     g_variant_new_string(mw_brush.name));
}

static void on_picked(MwEditor *self, MwCell cell) {
  mw_canvas_stop_stroke(self->canvas);
  mw_palette_choose(self->palette, mw_pick_item(&mw_view_get_level(self)->layout, cell));
}

static void on_stroked(MwEditor *self, MwCell cell) {
  if (!self->tool->apply) {
    on_picked(self, cell);
    return;
  }
  MwLevel level = *mw_view_get_level(self);
  self->tool->apply(&level.layout, cell, mw_palette_get_item(self->palette));
  self->painting = TRUE;
  mw_workspace_edit(mw_view_get_workspace(self), &level, "stroke");
  self->painting = FALSE;
}

static void on_stroke_ended(MwEditor *self) {
  mw_document_end_gesture(mw_view_get_document(self));
}

static void show_level(MwView *view) {
  MwEditor *self = MW_EDITOR(view);
  const MwLevel *level = mw_view_get_level(self);
  /* A stroke must not run on across an undo, or into another level. */
  if (!self->painting)
    mw_canvas_stop_stroke(self->canvas);
  if (level)
    mw_canvas_set_layout(self->canvas, &level->layout);
  show_caption(self);
}

static void show_marks(MwView *view) {
  mw_canvas_set_marked(MW_EDITOR(view)->canvas,
                       mw_workspace_get_marked(mw_view_get_workspace(view)));
}

static void take_up_the_hole(MwView *view) {
  mw_palette_choose(MW_EDITOR(view)->palette, mw_item(MW_HOLE));
}

static gboolean mw_editor_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MW_EDITOR(widget)->canvas));
}

static void mw_editor_finalize(GObject *object) {
  g_object_unref(MW_EDITOR(object)->actions);
  G_OBJECT_CLASS(mw_editor_parent_class)->finalize(object);
}

static void mw_editor_class_init(MwEditorClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_editor_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_editor_grab_focus;
  MW_VIEW_CLASS(klass)->document_replaced = take_up_the_hole;
  MW_VIEW_CLASS(klass)->level_changed = show_level;
  MW_VIEW_CLASS(klass)->marks_changed = show_marks;
  g_type_ensure(MW_TYPE_CANVAS);
  g_type_ensure(MW_TYPE_PALETTE);
  mw_class_set_template(klass, "editor");
  mw_class_bind_child(klass, MwEditor, canvas);
  mw_class_bind_child(klass, MwEditor, palette);
  mw_class_bind_child(klass, MwEditor, caption);
  mw_class_bind_callback(klass, on_stroked);
  mw_class_bind_callback(klass, on_stroke_ended);
  mw_class_bind_callback(klass, on_picked);
  mw_class_bind_callback(klass, on_item_chosen);
  mw_class_bind_callback(klass, show_caption);
}

static void mw_editor_init(MwEditor *self) {
  static const GActionEntry entries[] = {{"tool", NULL, "s", "'brush'", on_tool_changed}};
  self->tool = &mw_brush;
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "editor", G_ACTION_GROUP(self->actions));
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/editor/editor.h"

#include "app/analysis/cards.h"
#include "app/editor/canvas.h"
#include "app/editor/faults.h"
#include "app/editor/forms/forms.h"
#include "app/editor/palette.h"
#include "app/editor/swatch-button.h"
#include "app/widgets/toasts.h"
#include "app/window.h"

#include <glib/gi18n.h>

struct _MwEditor {
  MwView parent_instance;
  MwCanvas *canvas;
  MwPalette *palette;
  GtkLabel *hint, *caption;

  GSimpleActionGroup *actions;
  GSignalGroup *workspace_signals;
  const MwTool *tool;
  MwForm *forms[MW_N_FORMS]; /* each is made when it is first needed */
  MwForm *open_form;
};

G_DEFINE_FINAL_TYPE(MwEditor, mw_editor, MW_TYPE_VIEW)

/* What is in hand */

static char *describe_cell(const MwLayout *layout, MwCell cell) {
  GString *text = g_string_new(mw_cell_notation(cell).text);
  MwSwatch pile[MW_MAX_PILE] = {mw_item_swatch(mw_item(MW_PIECE))};
  int count = mw_swatches_at(layout, cell, pile);
  for (int i = 0; i < MAX(count, 1); i++) {
    g_autofree char *name = mw_describe_swatch(layout->things, pile[i]);
    g_string_append_printf(text, "  ·  %s", name);
  }
  return g_string_free(text, FALSE);
}

static char *describe_hand(const MwHand *hand) {
  g_autofree char *name = mw_describe_swatch(hand->things, hand->swatch);
  g_autofree char *rule = mw_describe_swatch_rule(hand->things, hand->swatch);
  /* Translators: a thing, and a sentence on what it does. */
  return g_strdup_printf(_("%s: %s"), name, rule);
}

/* What is under the pointer, or else what is in hand. */
static void show_caption(MwEditor *self) {
  MwCell cell = mw_canvas_get_hovered(self->canvas);
  g_autofree char *text = cell == MW_NO_CELL
                              ? describe_hand(mw_palette_get_hand(self->palette))
                              : describe_cell(mw_canvas_get_layout(self->canvas), cell);
  gtk_label_set_text(self->caption, text);
}

static void explain_fault(MwEditor *self) {
  g_autofree char *text =
      mw_faults_describe(mw_view_get_report(self), mw_canvas_get_hovered(self->canvas));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->canvas), text);
}

static void on_hovered(MwEditor *self) {
  show_caption(self);
  explain_fault(self);
}

static void show_tool(MwEditor *self) {
  const MwHand *hand = mw_palette_get_hand(self->palette);
  mw_canvas_set_tool(self->canvas, self->tool, hand->swatch);
  gtk_label_set_text(self->hint, mw_tool_hint(self->tool, hand->things, hand->swatch));
  show_caption(self);
}

static void on_tool_changed(GSimpleAction *action, GVariant *name, gpointer data) {
  MwEditor *self = data;
  const MwTool *tool = mw_tool_by_name(g_variant_get_string(name, NULL));
  if (!tool)
    return;
  self->tool = tool;
  g_simple_action_set_state(action, name);
  show_tool(self);
}

static void on_chosen(MwEditor *self) {
  g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "tool",
                                     g_variant_new_string(mw_brush.name));
}

static void on_picked(MwEditor *self, const MwSwatch *swatch) {
  mw_palette_choose(self->palette, *swatch);
}

static gboolean on_digit(GtkWidget *widget, GVariant *unused, gpointer digit) {
  mw_palette_set_layers(MW_EDITOR(widget)->palette, GPOINTER_TO_INT(digit));
  return GDK_EVENT_STOP;
}

/* Edits. A stroke, and the popover that it may lead to, work on a copy and end in one commit. */

static void commit(MwEditor *self, const MwLayout *layout) {
  MwLevel level = *mw_view_get_level(self);
  level.layout = *layout;
  mw_canvas_set_layout(self->canvas, layout, MW_NO_CELLS);
  mw_workspace_edit(mw_view_get_workspace(self), &level, NULL);
}

static void show_draft(MwEditor *self, MwForm *form) {
  if (form == self->open_form)
    mw_canvas_set_layout(self->canvas, mw_form_get_layout(form), mw_form_get_cells(form));
}

static void close_form(MwEditor *self) {
  MwForm *form = g_steal_pointer(&self->open_form);
  if (!form)
    return;
  mw_form_close(form);
  const MwLayout *layout = mw_form_get_layout(form);
  MwItem edited = mw_layout_content(layout, mw_form_get_subject(form));
  if (mw_thing_is(layout->things, edited.thing, MW_TICKS) && MW_IS_COUNTDOWN_FORM(form))
    mw_palette_set_layers(self->palette, edited.layers);
  commit(self, layout);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static MwForm *form_of(MwEditor *self, MwFormKind kind) {
  if (!self->forms[kind]) {
    self->forms[kind] = mw_form_new(kind);
    gtk_widget_set_parent(GTK_WIDGET(self->forms[kind]), GTK_WIDGET(self));
    mw_listen(self->forms[kind], "changed", show_draft, self);
    mw_listen(self->forms[kind], "closed", close_form, self);
  }
  return self->forms[kind];
}

static void open_form(MwEditor *self, const MwStroke *stroke) {
  GdkRectangle area = mw_canvas_get_cell_area(self->canvas, stroke->subject);
  graphene_rect_t canvas;
  if (gtk_widget_compute_bounds(GTK_WIDGET(self->canvas), GTK_WIDGET(self), &canvas)) {
    area.x += (int)canvas.origin.x;
    area.y += (int)canvas.origin.y;
  }
  self->open_form = form_of(self, stroke->form);
  mw_form_open(self->open_form, &stroke->layout, stroke->subject, &area);
}

static void on_stroked(MwEditor *self, const MwStroke *stroke) {
  if (stroke->complaint)
    mw_window_show_toast(MW_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                         mw_toast_new(_(stroke->complaint)));
  else if (stroke->form != MW_FORM_NONE)
    open_form(self, stroke);
  else
    commit(self, &stroke->layout);
}

static void flush(MwEditor *self) {
  mw_canvas_finish_stroke(self->canvas);
  close_form(self);
}

/* Following the workspace */

/* Whatever the user does to the level is preceded by a flush. A draft that is still open here is of
 * a level that is no more. */
static void show_level(MwView *view) {
  MwEditor *self = MW_EDITOR(view);
  MwForm *stale = g_steal_pointer(&self->open_form);
  if (stale)
    mw_form_close(stale);
  const MwLevel *level = mw_view_get_level(self);
  if (!level)
    return;
  mw_canvas_set_layout(self->canvas, &level->layout, MW_NO_CELLS);
  mw_palette_follow(self->palette, level->layout.things);
  show_caption(self);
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
}

void mw_editor_take(MwEditor *self, MwThing thing) {
  mw_palette_follow(self->palette, mw_document_get_pack(mw_view_get_document(self))->things);
  mw_palette_choose(self->palette, mw_hand_offer(mw_palette_get_hand(self->palette),
                                                 mw_item_swatch(mw_item(thing))));
}

static gboolean mw_editor_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MW_EDITOR(widget)->canvas));
}

static void mw_editor_dispose(GObject *object) {
  MwEditor *self = MW_EDITOR(object);
  self->open_form = NULL;
  for (MwFormKind kind = 0; kind < MW_N_FORMS; kind++)
    if (self->forms[kind])
      gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->forms[kind])));
  g_clear_object(&self->actions);
  g_clear_object(&self->workspace_signals);
  G_OBJECT_CLASS(mw_editor_parent_class)->dispose(object);
}

static void mw_editor_class_init(MwEditorClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_editor_dispose;
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_editor_grab_focus;
  MW_VIEW_CLASS(klass)->document_replaced = show_new_document;
  MW_VIEW_CLASS(klass)->level_changed = show_level;
  MW_VIEW_CLASS(klass)->marks_changed = show_marks;
  g_type_ensure(MW_TYPE_CANVAS);
  g_type_ensure(MW_TYPE_HEAT_LEGEND);
  g_type_ensure(MW_TYPE_HEAT_VIEW);
  g_type_ensure(MW_TYPE_PALETTE);
  mw_class_set_template(klass, "editor");
  mw_class_bind_child(klass, MwEditor, canvas);
  mw_class_bind_child(klass, MwEditor, palette);
  mw_class_bind_child(klass, MwEditor, hint);
  mw_class_bind_child(klass, MwEditor, caption);
  mw_class_bind_callback(klass, on_stroked);
  mw_class_bind_callback(klass, on_picked);
  mw_class_bind_callback(klass, on_chosen);
  mw_class_bind_callback(klass, show_tool);
  mw_class_bind_callback(klass, on_hovered);
}

static void add_digit_keys(MwEditor *self) {
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_MANAGED);
  for (int digit = 1; digit <= 9; digit++)
    gtk_shortcut_controller_add_shortcut(
        keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_0 + digit, 0),
                               gtk_callback_action_new(on_digit, GINT_TO_POINTER(digit), NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
}

static void mw_editor_init(MwEditor *self) {
  static const GActionEntry entries[] = {{"tool", NULL, "s", "'brush'", on_tool_changed}};
  self->tool = &mw_brush;
  self->workspace_signals =
      mw_signal_group_new(MW_TYPE_WORKSPACE, "flush", G_CALLBACK(flush), self);
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "editor", G_ACTION_GROUP(self->actions));
  gtk_widget_init_template(GTK_WIDGET(self));
  add_digit_keys(self);
}

#include "app/editor/keys.h"

static const struct {
  const char *keys, *action;
} shortcuts[] = {
    {"b", "desk.tool::brush"},
    {"f", "desk.tool::fill"},
    {"p", "desk.tool::rectangle"},
    {"l", "desk.tool::line"},
    {"e", "desk.tool::eraser"},
    {"i", "desk.tool::picker"},
    {"r", "desk.tool::select"},
    {"m", "desk.next-symmetry"},
    {"v", "desk.preview"},
    {"n", "desk.reroll"},
    {"x", "desk.flip::left-right"},
    {"y", "desk.flip::top-bottom"},
    {"z", "desk.rotate::right"},
    {"<Shift>z", "desk.rotate::left"},
    {"Escape", "desk.escape"},
    {"Delete|KP_Delete|BackSpace", "desk.delete"},
    {"<Control>a", "desk.select-all"},
    {"<Control>x", "board.cut"},
    {"<Control>c", "board.copy"},
    {"<Control>v", "board.paste"},
    {"<Control><Shift>Up", "desk.insert-row::above"},
    {"<Control><Shift>Down", "desk.insert-row::below"},
    {"<Control><Shift>Left", "desk.insert-column::left"},
    {"<Control><Shift>Right", "desk.insert-column::right"},
    {"<Control>Delete", "desk.delete-line::row"},
    {"<Control><Shift>Delete", "desk.delete-line::column"},
    {"<Control>plus|<Control>equal|<Control>KP_Add", "editor.zoom(1)"},
    {"<Control>minus|<Control>KP_Subtract", "editor.zoom(-1)"},
    {"<Control>0|<Control>KP_0", "editor.fit"},
    {"comma", "editor.step-entry(-1)"},
    {"period", "editor.step-entry(1)"},
    {"Page_Up", "editor.turn-page(-1)"},
    {"Page_Down", "editor.turn-page(1)"},
    {"g", "editor.go-to-board"},
    {"Menu|<Shift>F10", "editor.board-menu"},
};

gboolean mw_is_typing(GtkWidget *widget) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
}

/* A field passes on the keys that it has no use for, and a slip there must not delete a column. */
static gboolean unless_typing(GtkWidget *editor, GVariant *target, gpointer action) {
  return !mw_is_typing(editor) && gtk_shortcut_action_activate(action, 0, editor, target);
}

static void add(GtkShortcutController *controller, GtkShortcutTrigger *trigger,
                const char *action) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_action_parse_detailed_name(action, &name, &target, NULL);
  GtkShortcut *shortcut = gtk_shortcut_new(
      trigger, gtk_callback_action_new(unless_typing, gtk_named_action_new(name), g_object_unref));
  gtk_shortcut_set_arguments(shortcut, target);
  gtk_shortcut_controller_add_shortcut(controller, shortcut);
}

GtkEventController *mw_editor_keys_new(void) {
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_MANAGED);
  for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    add(controller, gtk_shortcut_trigger_parse_string(shortcuts[i].keys), shortcuts[i].action);
  for (int digit = 1; digit <= 9; digit++) {
    g_autofree char *action = g_strdup_printf("editor.set-layers(%d)", digit);
    add(controller, gtk_keyval_trigger_new(GDK_KEY_0 + digit, 0), action);
  }
  return GTK_EVENT_CONTROLLER(controller);
}

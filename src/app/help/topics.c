#include "app/help/topics.h"

#include "app/analysis/panel.h"
#include "app/boilerplate.h"
#include "app/curve/curve-view.h"
#include "app/details/details-form.h"
#include "app/details/inspector.h"
#include "app/editor/editor.h"
#include "app/export/dialog.h"
#include "app/files/welcome.h"
#include "app/help/help-window.h"
#include "app/help/manual.h"
#include "app/map/map-window.h"
#include "app/pack/pack-view.h"
#include "app/player/player.h"
#include "app/things/thing-dialog.h"
#include "app/tuning/dialog.h"
#include "app/tutorial/section.h"

const MwHelpTopic mw_help_topics[] = {
    {mw_export_dialog_get_type, "import-export.md#exporting"},
    {mw_thing_dialog_get_type, "own-things.md"},
    {mw_tuning_dialog_get_type, "tuning.md"},
    {mw_map_window_get_type, "playing-a-pack.md"},
    {mw_welcome_get_type, "first-level.md"},
    {mw_curve_view_get_type, "curve.md", .needs_focus = TRUE},
    {mw_inspector_get_type, "details.md", .needs_focus = TRUE},
    {mw_pack_view_get_type, "pack-view.md"},
    {mw_player_get_type, "playing.md"},
    {mw_tutorial_section_get_type, "tutorials.md", .needs_focus = TRUE},
    {mw_details_form_get_type, "details.md"},
    {mw_analysis_panel_get_type, "analysis.md"},
    {mw_editor_get_type, "editor.md"},
    {NULL, MW_MANUAL_CONTENTS},
};

static gboolean shows(GtkWidget *widget, GType type) {
  if (!gtk_widget_get_mapped(widget))
    return FALSE;
  gboolean found = G_OBJECT_TYPE(widget) == type;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = shows(child, type);
  return found;
}

static gboolean applies(const MwHelpTopic *topic, GtkWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(window);
  return topic->needs_focus ? focus && gtk_widget_get_ancestor(focus, topic->get_type())
                            : shows(GTK_WIDGET(window), topic->get_type());
}

/* A dialog without a page of its own has that of the window behind it. */
static const char *address_for(GtkWindow *window) {
  const MwHelpTopic *topic = mw_help_topics;
  while (topic->get_type && !applies(topic, window))
    topic++;
  GtkWindow *parent = gtk_window_get_transient_for(window);
  return !topic->get_type && parent ? address_for(parent) : topic->address;
}

static void open_manual(GtkWindow *window) {
  mw_help_window_present(GTK_APPLICATION(g_application_get_default()), address_for(window));
}

/* The application's own keys and actions do not reach dialogs. */
static void equip(GtkWidget *window) {
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) open = g_simple_action_new("open", NULL);
  mw_listen(open, "activate", open_manual, window);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(open));
  gtk_widget_insert_action_group(window, "manual", G_ACTION_GROUP(actions));

  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F1, 0), gtk_named_action_new("manual.open")));
  gtk_widget_add_controller(window, keys);
}

static void on_windows_changed(GtkApplication *application, guint position, guint removed,
                               guint added, GListModel *windows) {
  for (guint i = position; i < position + added; i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
    equip(window);
  }
}

void mw_offer_help(GtkApplication *application) {
  mw_listen(gtk_window_get_toplevels(), "items-changed", on_windows_changed, application);
}

#include "app/things/thing-actions.h"

#include "app/things/thing-dialog.h"
#include "pack/things/recipes.h"

#include <glib/gi18n.h>

#define LISTED "listed-things"

/* A submenu makes the whole menu as wide as itself. */
enum { LONGEST_LABEL = 20 };

static const MwThings *things_of(MwWorkspace *workspace) {
  MwDocument *document = mw_workspace_get_document(workspace);
  return document ? mw_document_get_pack(document)->things : &mw_built_ins;
}

static void present(MwWindow *window, MwThing thing) {
  mw_workspace_flush(mw_window_get_workspace(window));
  mw_thing_dialog_present(GTK_WINDOW(window), mw_window_get_workspace(window), thing);
}

static void on_new(GSimpleAction *action, GVariant *unused, gpointer window) {
  present(window, MW_NOTHING);
}

static void on_edit(GSimpleAction *action, GVariant *parameter, gpointer window) {
  int thing = g_variant_get_int32(parameter);
  if (thing >= MW_N_BUILT_INS && thing < things_of(mw_window_get_workspace(window))->count)
    present(window, thing);
}

static void update_enabled(MwWindow *window) {
  const MwThings *things = things_of(mw_window_get_workspace(window));
  mw_action_set_enabled(window, "new-thing",
                        mw_window_get_document(window) && mw_check_room_for_thing(things, NULL));
}

/* In a menu, a single underscore would mark a mnemonic. */
static char *label_for(const char *name) {
  GString *label = g_string_new(name);
  if (g_utf8_strlen(name, -1) > LONGEST_LABEL) {
    g_string_truncate(label, g_utf8_offset_to_pointer(name, LONGEST_LABEL - 1) - name);
    g_string_append(label, "…");
  }
  g_string_replace(label, "_", "__", 0);
  return g_string_free(label, FALSE);
}

static GMenuModel *list_things(const MwThings *things) {
  GMenu *list = g_menu_new();
  MW_FOR_EACH_OWN_THING(thing, things) {
    g_autofree char *label = label_for(mw_thing(things, thing)->name);
    g_autofree char *action = g_strdup_printf("win.edit-thing(%d)", thing);
    g_menu_append(list, label, action);
  }
  return G_MENU_MODEL(list);
}

static void update_menu(GMenu *menu, MwWorkspace *workspace) {
  const MwThings *things = things_of(workspace);
  if (things == g_object_get_data(G_OBJECT(menu), LISTED))
    return;
  g_object_set_data(G_OBJECT(menu), LISTED, (gpointer)things);
  g_autoptr(GMenuModel) list = list_things(things);
  g_menu_remove_all(menu);
  g_menu_append(menu, _("New Thin_g…"), "win.new-thing");
  if (g_menu_model_get_n_items(list) > 0)
    g_menu_append_submenu(menu, _("E_dit a Thing"), list);
}

void mw_thing_actions_add(MwWindow *window, GMenu *menu) {
  static const GActionEntry entries[] = {{"new-thing", on_new}, {"edit-thing", on_edit, "i"}};
  MwWorkspace *workspace = mw_window_get_workspace(window);
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
  mw_listen(workspace, "document-changed", update_enabled, window);
  mw_listen(workspace, "document-changed", update_menu, menu);
  update_enabled(window);
  update_menu(menu, workspace);
}

#include "app/levels/level-actions.h"

#include "app/boilerplate.h"

#include <glib/gi18n.h>

enum { NEW_LEVEL_SIZE = 9, NEW_LEVEL_MOVES = 20, NEW_LEVEL_SCORE = 20000 };

static MwSheet *append_level(MwDocument *document) {
  guint position = g_list_model_get_n_items(G_LIST_MODEL(document));
  MwLevel level;
  mw_level_init(&level, NEW_LEVEL_SIZE, NEW_LEVEL_SIZE);
  level.limit.amount = NEW_LEVEL_MOVES;
  level.goals[level.n_goals++] = mw_score_goal(NEW_LEVEL_SCORE);
  g_autofree char *name = g_strdup_printf(_("Level %u"), position + 1);
  return mw_document_add(document, position, &level, name);
}

MwDocument *mw_new_document(void) {
  /* The first level comes from a scratch document, so that adding it is no step to undo. */
  g_autoptr(MwDocument) scratch = mw_document_new(mw_pack_new(""), NULL, FALSE);
  MwPack *pack = mw_pack_new(_("Untitled Pack"));
  mw_pack_adopt(pack, mw_sheet_get_entry(append_level(scratch)));
  return mw_document_new(pack, NULL, FALSE);
}

/* Every action first commits what is half typed, so that it goes to the level it was typed for. */
static MwDocument *flushed_document(MwWorkspace *workspace) {
  mw_workspace_flush(workspace);
  return mw_workspace_get_document(workspace);
}

static guint position_in_view(MwWorkspace *workspace) {
  return mw_document_find(mw_workspace_get_document(workspace), mw_workspace_get_sheet(workspace));
}

static void on_undo(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  mw_document_undo(flushed_document(workspace));
}

static void on_redo(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  mw_document_redo(flushed_document(workspace));
}

static void on_add(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  mw_workspace_select(workspace, append_level(flushed_document(workspace)));
}

static void on_duplicate(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  MwDocument *document = flushed_document(workspace);
  mw_workspace_select(workspace,
                      mw_document_duplicate(document, mw_workspace_get_sheet(workspace)));
}

static void on_delete(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  mw_document_delete(flushed_document(workspace), mw_workspace_get_sheet(workspace));
}

/* The level so many places from the one in view, or NULL. */
static MwSheet *get_neighbor(MwWorkspace *workspace, int offset) {
  if (!mw_workspace_get_sheet(workspace))
    return NULL;
  return g_list_model_get_item(G_LIST_MODEL(mw_workspace_get_document(workspace)),
                               position_in_view(workspace) + offset);
}

static void on_move(GSimpleAction *action, GVariant *offset, gpointer workspace) {
  g_autoptr(MwSheet) neighbor = get_neighbor(workspace, g_variant_get_int32(offset));
  MwDocument *document = flushed_document(workspace);
  if (neighbor)
    mw_document_move(document, mw_workspace_get_sheet(workspace),
                     mw_document_find(document, neighbor));
}

static void on_step(GSimpleAction *action, GVariant *offset, gpointer workspace) {
  g_autoptr(MwSheet) neighbor = get_neighbor(workspace, g_variant_get_int32(offset));
  if (neighbor)
    mw_workspace_select(workspace, neighbor);
}

static void update_enabled(GActionMap *actions, MwWorkspace *workspace) {
  MwDocument *document = mw_workspace_get_document(workspace);
  guint n_levels = document ? g_list_model_get_n_items(G_LIST_MODEL(document)) : 0;
  mw_action_set_enabled(actions, "undo", document && mw_document_can_undo(document));
  mw_action_set_enabled(actions, "redo", document && mw_document_can_redo(document));
  mw_action_set_enabled(actions, "add", document != NULL);
  mw_action_set_enabled(actions, "duplicate", n_levels > 0);
  mw_action_set_enabled(actions, "delete", n_levels > 0);
  mw_action_set_enabled(actions, "move", n_levels > 1);
  mw_action_set_enabled(actions, "step", n_levels > 1);
}

GSimpleActionGroup *mw_level_actions_new(MwWorkspace *workspace) {
  static const GActionEntry entries[] = {
      {"undo", on_undo},           {"redo", on_redo},     {"add", on_add},
      {"duplicate", on_duplicate}, {"delete", on_delete}, {"move", on_move, "i"},
      {"step", on_step, "i"},
  };
  GSimpleActionGroup *actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), workspace);
  mw_listen(workspace, "document-changed", update_enabled, actions);
  update_enabled(G_ACTION_MAP(actions), workspace);
  return actions;
}

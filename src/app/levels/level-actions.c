#include "app/levels/level-actions.h"

#include "app/boilerplate.h"
#include "app/templates/templates.h"

#include <glib/gi18n.h>

MwDocument *mw_new_document(void) {
  /* The first level comes from a scratch document, so that adding it is no step to undo. */
  g_autoptr(MwDocument) scratch = mw_document_new(mw_pack_new(""), NULL, FALSE);
  MwPack *pack = mw_pack_new(_("Untitled Pack"));
  MwLevel level;
  mw_template_fill_last_used(&level);
  mw_pack_adopt(pack, mw_sheet_get_entry(mw_document_append(scratch, &level)));
  return mw_document_new(pack, NULL, FALSE);
}

/* Every action first commits what is half typed, so that it goes to the level it was typed for. */
static MwDocument *flushed_document(MwWorkspace *workspace) {
  mw_workspace_flush(workspace);
  return mw_workspace_get_document(workspace);
}

static void on_undo(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  mw_document_undo(flushed_document(workspace));
}

static void on_redo(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  mw_document_redo(flushed_document(workspace));
}

static void on_add(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  MwLevel level;
  mw_template_fill_last_used(&level);
  mw_workspace_select(workspace, mw_document_append(flushed_document(workspace), &level));
}

static void on_duplicate(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  MwDocument *document = flushed_document(workspace);
  g_autoptr(GPtrArray) copies =
      mw_document_duplicate(document, mw_workspace_get_selection(workspace));
  mw_workspace_select_many(workspace, copies);
}

static void on_delete(GSimpleAction *action, GVariant *unused, gpointer workspace) {
  MwDocument *document = flushed_document(workspace);
  mw_document_delete(document, mw_workspace_get_selection(workspace));
}

static void on_move(GSimpleAction *action, GVariant *offset, gpointer workspace) {
  MwDocument *document = flushed_document(workspace);
  const GPtrArray *selection = mw_workspace_get_selection(workspace);
  int position = (int)mw_document_find(document, selection->pdata[0]) + g_variant_get_int32(offset);
  mw_document_move(document, selection, MAX(position, 0));
}

static void on_step(GSimpleAction *action, GVariant *offset, gpointer workspace) {
  MwDocument *document = mw_workspace_get_document(workspace);
  guint position = mw_document_find(document, mw_workspace_get_sheet(workspace));
  MwSheet *neighbor = mw_document_get_sheet(document, position + g_variant_get_int32(offset));
  if (neighbor)
    mw_workspace_select(workspace, neighbor);
}

static void update_enabled(GActionMap *actions, MwWorkspace *workspace) {
  MwDocument *document = mw_workspace_get_document(workspace);
  guint n_levels = document ? mw_document_count_levels(document) : 0;
  guint n_selected = mw_workspace_get_selection(workspace)->len;
  mw_action_set_enabled(actions, "undo", document && mw_document_can_undo(document));
  mw_action_set_enabled(actions, "redo", document && mw_document_can_redo(document));
  mw_action_set_enabled(actions, "add", document && n_levels < MW_MAX_LEVELS);
  mw_action_set_enabled(actions, "duplicate",
                        n_selected > 0 && n_levels + n_selected <= MW_MAX_LEVELS);
  mw_action_set_enabled(actions, "delete", n_selected > 0);
  mw_action_set_enabled(actions, "move", n_selected > 0 && n_selected < n_levels);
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
  mw_listen(workspace, "selection-changed", update_enabled, actions);
  update_enabled(G_ACTION_MAP(actions), workspace);
  return actions;
}

#include "app/pack/selection-actions.h"

#include "app/files/dialogs.h"
#include "app/pack/listing.h"
#include "app/pack/menus.h"
#include "app/pack/transfer.h"

#include <glib/gi18n.h>

static void on_open(GSimpleAction *action, GVariant *unused, gpointer window) {
  gtk_widget_activate_action(window, "view.show", "s", "edit");
}

static void on_cut(GSimpleAction *action, GVariant *unused, gpointer window) {
  mw_cut_levels(window);
}

static void on_copy(GSimpleAction *action, GVariant *unused, gpointer window) {
  mw_copy_levels(window);
}

static void on_paste(GSimpleAction *action, GVariant *unused, gpointer window) {
  mw_paste_levels(window);
}

static void on_delete(GSimpleAction *action, GVariant *unused, gpointer window) {
  mw_delete_levels(window);
}

static void on_select_all(GSimpleAction *action, GVariant *unused, gpointer window) {
  MwWorkspace *workspace = mw_window_get_workspace(window);
  mw_workspace_flush(workspace);
  mw_workspace_select_many(workspace, mw_listing_get_rows(mw_listing_of(workspace)));
}

static void on_select_none(GSimpleAction *action, GVariant *unused, gpointer window) {
  g_autoptr(GPtrArray) none = g_ptr_array_new();
  mw_workspace_select_many(mw_window_get_workspace(window), none);
}

/* The window may have closed since the menu was filled. */
static void on_copy_to(GSimpleAction *action, GVariant *id, gpointer window) {
  GtkWindow *other = gtk_application_get_window_by_id(gtk_window_get_application(window),
                                                      g_variant_get_uint32(id));
  if (other || g_variant_get_uint32(id) == 0)
    mw_copy_levels_to(window, MW_WINDOW(other));
}

void mw_list_other_packs(GMenu *menu, MwWindow *window) {
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
  g_menu_remove_all(menu);
  for (GList *link = gtk_application_get_windows(application); link; link = link->next)
    if (link->data != window && MW_IS_WINDOW(link->data) && mw_window_get_document(link->data))
      mw_menu_add_choice(menu, mw_window_get_pack_title(link->data), "levels.copy-to",
                         g_variant_new_uint32(gtk_application_window_get_id(link->data)));
}

static void on_position_chosen(MwWorkspace *workspace, const char *response,
                               AdwMessageDialog *dialog) {
  GtkSpinButton *number = GTK_SPIN_BUTTON(adw_message_dialog_get_extra_child(dialog));
  gtk_spin_button_update(number);
  mw_document_move(mw_workspace_get_document(workspace), mw_workspace_get_selection(workspace),
                   gtk_spin_button_get_value_as_int(number) - 1);
}

static GtkWidget *new_position_field(guint position, guint last) {
  GtkWidget *number = gtk_spin_button_new_with_range(1, last, 1);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(number), position + 1);
  gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(number))), TRUE);
  gtk_widget_set_halign(number, GTK_ALIGN_CENTER);
  mw_widget_set_label(number, _("Position"));
  return number;
}

static void on_move_to(GSimpleAction *action, GVariant *unused, gpointer window) {
  MwWorkspace *workspace = mw_window_get_workspace(window);
  MwDocument *document = mw_window_get_document(window);
  mw_workspace_flush(workspace);
  const GPtrArray *selection = mw_workspace_get_selection(workspace);
  guint count = selection->len, last = mw_document_count_levels(document) - count + 1;
  g_autofree char *body =
      count == 1 ? g_strdup_printf(_("The level’s new number, from 1 to %u."), last)
                 : g_strdup_printf(_("The new number of the first selected level, from 1 to %u. "
                                     "The others follow it."),
                                   last);
  AdwMessageDialog *dialog = mw_question_new(window, _("Move to Position"), body);
  GtkWidget *number = new_position_field(mw_document_find(document, selection->pdata[0]), last);
  mw_question_add(dialog, "move", _("_Move"), ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "move");
  adw_message_dialog_set_extra_child(dialog, number);
  mw_listen(dialog, "response::move", on_position_chosen, workspace);
  mw_listen(workspace, "selection-changed", gtk_window_close, dialog);
  gtk_window_present(GTK_WINDOW(dialog));
  gtk_widget_grab_focus(number);
}

static void update_enabled(GActionMap *actions, MwWorkspace *workspace) {
  static const char *const need_a_selection[] = {"open", "cut", "copy", "delete", "copy-to"};
  guint count = mw_workspace_get_selection(workspace)->len;
  for (size_t i = 0; i < G_N_ELEMENTS(need_a_selection); i++)
    mw_action_set_enabled(actions, need_a_selection[i], count > 0);
  mw_action_set_enabled(actions, "move-to",
                        count > 0 &&
                            count < mw_document_count_levels(mw_workspace_get_document(workspace)));
}

void mw_selection_actions_add(GtkWidget *widget, MwWindow *window) {
  static const GActionEntry entries[] = {
      {"open", on_open},
      {"cut", on_cut},
      {"copy", on_copy},
      {"paste", on_paste},
      {"delete", on_delete},
      {"select-all", on_select_all},
      {"select-none", on_select_none},
      {"move-to", on_move_to},
      {"copy-to", on_copy_to, "u"},
  };
  MwWorkspace *workspace = mw_window_get_workspace(window);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), window);
  mw_listen(workspace, "document-changed", update_enabled, actions);
  mw_listen(workspace, "selection-changed", update_enabled, actions);
  update_enabled(G_ACTION_MAP(actions), workspace);
  gtk_widget_insert_action_group(widget, "levels", G_ACTION_GROUP(actions));
}

#include "app/pack/overview.h"

#include "app/pack/listing.h"
#include "app/widgets/icon.h"

#include <glib/gi18n.h>

enum { ICON_SIZE = 24, MOST_HEIGHT = 460, NAME_CHARACTERS = 30 };

static GtkWidget *new_label(const char *text) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                      PANGO_ELLIPSIZE_END, "max-width-chars", NAME_CHARACTERS, NULL);
}

static GtkWidget *new_icon(const MwThings *things, MwMechanic mechanic) {
  GtkWidget *icon = mw_icon_new(ICON_SIZE);
  if (mw_mechanic_is_fixture(mechanic))
    mw_icon_show_fixture(MW_ICON(icon), mw_mechanic_fixture(mechanic));
  else
    mw_icon_show_thing(MW_ICON(icon), things, mechanic);
  return icon;
}

static void close_popover(GtkWidget *button) {
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
}

static GtkWidget *new_button(const char *text, const char *tooltip) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", new_label(text), "has-frame", FALSE,
                                   "tooltip-text", tooltip, NULL);
  mw_widget_set_label(button, tooltip);
  g_signal_connect_after(button, "clicked", G_CALLBACK(close_popover), NULL);
  return button;
}

static void go_to_level(MwWorkspace *workspace, GObject *button) {
  mw_workspace_select(workspace, g_object_get_data(button, "sheet"));
}

static GtkWidget *new_first_button(MwWorkspace *workspace, const char *mechanic, guint position) {
  MwSheet *sheet = mw_document_get_sheet(mw_workspace_get_document(workspace), position);
  g_autofree char *text =
      g_strdup_printf("%u. %s", position + 1, mw_entry_title(mw_sheet_get_entry(sheet)));
  g_autofree char *tooltip =
      g_strdup_printf(_("Go to level %u, the first with “%s”"), position + 1, mechanic);
  GtkWidget *button = new_button(text, tooltip);
  g_object_set_data_full(G_OBJECT(button), "sheet", g_object_ref(sheet), g_object_unref);
  mw_listen(button, "clicked", go_to_level, workspace);
  return button;
}

static GtkWidget *new_users_button(MwMechanic mechanic, const char *label, guint count) {
  g_autofree char *text = g_strdup_printf(ngettext("%u level", "%u levels", count), count);
  g_autofree char *tooltip = g_strdup_printf(
      ngettext("Show the %u level with “%s”", "Show the %u levels with “%s”", count), count, label);
  GtkWidget *button = new_button(text, tooltip);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", mechanic);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "listing.mechanic");
  return button;
}

static void add_row(GtkGrid *grid, int row, MwWorkspace *workspace, MwMechanic mechanic) {
  const MwMechanicIndex *index = mw_listing_get_mechanics(mw_listing_of(workspace));
  const MwThings *things = mw_document_get_pack(mw_workspace_get_document(workspace))->things;
  const char *label = mw_mechanic_label(things, mechanic);
  GtkWidget *fields[] = {new_icon(things, mechanic), new_label(label),
                         new_first_button(workspace, label, index->first[mechanic]),
                         new_users_button(mechanic, label, index->n_users[mechanic])};
  for (size_t column = 0; column < G_N_ELEMENTS(fields); column++)
    gtk_grid_attach(grid, fields[column], (int)column, row, 1, 1);
}

static void add_headings(GtkGrid *grid) {
  const char *headings[] = {_("Mechanic"), _("First appears in"), _("Used by")};
  for (size_t i = 0; i < G_N_ELEMENTS(headings); i++) {
    GtkWidget *heading = new_label(headings[i]);
    gtk_widget_set_css_classes(heading, (const char *[]){"caption-heading", "dim-label", NULL});
    gtk_grid_attach(grid, heading, (int)i + 1, 0, 1, 1);
  }
}

static MwMechanic find_earliest(const MwMechanicIndex *index, MwMechanicSet among) {
  MwMechanic earliest = mw_mechanic_after(among, MW_NO_MECHANIC);
  MW_FOR_EACH_MECHANIC(mechanic, among) {
    if (index->first[mechanic] < index->first[earliest])
      earliest = mechanic;
  }
  return earliest;
}

static GtkWidget *new_table(MwWorkspace *workspace, const MwMechanicIndex *index) {
  GtkGrid *grid = GTK_GRID(gtk_grid_new());
  add_headings(grid);
  int row = 1;
  for (MwMechanicSet left = index->used; mw_mechanics_count(left) > 0; row++) {
    MwMechanic mechanic = find_earliest(index, left);
    add_row(grid, row, workspace, mechanic);
    mw_mechanics_remove(&left, mechanic);
  }
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "propagate-natural-width", TRUE, "propagate-natural-height",
                      TRUE, "max-content-height", MOST_HEIGHT, NULL);
}

GtkWidget *mw_mechanics_overview_new(MwWorkspace *workspace) {
  const MwMechanicIndex *index = mw_listing_get_mechanics(mw_listing_of(workspace));
  GtkWidget *content = mw_mechanics_count(index->used) > 0
                           ? new_table(workspace, index)
                           : gtk_label_new(_("So far the levels have only plain pieces."));
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", content, NULL);
  gtk_widget_add_css_class(popover, "mechanics");
  return popover;
}

#include "app/editor/board-menu.h"

#include "app/boilerplate.h"

#include <glib/gi18n.h>

static GMenuModel *section_of(GtkBuilder *builder, const char *id) {
  return G_MENU_MODEL(gtk_builder_get_object(builder, id));
}

static void add_line(GMenu *menu, GtkBuilder *builder, MwAxis axis, int line) {
  g_autofree char *title = g_strdup_printf(axis == MW_ROWS ? _("Row %d") : _("Column %d"), line);
  g_menu_append_section(menu, title, section_of(builder, axis == MW_ROWS ? "row" : "column"));
}

GMenuModel *mw_line_menu_new(MwAxis axis, int line) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(MW_UI("board-menu"));
  GMenu *menu = g_menu_new();
  add_line(menu, builder, axis, line);
  return G_MENU_MODEL(menu);
}

GMenuModel *mw_board_menu_new(MwCell cursor) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(MW_UI("board-menu"));
  GMenu *menu = g_menu_new();
  g_menu_append_section(menu, NULL, section_of(builder, "clipboard"));
  g_menu_append_section(menu, NULL, section_of(builder, "turns"));
  add_line(menu, builder, MW_ROWS, mw_row(cursor));
  add_line(menu, builder, MW_COLUMNS, mw_col(cursor));
  return G_MENU_MODEL(menu);
}

#include "app/pack/listing-menus.h"

#include "app/pack/listing-actions.h"
#include "app/pack/menus.h"

#include <glib/gi18n.h>

/* The menu owns it. */
static GMenu *add_submenu(GMenu *menu, const char *label) {
  g_autoptr(GMenu) submenu = g_menu_new();
  g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
  return submenu;
}

static void add_last_section(GMenu *menu, const char *label, const char *action) {
  g_autoptr(GMenu) section = g_menu_new();
  g_menu_append(section, label, action);
  g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

static void add_verdicts(GMenu *menu) {
  for (MwVerdictFilter verdict = 0; verdict < MW_N_VERDICT_FILTERS; verdict++)
    mw_menu_add_choice(menu, mw_verdict_filter_label(verdict), "listing.verdict",
                       g_variant_new_int32(verdict));
}

static void add_statuses(GMenu *menu) {
  mw_menu_add_choice(menu, _("Any Status"), "listing.status", g_variant_new_int32(MW_ANY_STATUS));
  for (MwWorkStatus status = 0; status < MW_N_STATUSES; status++)
    mw_menu_add_choice(menu, mw_status_filter_label(status), "listing.status",
                       g_variant_new_int32(status));
}

static void add_tags(GMenu *menu, const MwPack *pack) {
  /* A longer menu is slow to open and to read, and the search finds any tag. */
  enum { MOST_TAGS = 200 };
  g_autoptr(GPtrArray) tags = mw_list_pack_tags(pack);
  mw_menu_add_choice(menu, _("Any Tag"), "listing.tag", g_variant_new_string(""));
  for (guint i = 0; i < MIN(tags->len, MOST_TAGS); i++)
    mw_menu_add_choice(menu, tags->pdata[i], "listing.tag", g_variant_new_string(tags->pdata[i]));
}

static void add_mechanics(GMenu *menu, const MwThings *things, MwMechanicSet used) {
  mw_menu_add_choice(menu, _("Any Mechanic"), "listing.mechanic",
                     g_variant_new_int32(MW_NO_MECHANIC));
  MW_FOR_EACH_MECHANIC(mechanic, used) {
    mw_menu_add_choice(menu, mw_mechanic_label(things, mechanic), "listing.mechanic",
                       g_variant_new_int32(mechanic));
  }
}

GMenuModel *mw_filter_menu_new(MwListing *listing, const MwPack *pack) {
  GMenu *menu = g_menu_new();
  add_verdicts(add_submenu(menu, _("_Verdict")));
  add_statuses(add_submenu(menu, _("_Status")));
  add_tags(add_submenu(menu, _("_Tag")), pack);
  add_mechanics(add_submenu(menu, _("_Mechanic")), pack->things,
                mw_listing_get_mechanics(listing)->used);
  g_menu_append(menu, _("Overrides the _Defaults"), "listing.overrides");
  if (pack->curve)
    g_menu_append(menu, _("_Off the Target Curve"), "listing.off-curve");
  add_last_section(menu, _("Show _All Levels"), "listing.clear");
  return G_MENU_MODEL(menu);
}

GMenuModel *mw_sort_menu_new(void) {
  GMenu *menu = g_menu_new();
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    mw_menu_add_choice(menu, mw_column_label(column), "listing.sort", g_variant_new_int32(column));
  add_last_section(menu, _("_Reversed"), "listing.descending");
  return G_MENU_MODEL(menu);
}

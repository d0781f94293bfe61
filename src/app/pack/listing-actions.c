#include "app/pack/listing-actions.h"

#include "app/boilerplate.h"
#include "app/pack/menus.h"

#include <glib/gi18n.h>

static void on_verdict(GSimpleAction *action, GVariant *verdict, gpointer listing) {
  mw_listing_get_filter(listing)->verdict = g_variant_get_int32(verdict);
  mw_listing_arrange(listing);
}

static void on_status(GSimpleAction *action, GVariant *status, gpointer listing) {
  MwFilter *filter = mw_listing_get_filter(listing);
  filter->has_status = g_variant_get_int32(status) != MW_ANY_STATUS;
  filter->status = filter->has_status ? g_variant_get_int32(status) : MW_NO_STATUS;
  mw_listing_arrange(listing);
}

static void on_tag(GSimpleAction *action, GVariant *tag, gpointer listing) {
  const char *text = g_variant_get_string(tag, NULL);
  MwFilter *filter = mw_listing_get_filter(listing);
  g_free(filter->tag);
  filter->tag = *text ? g_strdup(text) : NULL;
  mw_listing_arrange(listing);
}

static void on_mechanic(GSimpleAction *action, GVariant *mechanic, gpointer listing) {
  mw_listing_get_filter(listing)->mechanic = g_variant_get_int32(mechanic);
  mw_listing_arrange(listing);
}

static void on_off_curve(GSimpleAction *action, GVariant *is_off, gpointer listing) {
  mw_listing_get_filter(listing)->is_off = g_variant_get_boolean(is_off);
  mw_listing_arrange(listing);
}

static void on_overrides(GSimpleAction *action, GVariant *overrides, gpointer listing) {
  mw_listing_get_filter(listing)->overrides = g_variant_get_boolean(overrides);
  mw_listing_arrange(listing);
}

static void on_sort(GSimpleAction *action, GVariant *column, gpointer listing) {
  mw_listing_set_sort(listing, (MwSort){g_variant_get_int32(column)});
}

static void on_descending(GSimpleAction *action, GVariant *is_descending, gpointer listing) {
  mw_listing_set_sort(
      listing, (MwSort){mw_listing_get_sort(listing).column, g_variant_get_boolean(is_descending)});
}

static void on_clear(GSimpleAction *action, GVariant *unused, gpointer listing) {
  mw_listing_clear_filter(listing);
}

static void on_arrange(GSimpleAction *action, GVariant *unused, gpointer listing) {
  mw_listing_arrange(listing);
}

static void set_state(GActionMap *actions, const char *name, GVariant *state) {
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), state);
}

static void update_states(GActionMap *actions, MwListing *listing) {
  const MwFilter *filter = mw_listing_get_filter(listing);
  MwSort sort = mw_listing_get_sort(listing);
  set_state(actions, "verdict", g_variant_new_int32(filter->verdict));
  set_state(actions, "status",
            g_variant_new_int32(filter->has_status ? (int)filter->status : MW_ANY_STATUS));
  set_state(actions, "tag", g_variant_new_string(filter->tag ? filter->tag : ""));
  set_state(actions, "mechanic", g_variant_new_int32(filter->mechanic));
  set_state(actions, "off-curve", g_variant_new_boolean(filter->is_off));
  set_state(actions, "overrides", g_variant_new_boolean(filter->overrides));
  set_state(actions, "sort", g_variant_new_int32(sort.column));
  set_state(actions, "descending", g_variant_new_boolean(sort.is_descending));
  mw_action_set_enabled(actions, "clear", mw_filter_is_set(filter));
}

void mw_listing_actions_add(GtkWidget *widget, MwListing *listing) {
  static const GActionEntry entries[] = {
      {"verdict", NULL, "i", "0", on_verdict},
      {"status", NULL, "i", "-1", on_status},
      {"tag", NULL, "s", "''", on_tag},
      {"mechanic", NULL, "i", "0", on_mechanic},
      {"off-curve", NULL, NULL, "false", on_off_curve},
      {"overrides", NULL, NULL, "false", on_overrides},
      {"sort", NULL, "i", "0", on_sort},
      {"descending", NULL, NULL, "false", on_descending},
      {"clear", on_clear},
      {"arrange", on_arrange},
  };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), listing);
  mw_listen(listing, "arranged", update_states, actions);
  gtk_widget_insert_action_group(widget, "listing", G_ACTION_GROUP(actions));
}

/* The menus */

const char *mw_status_filter_label(MwWorkStatus status) {
  return status == MW_NO_STATUS ? _("Without a Status") : mw_work_status_label(status);
}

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

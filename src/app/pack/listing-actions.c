#include "app/pack/listing-actions.h"

#include "app/boilerplate.h"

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

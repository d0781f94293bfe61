#include "pack/pack-file.h"

#include "pack/settings.h"
#include "pack/tutorial-keys.h"

/* More goals than this get a line each. */
enum { GOALS_ON_ONE_LINE = 2 };

/* The settings of a level, or the defaults of a pack. */
typedef struct {
  const MwSettings *values;
  MwSettingsMask stated;
  JsonObject *unknown;
} Settings;

static gboolean has_group(const Settings *settings, MwGroup group) {
  return (settings->stated & mw_group_mask(group)) != 0 ||
         (!mw_groups[group].whole && mw_unknown_at(settings->unknown, mw_groups[group].key));
}

static void print_group(MwPrinter *printer, const Settings *settings, MwGroup group) {
  const MwGroupInfo *info = &mw_groups[group];
  mw_print_object(printer, info->key, MW_ONE_LINE);
  for (int index = info->first; index < info->end; index++) {
    gboolean needed = info->whole ? mw_setting_get(settings->values, index) != 0
                                  : (settings->stated & mw_setting_bit(index)) != 0;
    if (needed)
      mw_setting_print(printer, mw_setting(index).key, index, settings->values);
  }
  mw_close_place(printer, settings->unknown, info->key);
}

static void print_settings(MwPrinter *printer, const Settings *settings) {
  for (MwGroup group = 0; group < MW_N_GROUPS; group++)
    if (has_group(settings, group))
      print_group(printer, settings, group);
}

static void print_defaults(MwPrinter *printer, const MwPack *pack) {
  MwSettings built_in = mw_default_settings();
  MwSettingsMask stated = pack->stated | mw_settings_overrides(&pack->defaults, &built_in);
  Settings defaults = {&pack->defaults, stated, pack->unknown};
  gboolean needed = mw_unknown_at(pack->unknown, "defaults") != NULL;
  for (MwGroup group = 0; group < MW_N_GROUPS; group++)
    needed |= has_group(&defaults, group);
  if (!needed)
    return;
  mw_print_object(printer, "defaults", MW_LINE_EACH);
  print_settings(printer, &defaults);
  mw_close_place(printer, pack->unknown, "defaults");
}

static void print_limit(MwPrinter *printer, const MwEntry *entry) {
  MwLimit limit = entry->level.limit;
  mw_print_object(printer, "limit", MW_ONE_LINE);
  mw_print_string(printer, "kind", mw_limit_kind_name(limit.kind));
  if (limit.kind != MW_LIMIT_NONE)
    mw_print_int(printer, "amount", limit.amount);
  mw_close_place(printer, entry->unknown, "limit");
}

static void print_goals(MwPrinter *printer, const MwEntry *entry) {
  const MwLevel *level = &entry->level;
  mw_print_array(printer, "goals", level->n_goals > GOALS_ON_ONE_LINE ? MW_LINE_EACH : MW_ONE_LINE);
  for (int i = 0; i < level->n_goals; i++) {
    const MwGoal *goal = &level->goals[i];
    mw_print_object(printer, NULL, MW_ONE_LINE);
    mw_print_string(printer, "kind", mw_goal_kind_name(goal->kind));
    if (goal->kind == MW_GOAL_COLLECT)
      mw_print_string(printer, "what", mw_goal_what(level->layout.things, goal));
    if (goal->amount != MW_ALL)
      mw_print_int(printer, "amount", goal->amount);
    mw_close_place(printer, entry->unknown, mw_goal_place(level, i).text);
  }
  mw_print_close(printer);
}

static void print_entry(MwPrinter *printer, const MwPack *pack, const MwEntry *entry) {
  const MwLevel *level = &entry->level;
  MwSettingsMask stated = mw_pack_find_overrides(pack, entry);
  mw_print_object(printer, NULL, MW_LINE_EACH);
  mw_print_string(printer, "id", entry->id);
  mw_print_texts(printer, entry, TRUE);
  if (level->seed != MW_NO_SEED)
    mw_print_int(printer, "seed", level->seed);
  print_limit(printer, entry);
  print_settings(printer, &(Settings){&level->settings, stated, entry->unknown});
  if (level->n_goals > 0)
    print_goals(printer, entry);
  if (mw_level_has_stars(level))
    mw_print_stars(printer, level);
  mw_print_rows(printer, &level->layout);
  mw_print_fixtures(printer, &mw_pack_dialect, &level->layout, entry->unknown);
  mw_print_tutorial(printer, &entry->tutorial);
  if (entry->properties && json_object_get_size(entry->properties) > 0) {
    mw_print_object(printer, "properties", MW_LINE_EACH);
    mw_print_members(printer, entry->properties);
    mw_print_close(printer);
  }
  mw_close_place(printer, entry->unknown, MW_TOP_PLACE);
}

GBytes *mw_pack_print(const MwPack *pack) {
  return mw_pack_print_for(pack, NULL);
}

GBytes *mw_pack_print_for(const MwPack *pack, GFile *file) {
  MwPrinter printer = mw_printer_begin();
  if (pack->schema)
    mw_print_string(&printer, "$schema", pack->schema);
  mw_print_header(&printer, MW_PACK_HEADER);
  mw_print_string(&printer, "name", pack->name);
  mw_print_theme_link(&printer, &pack->theme, file);
  print_defaults(&printer, pack);
  mw_print_target_bot(&printer, pack->target_bot);
  mw_print_curve(&printer, pack->curve, pack->unknown);
  mw_print_own_things(&printer, pack->things, pack->unknown);
  mw_print_members(&printer, mw_unknown_at(pack->unknown, MW_TOP_PLACE));
  mw_print_array(&printer, "levels", MW_LINE_EACH);
  for (guint i = 0; i < pack->entries->len; i++)
    print_entry(&printer, pack, mw_pack_entry(pack, i));
  mw_print_close(&printer);
  return mw_printer_finish(&printer);
}

#include "pack/settings.h"

#include <glib/gi18n.h>

#define INDEX(member) ((int)(offsetof(MwSettings, member) / sizeof(int)))
#define SPAN(member)                                                                               \
  INDEX(member), INDEX(member) + G_SIZEOF_MEMBER(MwSettings, member) / sizeof(int)

#define NUMBER(member, key, export_key, max)                                                       \
  [INDEX(member)] = {key, export_key, MW_SETTING_NUMBER, max}
#define SWITCH(member, key) [INDEX(member)] = {key, key, MW_SETTING_SWITCH, TRUE}
#define CHOICE(member, key, words)                                                                 \
  [INDEX(member)] = {key, key, MW_SETTING_CHOICE, G_N_ELEMENTS(words) - 1, words}

enum { N_SETTINGS = sizeof(MwSettings) / sizeof(int), ALL_PERCENT = 100 };

/* mw_group_mask() needs one bit past the last setting. */
G_STATIC_ASSERT(N_SETTINGS < sizeof(MwSettingsMask) * CHAR_BIT);

static const char *const matches[] = {[MW_MATCH_LINES] = "lines", [MW_MATCH_REGIONS] = "regions"};
static const char *const blasts[] = {
    [MW_WRAPPED_TWICE] = "twice", [MW_WRAPPED_ONCE] = "once", [MW_WRAPPED_CROSS] = "cross"};
static const char *const refills[] = {
    [MW_REFILL_RANDOM] = "random", [MW_REFILL_CALM] = "calm", [MW_REFILL_NONE] = "none"};
static const char *const deadlocks[] = {
    [MW_DEADLOCK_SHUFFLE] = "shuffle", [MW_DEADLOCK_END] = "end"};
static const char *const bonuses[] = {[MW_BONUS_POINTS] = "points", [MW_BONUS_STRIPES] = "stripes"};

/* The weights and the boosters have no rows here: the engine names those. */
static const MwSetting table[N_SETTINGS] = {
    CHOICE(rules.match, "match", matches),
    SWITCH(rules.squares, "squares"),
    SWITCH(rules.specials, "specials"),
    CHOICE(rules.wrapped, "wrapped", blasts),
    SWITCH(rules.diagonal, "diagonal"),
    CHOICE(rules.refill, "refill", refills),
    CHOICE(rules.deadlock, "deadlock", deadlocks),
    CHOICE(rules.bonus, "bonus", bonuses),
    SWITCH(rules.multiplier, "multiplier"),
    /* An export's keys are C# identifiers, and "base" is a keyword there. */
    NUMBER(scoring.base, "base", "basePoints", G_MAXINT32),
    NUMBER(scoring.extra, "extra", "extraPoints", G_MAXINT32),
    NUMBER(scoring.blast, "blast", "blastPoints", G_MAXINT32),
    NUMBER(scoring.layer, "layer", "layerPoints", G_MAXINT32),
    NUMBER(scoring.bonus, "bonus", "bonusPoints", G_MAXINT32),
    NUMBER(special_chance.striped, "striped", "striped", ALL_PERCENT),
    NUMBER(special_chance.wrapped, "wrapped", "wrapped", ALL_PERCENT),
};

const MwGroupInfo mw_groups[MW_N_GROUPS] = {
    [MW_GROUP_COLORS] = {"colors", SPAN(weights), .whole = TRUE},
    [MW_GROUP_SPECIAL_CHANCE] = {"specialChance", SPAN(special_chance), .whole = TRUE,
                                 .max_total = ALL_PERCENT},
    [MW_GROUP_RULES] = {"rules", SPAN(rules)},
    [MW_GROUP_SCORING] = {"scoring", SPAN(scoring)},
    [MW_GROUP_BOOSTERS] = {"boosters", SPAN(boosters)},
};

static gboolean is_in(MwGroup group, int index) {
  return index >= mw_groups[group].first && index < mw_groups[group].end;
}

static MwSetting number(const char *key, int max) {
  return (MwSetting){key, key, MW_SETTING_NUMBER, max};
}

MwSetting mw_setting(int index) {
  if (is_in(MW_GROUP_COLORS, index))
    return number(mw_color_info(index - INDEX(weights))->name, MW_MAX_WEIGHT);
  if (is_in(MW_GROUP_BOOSTERS, index))
    return number(mw_booster_info(index - INDEX(boosters))->name, MW_MAX_BOOSTERS);
  return table[index];
}

int mw_setting_get(const MwSettings *settings, int index) {
  return G_STRUCT_MEMBER(int, settings, index * sizeof(int));
}

void mw_setting_set(MwSettings *settings, int index, int value) {
  G_STRUCT_MEMBER(int, settings, index * sizeof(int)) = value;
}

MwSettingsMask mw_group_mask(MwGroup group) {
  return mw_setting_bit(mw_groups[group].end) - mw_setting_bit(mw_groups[group].first);
}

MwSettingsMask mw_settings_compare(const MwSettings *a, const MwSettings *b) {
  MwSettingsMask differences = 0;
  if (memcmp(a, b, sizeof *a) == 0)
    return differences;
  for (int index = 0; index < N_SETTINGS; index++)
    if (mw_setting_get(a, index) != mw_setting_get(b, index))
      differences |= mw_setting_bit(index);
  return differences;
}

MwSettingsMask mw_settings_widen(MwSettingsMask some) {
  for (MwGroup group = 0; group < MW_N_GROUPS; group++)
    if (mw_groups[group].whole && (some & mw_group_mask(group)))
      some |= mw_group_mask(group);
  return some;
}

MwSettingsMask mw_settings_overrides(const MwSettings *settings, const MwSettings *inherited) {
  return mw_settings_widen(mw_settings_compare(settings, inherited));
}

void mw_settings_take(MwSettings *settings, MwSettingsMask some, const MwSettings *from) {
  for (int index = 0; index < N_SETTINGS; index++)
    if (some & mw_setting_bit(index))
      mw_setting_set(settings, index, mw_setting_get(from, index));
}

static int read_value(MwField field, MwSetting setting) {
  if (setting.type == MW_SETTING_CHOICE)
    return mw_field_choice(field, setting.choices, setting.max + 1);
  if (setting.type == MW_SETTING_SWITCH)
    return mw_field_bool(field);
  return mw_field_int(field, 0, setting.max);
}

void mw_setting_read(MwField field, int index, MwSettings *settings) {
  mw_setting_set(settings, index, read_value(field, mw_setting(index)));
}

void mw_setting_print(MwPrinter *printer, const char *key, int index, const MwSettings *settings) {
  MwSetting setting = mw_setting(index);
  int value = mw_setting_get(settings, index);
  if (setting.type == MW_SETTING_CHOICE)
    mw_print_string(printer, key, setting.choices[value]);
  else if (setting.type == MW_SETTING_SWITCH)
    mw_print_bool(printer, key, value);
  else
    mw_print_int(printer, key, value);
}

void mw_group_check_total(MwField field, MwGroup group, const MwSettings *settings) {
  const MwGroupInfo *info = &mw_groups[group];
  if (info->max_total == 0)
    return;
  int total = 0;
  for (int index = info->first; index < info->end; index++)
    total += mw_setting_get(settings, index);
  if (total > info->max_total)
    mw_field_fail(field, _("These add up to %d, but the most is %d."), total, info->max_total);
}

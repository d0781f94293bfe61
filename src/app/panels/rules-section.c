#include "app/panels/revealing.h"
#include "app/panels/sections.h"
#include "app/panels/setting-group.h"
#include "app/panels/setting-row.h"

struct _MwRulesSection {
  MwSection parent_instance;
  MwSettingGroup *rules, *boosters, *special_chance, *scoring;
};

G_DEFINE_FINAL_TYPE(MwRulesSection, mw_rules_section, MW_TYPE_SECTION)

/* Each drop-down lists its choices in the order of their enum. */
static const MwBinding bindings[] = {
    MW_BINDING("match", settings.rules.match),
    MW_BINDING("squares", settings.rules.squares),
    MW_BINDING("specials", settings.rules.specials),
    MW_BINDING("wrapped", settings.rules.wrapped),
    MW_BINDING("diagonal", settings.rules.diagonal),
    MW_BINDING("refill", settings.rules.refill),
    MW_BINDING("deadlock", settings.rules.deadlock),
    MW_BINDING("bonus_rule", settings.rules.bonus),
    MW_BINDING("hammer", settings.boosters[MW_BOOSTER_HAMMER]),
    MW_BINDING("free_swap", settings.boosters[MW_BOOSTER_FREE_SWAP]),
    MW_BINDING("start_striped", settings.boosters[MW_BOOSTER_STRIPED]),
    MW_BINDING("start_wrapped", settings.boosters[MW_BOOSTER_WRAPPED]),
    MW_BINDING("start_fish", settings.boosters[MW_BOOSTER_FISH]),
    MW_BINDING("start_color_bomb", settings.boosters[MW_BOOSTER_COLOR_BOMB]),
    MW_BINDING("striped_chance", settings.special_chance.striped),
    MW_BINDING("wrapped_chance", settings.special_chance.wrapped),
    MW_BINDING("base", settings.scoring.base),
    MW_BINDING("extra", settings.scoring.extra),
    MW_BINDING("blast", settings.scoring.blast),
    MW_BINDING("layer", settings.scoring.layer),
    MW_BINDING("bonus", settings.scoring.bonus),
    MW_BINDING("multiplier", settings.rules.multiplier),
    {NULL},
};

static MwSettingRow *row_of(MwSection *section, const MwBinding *binding) {
  GtkWidget *control = mw_section_get_control(section, binding->id);
  return MW_SETTING_ROW(gtk_widget_get_ancestor(control, MW_TYPE_SETTING_ROW));
}

/* Returns the group's defaults, a line for each that is overridden. */
static char *show_rows(MwSection *section, MwSettingGroup *group, const MwOverrides *overrides,
                       MwSettingsMask *settings) {
  GString *defaults = g_string_new(NULL);
  for (const MwBinding *binding = bindings; binding->id; binding++) {
    MwSettingRow *row = row_of(section, binding);
    if (!gtk_widget_is_ancestor(GTK_WIDGET(row), GTK_WIDGET(group)))
      continue;
    int index = mw_setting_at(binding->offset);
    *settings |= mw_setting_bit(index);
    mw_setting_row_show(row, overrides, index);
    if (overrides->overridden & mw_setting_bit(index))
      mw_setting_row_describe(row, mw_setting_get(&overrides->defaults, index), defaults);
  }
  return g_string_free(defaults, FALSE);
}

static void show(MwSection *section, const MwLevel *level) {
  MwRulesSection *self = MW_RULES_SECTION(section);
  g_autoptr(MwOverrides) overrides = mw_section_find_overrides(self);
  MwSettingGroup *groups[] = {self->rules, self->boosters, self->special_chance, self->scoring};
  for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
    MwSettingsMask settings = 0;
    g_autofree char *defaults = show_rows(section, groups[i], overrides, &settings);
    mw_setting_group_show(groups[i], overrides, settings, defaults);
  }
  /* Among many levels, some may have lines although the one shown has not. */
  gtk_widget_set_sensitive(mw_section_get_control(section, "squares"),
                           level->settings.rules.match == MW_MATCH_LINES ||
                               overrides->mixed & mw_setting_bit(mw_setting_at(
                                                      offsetof(MwLevel, settings.rules.match))));
}

static void edit(MwSection *section, GtkWidget *control, MwLevel *level) {
  MwSpecialChance *chance = &level->settings.special_chance;
  gboolean is_striped = control == mw_section_get_control(section, "striped_chance");
  mw_special_chance_fit(chance, is_striped ? &chance->striped : &chance->wrapped);
}

static void mw_rules_section_class_init(MwRulesSectionClass *klass) {
  MW_SECTION_CLASS(klass)->show = show;
  MW_SECTION_CLASS(klass)->edit = edit;
  mw_ensure_types(MW_TYPE_SETTING_GROUP, MW_TYPE_SETTING_ROW);
  mw_class_set_template(klass, "rules-section");
  mw_class_bind_child(klass, MwRulesSection, rules);
  mw_class_bind_child(klass, MwRulesSection, boosters);
  mw_class_bind_child(klass, MwRulesSection, special_chance);
  mw_class_bind_child(klass, MwRulesSection, scoring);
  mw_section_class_bind(klass, bindings);
}

static void mw_rules_section_init(MwRulesSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const MwBinding *binding = bindings; binding->id; binding++)
    mw_widget_shows_setting(row_of(MW_SECTION(self), binding), mw_setting_at(binding->offset));
}

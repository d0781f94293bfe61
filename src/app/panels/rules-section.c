#include "app/panels/sections.h"

struct _MwRulesSection {
  MwSection parent_instance;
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

static void show(MwSection *section, const MwLevel *level) {
  gtk_widget_set_sensitive(mw_section_get_control(section, "squares"),
                           level->settings.rules.match == MW_MATCH_LINES);
}

/* The two chances share 100%: raising one pushes the other down. */
static void edit(MwSection *section, GtkWidget *control, MwLevel *level) {
  MwSpecialChance *chance = &level->settings.special_chance;
  if (chance->striped != mw_view_get_level(section)->settings.special_chance.striped)
    chance->wrapped = MIN(chance->wrapped, 100 - chance->striped);
  else
    chance->striped = MIN(chance->striped, 100 - chance->wrapped);
}

static void mw_rules_section_class_init(MwRulesSectionClass *klass) {
  MW_SECTION_CLASS(klass)->show = show;
  MW_SECTION_CLASS(klass)->edit = edit;
  mw_class_set_template(klass, "rules-section");
  mw_section_class_bind(klass, bindings);
}

static void mw_rules_section_init(MwRulesSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/panels/color-row.h"
#include "app/panels/revealing.h"
#include "app/panels/sections.h"
#include "app/panels/setting-group.h"

#include <glib/gi18n.h>

struct _MwColorsSection {
  MwSection parent_instance;
  MwSettingGroup *group;
  GtkBox *list;
  MwColorRow *rows[MW_N_COLORS];
};

G_DEFINE_FINAL_TYPE(MwColorsSection, mw_colors_section, MW_TYPE_SECTION)

static char *describe(const int weights[MW_N_COLORS]) {
  GString *lines = g_string_new(NULL);
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    g_autofree char *weight = g_strdup_printf("%d", weights[color]);
    if (weights[color] > 0)
      mw_append_default(lines, _(mw_color_info(color)->label), weight);
  }
  return g_string_free(lines, FALSE);
}

static void show(MwSection *section, const MwLevel *level) {
  MwColorsSection *self = MW_COLORS_SECTION(section);
  g_autoptr(MwOverrides) overrides = mw_section_find_overrides(self);
  MwSettingsMask all = mw_group_mask(MW_GROUP_COLORS);
  MwSettingsMask mixed = mw_settings_to_mark_mixed(self, overrides) & all;
  int total = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    total += level->settings.weights[color];
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    mw_color_row_show(self->rows[color], level->settings.weights[color], mixed ? 0 : total,
                      (mixed & mw_setting_bit(mw_groups[MW_GROUP_COLORS].first + color)) != 0);
  g_autofree char *defaults = describe(overrides->defaults.weights);
  mw_setting_group_show(self->group, overrides, all, defaults);
}

static void edit(MwSection *section, GtkWidget *control, MwLevel *level) {
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (gtk_widget_is_ancestor(control, GTK_WIDGET(MW_COLORS_SECTION(section)->rows[color])))
      level->settings.weights[color] = mw_control_get(control);
}

static void mw_colors_section_class_init(MwColorsSectionClass *klass) {
  MW_SECTION_CLASS(klass)->show = show;
  MW_SECTION_CLASS(klass)->edit = edit;
  g_type_ensure(MW_TYPE_SETTING_GROUP);
  mw_class_set_template(klass, "colors-section");
  mw_class_bind_child(klass, MwColorsSection, group);
  mw_class_bind_child(klass, MwColorsSection, list);
}

static void mw_colors_section_init(MwColorsSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    self->rows[color] = mw_color_row_new(color);
    mw_widget_shows_setting(self->rows[color], mw_groups[MW_GROUP_COLORS].first + (int)color);
    gtk_box_append(self->list, GTK_WIDGET(self->rows[color]));
  }
}

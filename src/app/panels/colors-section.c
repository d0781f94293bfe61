#include "app/panels/color-row.h"
#include "app/panels/sections.h"

struct _MwColorsSection {
  MwSection parent_instance;
  GtkBox *list;
  MwColorRow *rows[MW_N_COLORS];
};

G_DEFINE_FINAL_TYPE(MwColorsSection, mw_colors_section, MW_TYPE_SECTION)

static void show(MwSection *section, const MwLevel *level) {
  int total = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    total += level->settings.weights[color];
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    mw_color_row_show(MW_COLORS_SECTION(section)->rows[color], level->settings.weights[color],
                      total);
}

static void edit(MwSection *section, GtkWidget *control, MwLevel *level) {
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (gtk_widget_is_ancestor(control, GTK_WIDGET(MW_COLORS_SECTION(section)->rows[color])))
      level->settings.weights[color] = mw_control_get(control);
}

static void mw_colors_section_class_init(MwColorsSectionClass *klass) {
  MW_SECTION_CLASS(klass)->show = show;
  MW_SECTION_CLASS(klass)->edit = edit;
  mw_class_set_template(klass, "colors-section");
  mw_class_bind_child(klass, MwColorsSection, list);
}

static void mw_colors_section_init(MwColorsSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    self->rows[color] = mw_color_row_new(color);
    gtk_box_append(self->list, GTK_WIDGET(self->rows[color]));
  }
}

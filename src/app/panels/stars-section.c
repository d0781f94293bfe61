#include "app/panels/revealing.h"
#include "app/panels/sections.h"
#include "app/panels/usual.h"
#include "app/widgets/icon.h"

struct _MwStarsSection {
  MwSection parent_instance;
  GtkWidget *enabled, *thresholds;
};

G_DEFINE_FINAL_TYPE(MwStarsSection, mw_stars_section, MW_TYPE_SECTION)

static const MwBinding bindings[] = {
    MW_BINDING("one_star", stars[0]),
    MW_BINDING("two_stars", stars[1]),
    MW_BINDING("three_stars", stars[2]),
    {NULL},
};

static void show(MwSection *section, const MwLevel *level) {
  MwStarsSection *self = MW_STARS_SECTION(section);
  mw_control_set(self->enabled, mw_level_has_stars(level));
  gtk_widget_set_visible(self->thresholds, mw_level_has_stars(level));
}

/* A start to adjust from: the score goal or a round number, and then half as much again for each.
 */
static void set_usual_stars(MwLevel *level) {
  int first = MW_USUAL_SCORE;
  for (int i = 0; i < level->n_goals; i++)
    if (level->goals[i].kind == MW_GOAL_SCORE)
      first = CLAMP(level->goals[i].amount, 2, G_MAXINT / 2);
  for (int star = 0; star < MW_N_STARS; star++)
    level->stars[star] = first + star * (first / 2);
}

/* The threshold that was changed pushes the others out of its way. Each control's own range leaves
 * them room. */
static void keep_rising(int stars[MW_N_STARS], const int before[MW_N_STARS]) {
  int changed = 0;
  while (changed < MW_N_STARS - 1 && stars[changed] == before[changed])
    changed++;
  for (int star = changed + 1; star < MW_N_STARS; star++)
    stars[star] = MAX(stars[star], stars[star - 1] + 1);
  for (int star = changed - 1; star >= 0; star--)
    stars[star] = MIN(stars[star], stars[star + 1] - 1);
}

static void edit(MwSection *section, GtkWidget *control, MwLevel *level) {
  MwStarsSection *self = MW_STARS_SECTION(section);
  if (!mw_control_get(self->enabled))
    memset(level->stars, 0, sizeof level->stars);
  else if (control == self->enabled)
    set_usual_stars(level);
  else
    keep_rising(level->stars, mw_view_get_level(self)->stars);
}

static void mw_stars_section_class_init(MwStarsSectionClass *klass) {
  MW_SECTION_CLASS(klass)->show = show;
  MW_SECTION_CLASS(klass)->edit = edit;
  g_type_ensure(MW_TYPE_ICON);
  mw_class_set_template(klass, "stars-section");
  mw_class_bind_child(klass, MwStarsSection, enabled);
  mw_class_bind_child(klass, MwStarsSection, thresholds);
  mw_section_class_bind(klass, bindings);
}

static void mw_stars_section_init(MwStarsSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_widget_shows_aspects(self, MW_ASPECT_STARS);
}

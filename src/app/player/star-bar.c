#include "app/player/star-bar.h"

#include "app/player/meter-bar.h"
#include "app/player/stars.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

enum { STAR_SIZE = 28, LONG_SCORE = 100000 };

/* Each star has a stretch of its own, so that close scores do not put one on top of another. */
struct _MwStarBar {
  GtkGrid parent_instance;
  MwMeterBar *stretches[MW_N_STARS];
  GtkWidget *stars[MW_N_STARS];
  GtkLabel *marks[MW_N_STARS];
  int scores[MW_N_STARS];
};

G_DEFINE_FINAL_TYPE(MwStarBar, mw_star_bar, GTK_TYPE_GRID)

void mw_star_bar_prepare(MwStarBar *self, const MwLevel *level) {
  gtk_widget_set_visible(GTK_WIDGET(self), mw_level_has_stars(level));
  for (int star = 0; star < MW_N_STARS; star++) {
    self->scores[star] = level->stars[star];
    g_autofree char *points = mw_describe_number(level->stars[star]);
    g_autofree char *brief = mw_describe_number_briefly(level->stars[star]);
    gtk_label_set_text(self->marks[star], level->stars[star] < LONG_SCORE ? points : brief);
    /* Translators: %s is a number of points. */
    g_autofree char *tooltip = g_strdup_printf(_("A star at %s"), points);
    gtk_widget_set_tooltip_text(self->stars[star], tooltip);
    mw_widget_set_label(self->stars[star], tooltip);
  }
}

void mw_star_bar_show(MwStarBar *self, gint64 score, gboolean has_won) {
  for (int star = 0; star < MW_N_STARS; star++) {
    int from = star > 0 ? self->scores[star - 1] : 0, to = self->scores[star];
    double way = (double)(score - from) / MAX(to - from, 1);
    gboolean is_earned = score >= to || (has_won && star == 0);
    mw_meter_bar_set_fraction(self->stretches[star], is_earned ? 1 : MAX(way, 0));
    mw_star_set_earned(self->stars[star], is_earned, 0);
  }
}

static void mw_star_bar_class_init(MwStarBarClass *klass) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "starbar");
}

static void mw_star_bar_init(MwStarBar *self) {
  gtk_grid_set_column_homogeneous(GTK_GRID(self), TRUE);
  for (int star = 0; star < MW_N_STARS; star++) {
    self->stretches[star] =
        g_object_new(MW_TYPE_METER_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    self->stars[star] = mw_star_new(STAR_SIZE);
    self->marks[star] =
        g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "width-request", STAR_SIZE, NULL);
    GtkBox *leg = g_object_new(GTK_TYPE_BOX, NULL);
    gtk_box_append(leg, GTK_WIDGET(self->stretches[star]));
    gtk_box_append(leg, self->stars[star]);
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(leg), star, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(self->marks[star]), star, 1, 1, 1);
  }
}

#include "app/curve/legend.h"

#include "app/widgets/chart-area.h"

#include <glib/gi18n.h>

static const MwStanding standings[] = {MW_STANDING_TOO_EASY, MW_STANDING_TOO_HARD,
                                       MW_STANDING_IMPOSSIBLE, MW_STANDING_UNMEASURED};

static char *describe(MwStanding standing, guint count) {
  if (standing == MW_STANDING_TOO_EASY)
    return g_strdup_printf(ngettext("%u too easy", "%u too easy", count), count);
  if (standing == MW_STANDING_TOO_HARD)
    return g_strdup_printf(ngettext("%u too hard", "%u too hard", count), count);
  if (standing == MW_STANDING_IMPOSSIBLE)
    return g_strdup_printf(ngettext("%u impossible", "%u impossible", count), count);
  return g_strdup_printf(ngettext("%u not measured", "%u not measured", count), count);
}

static void show_counts(GtkWidget *box, MwCurveModel *model) {
  GtkWidget *key = gtk_widget_get_first_child(box);
  for (size_t i = 0; key; i++, key = gtk_widget_get_next_sibling(key)) {
    guint count = mw_curve_model_count(model, standings[i]);
    g_autofree char *text = describe(standings[i], count);
    mw_label_printf(GTK_LABEL(gtk_widget_get_last_child(key)), "%s", text);
    gtk_widget_set_visible(key, count > 0);
  }
}

static void draw_shape(gpointer standing, const MwChart *chart) {
  mw_draw_standing(chart, GPOINTER_TO_INT(standing));
}

void mw_curve_legend_fill(GtkBox *box, MwCurveModel *model) {
  for (size_t i = 0; i < G_N_ELEMENTS(standings); i++) {
    g_autoptr(GtkBuilder) key = gtk_builder_new_from_resource(MW_UI("curve-key"));
    g_signal_connect_swapped(gtk_builder_get_object(key, "shape"), "draw", G_CALLBACK(draw_shape),
                             GINT_TO_POINTER(standings[i]));
    gtk_box_append(box, GTK_WIDGET(gtk_builder_get_object(key, "key")));
  }
  mw_listen(model, "changed", show_counts, box);
}

#include "app/curve/legend.h"

#include "app/widgets/chart-area.h"

#include <glib/gi18n.h>

static const MwRating ratings[] = {MW_RATING_TOO_EASY, MW_RATING_TOO_HARD, MW_RATING_IMPOSSIBLE,
                                   MW_RATING_UNMEASURED};

static char *describe(MwRating rating, guint count) {
  if (rating == MW_RATING_TOO_EASY)
    return g_strdup_printf(ngettext("%u too easy", "%u too easy", count), count);
  if (rating == MW_RATING_TOO_HARD)
    return g_strdup_printf(ngettext("%u too hard", "%u too hard", count), count);
  if (rating == MW_RATING_IMPOSSIBLE)
    return g_strdup_printf(ngettext("%u impossible", "%u impossible", count), count);
  return g_strdup_printf(ngettext("%u not measured", "%u not measured", count), count);
}

static void show_counts(GtkWidget *box, MwCurveModel *model) {
  GtkWidget *key = gtk_widget_get_first_child(box);
  for (size_t i = 0; key; i++, key = gtk_widget_get_next_sibling(key)) {
    guint count = mw_curve_model_count(model, ratings[i]);
    g_autofree char *text = describe(ratings[i], count);
    mw_label_printf(GTK_LABEL(gtk_widget_get_last_child(key)), "%s", text);
    gtk_widget_set_visible(key, count > 0);
  }
}

static void draw_shape(gpointer rating, const MwChart *chart) {
  mw_draw_rating(chart, GPOINTER_TO_INT(rating));
}

void mw_curve_legend_fill(GtkBox *box, MwCurveModel *model) {
  for (size_t i = 0; i < G_N_ELEMENTS(ratings); i++) {
    g_autoptr(GtkBuilder) key = gtk_builder_new_from_resource(MW_UI("curve-key"));
    g_signal_connect_swapped(gtk_builder_get_object(key, "shape"), "draw", G_CALLBACK(draw_shape),
                             GINT_TO_POINTER(ratings[i]));
    gtk_box_append(box, GTK_WIDGET(gtk_builder_get_object(key, "key")));
  }
  mw_listen(model, "changed", show_counts, box);
}

#include "app/map/star-total.h"

#include "app/widgets/describe.h"
#include "app/widgets/icon.h"

#include <glib/gi18n.h>

struct _MwStarTotal {
  GtkBox parent_instance;
  GtkLabel *star_count;
  GtkWidget *complete;
};

G_DEFINE_FINAL_TYPE(MwStarTotal, mw_star_total, GTK_TYPE_BOX)

void mw_star_total_show(MwStarTotal *self, const MwCampaign *campaign) {
  MwStarCount stars = mw_campaign_count_stars(campaign);
  g_autofree char *earned = mw_describe_number(stars.earned);
  g_autofree char *possible = mw_describe_number(stars.possible);
  g_autofree char *in_words = g_strdup_printf(_("Stars: %s of %s"), earned, possible);
  mw_label_printf(self->star_count, _("%s / %s"), earned, possible);
  mw_widget_set_label(GTK_WIDGET(self->star_count), in_words);
  gtk_widget_set_visible(self->complete, mw_campaign_is_complete(campaign));
}

static void mw_star_total_class_init(MwStarTotalClass *klass) {
  g_type_ensure(MW_TYPE_ICON);
  mw_class_set_template(klass, "star-total");
  mw_class_bind_child(klass, MwStarTotal, star_count);
  mw_class_bind_child(klass, MwStarTotal, complete);
}

static void mw_star_total_init(MwStarTotal *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

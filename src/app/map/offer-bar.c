#include "app/map/offer-bar.h"

#include "app/files/file-names.h"
#include "app/map/identity.h"

#include <glib/gi18n.h>

struct _MwOfferBar {
  GtkBox parent_instance;
  GtkLabel *question;
  MwProgress *progress;
};

G_DEFINE_FINAL_TYPE(MwOfferBar, mw_offer_bar, GTK_TYPE_BOX)

static void ask_about_file(MwOfferBar *self, const char *uri) {
  g_autoptr(GFile) file = g_file_new_for_uri(uri);
  g_autofree char *name = mw_file_display_name(file);
  g_autofree char *folder = mw_file_display_folder(file);
  mw_label_printf(self->question, _("Keep your stars from “%s”?"), name);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->question), folder);
}

void mw_offer_bar_show(MwOfferBar *self, MwProgress *progress) {
  const MwScorecard *offer = mw_progress_get_offer(progress);
  self->progress = progress;
  gtk_widget_set_visible(GTK_WIDGET(self), offer != NULL);
  if (!offer)
    return;
  if (g_str_equal(offer->pack_uri, MW_STARTER_PACK_URI)) {
    gtk_label_set_text(self->question, _("Keep your stars from the starter pack?"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->question), NULL);
  } else {
    ask_about_file(self, offer->pack_uri);
  }
}

static void on_accepted(MwOfferBar *self) {
  mw_progress_answer_offer(self->progress, TRUE);
}

static void on_declined(MwOfferBar *self) {
  mw_progress_answer_offer(self->progress, FALSE);
}

static void mw_offer_bar_class_init(MwOfferBarClass *klass) {
  mw_class_set_template(klass, "offer-bar");
  mw_class_bind_child(klass, MwOfferBar, question);
  mw_class_bind_callback(klass, on_accepted);
  mw_class_bind_callback(klass, on_declined);
}

static void mw_offer_bar_init(MwOfferBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

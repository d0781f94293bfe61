#include "app/files/file-bar.h"

#include "app/files/file-names.h"

#include <glib/gi18n.h>

struct _MwFileBar {
  MwView parent_instance;
  GtkInfoBar *news_bar, *trouble_bar;
  GtkLabel *news, *advice, *trouble;
  GtkWidget *reload, *save_again;
};

G_DEFINE_FINAL_TYPE(MwFileBar, mw_file_bar, MW_TYPE_VIEW)

static void show_news(MwView *view) {
  MwFileBar *self = MW_FILE_BAR(view);
  MwDocument *document = mw_view_get_document(self);
  MwFileNews news = mw_document_get_file_news(document);
  gtk_widget_set_visible(GTK_WIDGET(self->news_bar), news != MW_FILE_NO_NEWS);
  if (news == MW_FILE_NO_NEWS)
    return;
  g_autofree char *name = mw_file_display_name(mw_document_get_file(document));
  gboolean is_gone = news == MW_FILE_GONE;
  mw_label_printf(self->news,
                  is_gone ? _("“%s” was deleted or moved") : _("“%s” has changed on disk"), name);
  mw_label_printf(self->advice, "%s",
                  is_gone ? _("The pack is now only in this window.")
                  : mw_document_is_modified(document)
                      ? _("You have unsaved changes here too, which a reload would replace.")
                      : _("Reload to see the new version. Undo brings this one back."));
  gtk_widget_set_visible(self->reload, !is_gone);
  gtk_widget_set_visible(self->save_again, is_gone);
}

void mw_file_bar_show_trouble(MwFileBar *self, const char *cause) {
  gtk_label_set_text(self->trouble, cause ? cause : "");
  gtk_widget_set_visible(GTK_WIDGET(self->trouble_bar), cause != NULL);
}

static void mw_file_bar_class_init(MwFileBarClass *klass) {
  MW_VIEW_CLASS(klass)->document_changed = show_news;
  mw_class_set_template(klass, "file-bar");
  mw_class_bind_child(klass, MwFileBar, news_bar);
  mw_class_bind_child(klass, MwFileBar, news);
  mw_class_bind_child(klass, MwFileBar, advice);
  mw_class_bind_child(klass, MwFileBar, reload);
  mw_class_bind_child(klass, MwFileBar, save_again);
  mw_class_bind_child(klass, MwFileBar, trouble_bar);
  mw_class_bind_child(klass, MwFileBar, trouble);
  mw_class_bind_callback(klass, gtk_widget_hide);
}

static void mw_file_bar_init(MwFileBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

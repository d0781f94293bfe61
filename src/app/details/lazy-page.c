#include "app/details/lazy-page.h"

struct _MwLazyPage {
  MwView parent_instance;
  GType content_type;
};

G_DEFINE_FINAL_TYPE(MwLazyPage, mw_lazy_page, MW_TYPE_VIEW)

static void build(MwLazyPage *self) {
  GtkWidget *content = g_object_new(self->content_type, NULL);
  mw_views_attach(content, mw_view_get_workspace(self));
  /* The window follows the focus itself: see widgets/scrolling.h. */
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", FALSE, "child", content, NULL);
  adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "child", viewport, NULL));
}

static void mw_lazy_page_map(GtkWidget *widget) {
  if (!adw_bin_get_child(ADW_BIN(widget)))
    build(MW_LAZY_PAGE(widget));
  GTK_WIDGET_CLASS(mw_lazy_page_parent_class)->map(widget);
}

static void mw_lazy_page_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *property) {
  MW_LAZY_PAGE(object)->content_type = g_value_get_gtype(value);
}

static void mw_lazy_page_class_init(MwLazyPageClass *klass) {
  G_OBJECT_CLASS(klass)->set_property = mw_lazy_page_set_property;
  GTK_WIDGET_CLASS(klass)->map = mw_lazy_page_map;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_gtype("content-type", NULL, NULL, MW_TYPE_VIEW,
                                                     G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
}

static void mw_lazy_page_init(MwLazyPage *self) {
  gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

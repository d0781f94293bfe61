#include "app/lazy-view.h"

struct _MwLazyView {
  MwView parent_instance;
  GType content_type;
};

G_DEFINE_FINAL_TYPE(MwLazyView, mw_lazy_view, MW_TYPE_VIEW)

/* In the order in which a workspace tells of a new pack. */
static void tell_everything(MwView *view) {
  const MwViewClass *klass = MW_VIEW_GET_CLASS(view);
  void (*const handlers[])(MwView *) = {
      klass->document_replaced, klass->figures_changed, klass->level_changed,
      klass->report_changed,    klass->marks_changed,   klass->selection_changed,
      klass->document_changed,
  };
  for (size_t i = 0; i < G_N_ELEMENTS(handlers); i++)
    if (handlers[i])
      handlers[i](view);
}

static void catch_up(GtkWidget *widget) {
  if (MW_IS_VIEW(widget))
    tell_everything(MW_VIEW(widget));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    catch_up(child);
}

gpointer mw_lazy_view_get_content(MwLazyView *self) {
  GtkWidget *content = adw_bin_get_child(ADW_BIN(self));
  if (content)
    return content;
  content = g_object_new(self->content_type, NULL);
  mw_views_attach(content, mw_view_get_workspace(self));
  adw_bin_set_child(ADW_BIN(self), content);
  catch_up(content);
  return content;
}

static void mw_lazy_view_map(GtkWidget *widget) {
  mw_lazy_view_get_content(MW_LAZY_VIEW(widget));
  GTK_WIDGET_CLASS(mw_lazy_view_parent_class)->map(widget);
}

static void mw_lazy_view_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *property) {
  MW_LAZY_VIEW(object)->content_type = g_value_get_gtype(value);
}

static void mw_lazy_view_class_init(MwLazyViewClass *klass) {
  G_OBJECT_CLASS(klass)->set_property = mw_lazy_view_set_property;
  GTK_WIDGET_CLASS(klass)->map = mw_lazy_view_map;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_gtype("content-type", NULL, NULL, MW_TYPE_VIEW,
                                                     G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
}

static void mw_lazy_view_init(MwLazyView *self) {}

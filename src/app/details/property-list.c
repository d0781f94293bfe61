#include "app/details/property-list.h"

#include "app/details/property-row.h"
#include "app/panels/following.h"
#include "app/panels/revealing.h"

#include <glib/gi18n.h>

/* Thousands of levels could each have keys of their own. */
enum { MOST_ROWS = 100 };

struct _MwPropertyList {
  MwView parent_instance;
  GtkBox *list;
  GtkLabel *more;
  /* Made when first needed, and then only hidden: a row may be in the middle of its own signal. */
  GtkWidget *rows[MOST_ROWS + 1];
};

G_DEFINE_FINAL_TYPE(MwPropertyList, mw_property_list, MW_TYPE_VIEW)

static MwPropertyRow *ensure_row(MwPropertyList *self, guint index) {
  if (!self->rows[index]) {
    self->rows[index] = g_object_new(MW_TYPE_PROPERTY_ROW, NULL);
    gtk_box_append(self->list, self->rows[index]);
  }
  return MW_PROPERTY_ROW(self->rows[index]);
}

static void show(MwPropertyList *self) {
  const GPtrArray *selection = mw_view_get_selection(self);
  g_autoptr(GArray) properties = mw_count_properties(selection);
  guint count = MIN(properties->len, MOST_ROWS), hidden = properties->len - count;
  for (guint i = 0; i <= MOST_ROWS && (i <= count || self->rows[i]); i++) {
    mw_property_row_show(ensure_row(self, i), i < count ? mw_share_at(properties, i) : NULL,
                         selection->len);
    gtk_widget_set_visible(self->rows[i], i <= count);
  }
  mw_label_printf(
      self->more,
      ngettext("%u more property is not shown.", "%u more properties are not shown.", hidden),
      hidden);
  gtk_widget_set_visible(GTK_WIDGET(self->more), hidden > 0);
}

static void mw_property_list_class_init(MwPropertyListClass *klass) {
  mw_class_set_template(klass, "property-list");
  mw_class_bind_child(klass, MwPropertyList, list);
  mw_class_bind_child(klass, MwPropertyList, more);
}

static void mw_property_list_init(MwPropertyList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_widget_shows_aspects(self, MW_ASPECT_PROPERTIES);
  mw_follow_while_mapped(self, show);
}

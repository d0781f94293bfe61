#include "app/templates/template-button.h"

#include "app/levels/thumbnail.h"
#include "app/templates/templates.h"

enum { THUMBNAIL_SIZE = 84, TILE_SPACING = 4 };

struct _MwTemplateButton {
  MwView parent_instance;
  GtkPopover *popover;
  GtkFlowBox *tiles;
};

G_DEFINE_FINAL_TYPE(MwTemplateButton, mw_template_button, MW_TYPE_VIEW)

static GtkWidget *tile_new(int index) {
  MwLevel level;
  mw_template_fill(index, &level);
  g_autoptr(MwEntry) entry = mw_entry_new("template", &level);
  GtkWidget *thumbnail = g_object_new(MW_TYPE_THUMBNAIL, "width-request", THUMBNAIL_SIZE,
                                      "height-request", THUMBNAIL_SIZE, NULL);
  mw_thumbnail_set_entry(MW_THUMBNAIL(thumbnail), entry);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, TILE_SPACING);
  gtk_box_append(GTK_BOX(box), thumbnail);
  gtk_box_append(GTK_BOX(box), gtk_label_new(mw_template_label(index)));
  GtkWidget *tile = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
  mw_widget_set_label(tile, mw_template_label(index));
  return tile;
}

/* Merely grabbing the focus would leave the arrow keys starting from the first tile. */
static void on_opened(MwTemplateButton *self) {
  GtkFlowBoxChild *tile = gtk_flow_box_get_child_at_index(self->tiles, mw_template_get_last_used());
  if (!gtk_widget_is_focus(GTK_WIDGET(tile)))
    gtk_widget_child_focus(GTK_WIDGET(tile), GTK_DIR_TAB_FORWARD);
}

static void on_chosen(MwTemplateButton *self, GtkFlowBoxChild *tile) {
  gtk_popover_popdown(self->popover);
  mw_template_set_last_used(gtk_flow_box_child_get_index(tile));
  gtk_widget_activate_action(GTK_WIDGET(self), "pack.add", NULL);
}

static void mw_template_button_class_init(MwTemplateButtonClass *klass) {
  mw_class_set_template(klass, "template-button");
  mw_class_bind_child(klass, MwTemplateButton, popover);
  mw_class_bind_child(klass, MwTemplateButton, tiles);
  mw_class_bind_callback(klass, on_opened);
  mw_class_bind_callback(klass, on_chosen);
}

static void mw_template_button_init(MwTemplateButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int index = 0; index < mw_template_count(); index++)
    gtk_flow_box_append(self->tiles, tile_new(index));
}

#include "app/player/dial.h"

#include "render/art/medallion.h"

struct _MwDial {
  MwDrawing parent_instance;
  MwColor color;
  double fraction;
};

G_DEFINE_FINAL_TYPE(MwDial, mw_dial, MW_TYPE_DRAWING)

void mw_dial_show(MwDial *self, MwColor color, double fraction) {
  if (color == self->color && fraction == self->fraction)
    return;
  self->color = color;
  self->fraction = fraction;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void mw_dial_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                         int height) {
  MwDial *self = MW_DIAL(drawing);
  cairo_translate(cr, width / 2.0, height / 2.0);
  cairo_scale(cr, MIN(width, height), MIN(width, height));
  mw_draw_medallion(cr, mw_gem_tint(self->color), self->fraction);
}

static void mw_dial_class_init(MwDialClass *klass) {
  MW_DRAWING_CLASS(klass)->draw = mw_dial_draw;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void mw_dial_init(MwDial *self) {}

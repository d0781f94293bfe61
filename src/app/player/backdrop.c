#include "app/player/backdrop.h"

struct _MwBackdrop {
  MwDrawing parent_instance;
};

G_DEFINE_FINAL_TYPE(MwBackdrop, mw_backdrop, MW_TYPE_DRAWING)

static void mw_backdrop_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                             int height) {
  mw_painter_draw_backdrop(painter, cr, width, height);
}

static void mw_backdrop_class_init(MwBackdropClass *klass) {
  MW_DRAWING_CLASS(klass)->draw = mw_backdrop_draw;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void mw_backdrop_init(MwBackdrop *self) {}

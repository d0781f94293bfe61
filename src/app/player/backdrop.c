#include "app/player/backdrop.h"

#include "app/player/arena.h"

struct _MwBackdrop {
  MwDrawing parent_instance;
};

G_DEFINE_FINAL_TYPE(MwBackdrop, mw_backdrop, MW_TYPE_DRAWING)

void mw_backdrop_draw_part(MwDrawing *drawing, MwPainter *painter, cairo_t *cr) {
  GtkWidget *arena = gtk_widget_get_ancestor(GTK_WIDGET(drawing), MW_TYPE_ARENA);
  graphene_rect_t whole;
  if (!gtk_widget_compute_bounds(arena, GTK_WIDGET(drawing), &whole))
    return;
  cairo_save(cr);
  cairo_translate(cr, whole.origin.x, whole.origin.y);
  mw_painter_draw_backdrop(painter, cr, (int)whole.size.width, (int)whole.size.height);
  cairo_restore(cr);
}

static void mw_backdrop_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                             int height) {
  mw_backdrop_draw_part(drawing, painter, cr);
}

/* Its part changes with the window's width, even while its own size stays the same. */
static void mw_backdrop_realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_backdrop_parent_class)->realize(widget);
  mw_listen(gtk_native_get_surface(gtk_widget_get_native(widget)), "notify::width",
            gtk_widget_queue_draw, widget);
}

static void mw_backdrop_class_init(MwBackdropClass *klass) {
  GTK_WIDGET_CLASS(klass)->realize = mw_backdrop_realize;
  MW_DRAWING_CLASS(klass)->draw = mw_backdrop_draw;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void mw_backdrop_init(MwBackdrop *self) {}

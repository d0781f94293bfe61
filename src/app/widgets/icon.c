#include "app/widgets/icon.h"

typedef enum { EARNED_STAR, MISSED_STAR, ITEM } Subject;

struct _MwIcon {
  MwDrawing parent_instance;
  Subject subject;
  MwItem item;
};

G_DEFINE_FINAL_TYPE(MwIcon, mw_icon, MW_TYPE_DRAWING)

GtkWidget *mw_icon_new(MwItem item, int size) {
  MwIcon *self = g_object_new(MW_TYPE_ICON, "width-request", size, "height-request", size, NULL);
  mw_icon_show_item(self, item);
  return GTK_WIDGET(self);
}

static void show(MwIcon *self, Subject subject, MwItem item) {
  if (subject == self->subject && mw_item_equal(item, self->item))
    return;
  self->subject = subject;
  self->item = item;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void mw_icon_show_item(MwIcon *self, MwItem item) {
  show(self, ITEM, item);
}

void mw_icon_show_star(MwIcon *self, gboolean earned) {
  show(self, earned ? EARNED_STAR : MISSED_STAR, mw_item(MW_NOTHING));
}

void mw_icon_show_goal(MwIcon *self, const MwGoal *goal) {
  if (goal->kind == MW_GOAL_SCORE)
    mw_icon_show_star(self, TRUE);
  else /* a special of any color will do, and the gray of a random one looks like missing art */
    mw_icon_show_item(self,
                      mw_colored(goal->family, goal->color == MW_NO_COLOR ? MW_BLUE : goal->color));
}

static void mw_icon_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                         int height) {
  MwIcon *self = MW_ICON(drawing);
  int size = MIN(width, height);
  int x = (width - size) / 2, y = (height - size) / 2;
  if (self->subject == ITEM)
    mw_painter_draw_icon(painter, cr, &mw_built_ins, self->item, x, y, size);
  else
    mw_draw_star(cr, x, y, size, self->subject == EARNED_STAR);
}

static void mw_icon_class_init(MwIconClass *klass) {
  MW_DRAWING_CLASS(klass)->draw = mw_icon_draw;
}

static void mw_icon_init(MwIcon *self) {
  g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

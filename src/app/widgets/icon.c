#include "app/widgets/icon.h"

#include "render/art/boosters.h"

typedef enum { EARNED_STAR, MISSED_STAR, TROPHY, ITEM, FIXTURE, BOOSTER } Subject;

struct _MwIcon {
  MwDrawing parent_instance;
  Subject subject;
  MwThings things;
  MwItem item;
  MwFixture fixture;
  MwBooster booster;
};

G_DEFINE_FINAL_TYPE(MwIcon, mw_icon, MW_TYPE_DRAWING)

GtkWidget *mw_icon_new(int size) {
  return g_object_new(MW_TYPE_ICON, "width-request", size, "height-request", size, NULL);
}

static void show(MwIcon *self, Subject subject) {
  self->subject = subject;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean look_alike(const MwThingInfo *a, const MwThingInfo *b) {
  return g_strcmp0(a->name, b->name) == 0 && a->like == b->like && a->tint == b->tint &&
         a->emblem == b->emblem && a->max_layers == b->max_layers && a->resists == b->resists;
}

void mw_icon_show_item(MwIcon *self, const MwThings *things, MwItem item) {
  if (self->subject == ITEM && mw_item_equal(item, self->item) &&
      look_alike(mw_thing(things, item.thing), mw_thing(&self->things, item.thing)))
    return;
  self->things = *things;
  /* A theme knows an own thing by its name, which may go with the table. */
  self->things.rows[item.thing].name = g_intern_string(mw_thing(things, item.thing)->name);
  self->item = item;
  show(self, ITEM);
}

void mw_icon_show_thing(MwIcon *self, const MwThings *things, MwThing thing) {
  MwThings plain = *things;
  /* An own thing wears the number of its layers, unless it has but one. */
  if (mw_thing_is_own(thing))
    plain.rows[thing].max_layers = 1;
  /* A piece of any color will do, and the gray of a random one looks like missing art. */
  MwItem item = mw_colored(thing, MW_BLUE);
  if (mw_thing_is(things, thing, MW_LARGE))
    item.layers = plain.rows[thing].max_layers;
  mw_icon_show_item(self, &plain, item);
}

void mw_icon_show_fixture(MwIcon *self, MwFixture fixture) {
  self->fixture = fixture;
  show(self, FIXTURE);
}

void mw_icon_show_booster(MwIcon *self, MwBooster booster) {
  self->booster = booster;
  show(self, BOOSTER);
}

void mw_icon_show_star(MwIcon *self, gboolean earned) {
  Subject star = earned ? EARNED_STAR : MISSED_STAR;
  if (self->subject != star)
    show(self, star);
}

void mw_icon_show_goal(MwIcon *self, const MwThings *things, const MwGoal *goal) {
  if (goal->kind == MW_GOAL_SCORE)
    show(self, TROPHY);
  else if (goal->family == MW_PIECE)
    mw_icon_show_item(self, things, mw_colored(MW_PIECE, goal->color));
  else
    mw_icon_show_thing(self, things, goal->family);
}

static void mw_icon_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                         int height) {
  MwIcon *self = MW_ICON(drawing);
  int size = MIN(width, height);
  int x = (width - size) / 2, y = (height - size) / 2;
  if (self->subject == ITEM)
    mw_painter_draw_icon(painter, cr, &self->things, self->item, x, y, size);
  else if (self->subject == FIXTURE)
    mw_painter_draw_fixture_icon(painter, cr, self->fixture, x, y, size);
  else if (self->subject == BOOSTER)
    mw_draw_booster(cr, painter, self->booster, x, y, size);
  else if (self->subject == TROPHY)
    mw_draw_trophy(cr, x, y, size);
  else
    mw_draw_star(cr, x, y, size, self->subject == EARNED_STAR);
}

static void mw_icon_class_init(MwIconClass *klass) {
  MW_DRAWING_CLASS(klass)->draw = mw_icon_draw;
}

static void mw_icon_init(MwIcon *self) {
  g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

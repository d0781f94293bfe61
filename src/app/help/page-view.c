#include "app/help/page-view.h"

#include "app/boilerplate.h"
#include "app/help/typesetting.h"
#include "app/widgets/scrolling.h"

/* A long page opens with the blocks up to a screenful past the place, and gets the rest in batches
 * between frames. Each is so many paragraphs or cells. */
enum { SCREENFUL = 60, BATCH = 40, HEADROOM = 18, LINE = 48 };

struct _MwPageView {
  GtkWidget parent_instance;
  GtkWidget *scroller;
  GtkBox *column;
  GtkAdjustment *position;

  MwPlace place;
  gboolean is_on_the_way; /* to the place, which has no position until the next layout */
  GStrv words;
  GPtrArray *blocks; /* GtkWidget: those that are made so far */
  guint typesetting; /* an idle source */
};

G_DEFINE_FINAL_TYPE(MwPageView, mw_page_view, GTK_TYPE_WIDGET)

static gboolean is_complete(MwPageView *self) {
  return self->blocks->len == self->place.page->blocks->len;
}

static guint add_block(MwPageView *self) {
  const MwBlock *block = self->place.page->blocks->pdata[self->blocks->len];
  GtkWidget *widget = mw_typeset_block(block, (const char *const *)self->words);
  g_ptr_array_add(self->blocks, widget);
  gtk_box_append(self->column, widget);
  return block->prose->len;
}

static void add_blocks(MwPageView *self, guint amount) {
  for (guint added = 0; added < amount && !is_complete(self);)
    added += add_block(self);
}

static gboolean add_batch(gpointer data) {
  MwPageView *self = data;
  add_blocks(self, BATCH);
  if (is_complete(self))
    self->typesetting = 0;
  return !is_complete(self);
}

static void clear(MwPageView *self) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (focus && gtk_widget_is_ancestor(focus, self->scroller))
    gtk_widget_grab_focus(self->scroller);
  g_ptr_array_set_size(self->blocks, 0);
  mw_box_clear(self->column);
}

static gboolean marks(MwPageView *self, const char *const *words) {
  return self->words && words ? g_strv_equal((const char *const *)self->words, words)
                              : !self->words && !words;
}

void mw_page_view_show(MwPageView *self, MwPlace place, const char *const *words) {
  if (place.page != self->place.page || !marks(self, words))
    clear(self);
  g_strfreev(self->words);
  self->words = g_strdupv((char **)words);
  self->place = place;
  self->is_on_the_way = TRUE;
  while (self->blocks->len <= place.block && !is_complete(self))
    add_block(self);
  add_blocks(self, SCREENFUL);
  if (!self->typesetting)
    self->typesetting = g_idle_add(add_batch, self);
  mw_widget_set_label(self->scroller, place.page->title);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

/* Where the view is scrolled to when a block is at its top. */
static double position_of(MwPageView *self, guint block) {
  graphene_rect_t bounds;
  GtkWidget *content = gtk_widget_get_parent(GTK_WIDGET(self->column));
  if (block == 0 || !gtk_widget_compute_bounds(self->blocks->pdata[block], content, &bounds))
    return 0;
  return bounds.origin.y - HEADROOM;
}

MwPlace mw_page_view_get_place(MwPageView *self) {
  if (self->is_on_the_way || !self->place.page)
    return self->place;
  double top = gtk_adjustment_get_value(self->position);
  guint block = 0;
  while (block + 1 < self->blocks->len && gtk_widget_get_height(self->blocks->pdata[block + 1]) &&
         position_of(self, block + 1) <= top)
    block++;
  return (MwPlace){self->place.page, block, top - position_of(self, block)};
}

static void mw_page_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline) {
  gtk_widget_measure(MW_PAGE_VIEW(widget)->scroller, orientation, for_size, minimum, natural, NULL,
                     NULL);
}

static void mw_page_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  MwPageView *self = MW_PAGE_VIEW(widget);
  gtk_widget_allocate(self->scroller, width, height, baseline, NULL);
  if (!self->is_on_the_way)
    return;
  self->is_on_the_way = FALSE;
  gtk_adjustment_set_value(self->position,
                           position_of(self, self->place.block) + self->place.offset);
  gtk_widget_allocate(self->scroller, width, height, baseline, NULL);
}

static gboolean mw_page_view_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MW_PAGE_VIEW(widget)->scroller);
}

/* A label selects all its text when it gets the focus, and Tab then passes over its links. */
static void arrive_at(GtkWidget *focus, GtkDirectionType direction) {
  int cursor = direction == GTK_DIR_TAB_BACKWARD ? -1 : 0;
  if (GTK_IS_LABEL(focus))
    gtk_label_select_region(GTK_LABEL(focus), cursor, cursor);
  mw_scroll_into_view(focus);
}

/* Tab goes into the page at what is in sight. Only keys scroll to the focus: under a click, that
 * would select text. */
static gboolean mw_page_view_focus(GtkWidget *widget, GtkDirectionType direction) {
  MwPageView *self = MW_PAGE_VIEW(widget);
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *before = gtk_root_get_focus(root);
  gboolean is_entering = before == self->scroller && direction == GTK_DIR_TAB_FORWARD;
  gboolean has_moved = FALSE;
  for (guint i = mw_page_view_get_place(self).block;
       is_entering && !has_moved && i < self->blocks->len; i++)
    has_moved = gtk_widget_child_focus(self->blocks->pdata[i], direction);
  if (!has_moved && !gtk_widget_child_focus(self->scroller, direction))
    return FALSE;
  if (gtk_root_get_focus(root) != before)
    arrive_at(gtk_root_get_focus(root), direction);
  return TRUE;
}

static void on_scroll(GtkWidget *widget, const char *name, GVariant *lines) {
  GtkAdjustment *position = MW_PAGE_VIEW(widget)->position;
  gtk_adjustment_set_value(position,
                           gtk_adjustment_get_value(position) + LINE * g_variant_get_int32(lines));
}

static void mw_page_view_dispose(GObject *object) {
  MwPageView *self = MW_PAGE_VIEW(object);
  g_clear_handle_id(&self->typesetting, g_source_remove);
  g_clear_pointer(&self->blocks, g_ptr_array_unref);
  g_clear_pointer(&self->words, g_strfreev);
  mw_widget_unparent_children(GTK_WIDGET(self));
  G_OBJECT_CLASS(mw_page_view_parent_class)->dispose(object);
}

static void mw_page_view_class_init(MwPageViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_page_view_dispose;
  widget_class->measure = mw_page_view_measure;
  widget_class->size_allocate = mw_page_view_size_allocate;
  widget_class->grab_focus = mw_page_view_grab_focus;
  widget_class->focus = mw_page_view_focus;
  gtk_widget_class_install_action(widget_class, "page.scroll", "i", on_scroll);
  mw_class_set_template(klass, "help-page");
  mw_class_bind_child(klass, MwPageView, scroller);
  mw_class_bind_child(klass, MwPageView, column);
  mw_class_bind_child(klass, MwPageView, position);
}

static void mw_page_view_init(MwPageView *self) {
  self->blocks = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/pack/level-area.h"

#include "app/pack/level-cell.h"
#include "app/pack/resizing.h"
#include "app/results/sweep.h"
#include "app/widgets/appearance.h"
#include "app/widgets/direction.h"

#include <glib/gi18n.h>

enum { CARD_GAP = 6 };

typedef enum { STAY, TO_TOP, TO_CURSOR } Scroll;

struct _MwLevelArea {
  MwScrollable parent_instance;
  MwWorkspace *workspace;
  MwListing *listing;
  MwTableHeader *header;
  gboolean is_table;

  /* Row n is shown by cell n modulo their number, so that scrolling refills only those that come.
   */
  GPtrArray *cells;

  MwSheet *cursor;
  guint cursor_row;
  MwSort sort;
  Scroll scroll; /* at the next allocation */
};

G_DEFINE_FINAL_TYPE(MwLevelArea, mw_level_area, MW_TYPE_SCROLLABLE)

static void scroll(MwLevelArea *self, Scroll where) {
  self->scroll = where;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

gboolean mw_level_area_is_selected(MwLevelArea *self, MwSheet *sheet) {
  return g_ptr_array_find((GPtrArray *)mw_workspace_get_selection(self->workspace), sheet, NULL);
}

guint mw_level_area_get_cursor(MwLevelArea *self) {
  return mw_listing_find(self->listing, self->cursor);
}

void mw_level_area_set_cursor(MwLevelArea *self, guint row) {
  g_set_object(&self->cursor, mw_listing_get_rows(self->listing)->pdata[row]);
  self->cursor_row = row;
  scroll(self, TO_CURSOR);
}

/* The cursor goes with a level that moves, and to a selection that was made elsewhere. */
static void on_listing_changed(MwLevelArea *self) {
  guint row = mw_level_area_get_cursor(self);
  guint in_view = mw_listing_find(self->listing, mw_workspace_get_sheet(self->workspace));
  if (row == MW_NO_ROW && in_view != MW_NO_ROW && self->scroll != TO_TOP)
    mw_level_area_set_cursor(self, in_view);
  else if (row != self->cursor_row && row != MW_NO_ROW && self->scroll != TO_TOP)
    scroll(self, TO_CURSOR);
  self->cursor_row = mw_level_area_get_cursor(self);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void on_selection_changed(MwLevelArea *self) {
  MwSheet *in_view = mw_workspace_get_sheet(self->workspace);
  if (!mw_level_area_is_selected(self, self->cursor) && mw_level_area_is_selected(self, in_view)) {
    g_set_object(&self->cursor, in_view);
    scroll(self, TO_CURSOR);
  }
}

static void on_arranged(MwLevelArea *self) {
  MwSort sort = mw_listing_get_sort(self->listing);
  gboolean has_selection = mw_workspace_get_selection(self->workspace)->len > 0;
  scroll(self, has_selection && mw_sort_equal(sort, self->sort) ? TO_CURSOR : TO_TOP);
  self->sort = sort;
}

MwLevelArea *mw_level_area_new(MwWorkspace *workspace) {
  MwLevelArea *self = g_object_new(MW_TYPE_LEVEL_AREA, "focusable", TRUE, NULL);
  self->workspace = g_object_ref(workspace);
  self->listing = mw_listing_of(workspace);
  self->header = mw_table_header_new(workspace);
  mw_resizing_add(self->header);
  gtk_widget_hide(GTK_WIDGET(self->header));
  gtk_widget_set_parent(GTK_WIDGET(self->header), GTK_WIDGET(self));
  mw_listen(self->listing, "changed", on_listing_changed, self);
  mw_listen(self->listing, "arranged", on_arranged, self);
  mw_listen(workspace, "selection-changed", on_selection_changed, self);
  mw_listen(mw_sweep_of(workspace), "changed", gtk_widget_queue_allocate, self);
  return self;
}

MwWorkspace *mw_level_area_get_workspace(MwLevelArea *self) {
  return self->workspace;
}

void mw_level_area_set_table(MwLevelArea *self, gboolean is_table) {
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  g_ptr_array_set_size(self->cells, 0);
  self->is_table = is_table;
  gtk_widget_set_visible(GTK_WIDGET(self->header), is_table);
  mw_widget_set_class(GTK_WIDGET(self), "table", is_table);
  scroll(self, TO_CURSOR);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

/* Laying out */

GdkRectangle mw_level_area_get_sight(MwLevelArea *self) {
  int top = 0;
  if (self->is_table)
    gtk_widget_measure(GTK_WIDGET(self->header), GTK_ORIENTATION_VERTICAL, -1, &top, NULL, NULL,
                       NULL);
  return (GdkRectangle){0, top, gtk_widget_get_width(GTK_WIDGET(self)),
                        MAX(gtk_widget_get_height(GTK_WIDGET(self)) - top, 0)};
}

MwSlots mw_level_area_get_slots(MwLevelArea *self) {
  GdkRectangle sight = mw_level_area_get_sight(self);
  GtkRequisition least = mw_level_cell_size(!self->is_table, mw_widget_get_em(GTK_WIDGET(self)));
  if (self->is_table)
    least.width = mw_table_header_get_edges(self->header)->at[MW_N_COLUMNS];
  MwSlots slots = mw_slots_fit(mw_listing_get_rows(self->listing)->len, least,
                               self->is_table ? 0 : CARD_GAP, sight.width, !self->is_table);
  slots.x = -mw_scrollable_get_offset(self, GTK_ORIENTATION_HORIZONTAL);
  slots.y = sight.y - mw_scrollable_get_offset(self, GTK_ORIENTATION_VERTICAL);
  slots.turned_in = mw_widget_is_rtl(self) ? sight.width : 0;
  return slots;
}

static int find_offset(MwLevelArea *self, const MwSlots *slots, GdkRectangle sight) {
  int offset = mw_scrollable_get_offset(self, GTK_ORIENTATION_VERTICAL);
  guint cursor = mw_level_area_get_cursor(self);
  if (self->scroll == STAY)
    return offset;
  if (self->scroll == TO_TOP || cursor == MW_NO_ROW)
    return 0;
  GdkRectangle place = mw_slots_place(slots, cursor);
  int above = sight.y - (place.y - slots->gap);
  int below = place.y + place.height + slots->gap - (sight.y + sight.height);
  return above > 0 ? offset - above : offset + MAX(below, 0);
}

static void update_scrollbars(MwLevelArea *self) {
  MwSlots slots = mw_level_area_get_slots(self);
  GdkRectangle sight = mw_level_area_get_sight(self);
  GtkRequisition size = mw_slots_size(&slots);
  mw_scrollable_configure(self, GTK_ORIENTATION_HORIZONTAL, -slots.x, size.width, sight.width);
  mw_scrollable_configure(self, GTK_ORIENTATION_VERTICAL, find_offset(self, &slots, sight),
                          size.height, sight.height);
  self->scroll = STAY;
}

/* Enough to fill the window: GTK lets a widget gain children during a layout only if all of the
 * window is being laid out, which it is not for a scroll. They go under the header. */
static void provide_cells(MwLevelArea *self, const MwSlots *slots) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
  guint count = (gtk_widget_get_height(window) / slots->height + 2) * slots->per_line;
  while (self->cells->len < count) {
    MwLevelCell *cell =
        mw_level_cell_new(mw_workspace_get_workers(self->workspace), !self->is_table);
    GtkWidget *last = self->cells->len ? self->cells->pdata[self->cells->len - 1] : NULL;
    gtk_widget_insert_after(GTK_WIDGET(cell), GTK_WIDGET(self), last);
    g_ptr_array_add(self->cells, cell);
  }
}

static void place_cell(MwLevelArea *self, GtkWidget *cell, const MwSlots *slots, guint row) {
  MwFacts facts = mw_listing_get_facts(self->listing, row);
  GdkRectangle place = mw_slots_place(slots, row);
  mw_level_cell_show(MW_LEVEL_CELL(cell), &facts, mw_level_area_is_selected(self, facts.sheet));
  mw_level_cell_set_edges(MW_LEVEL_CELL(cell), mw_table_header_get_edges(self->header));
  mw_widget_set_class(cell, "odd", self->is_table && row % 2);
  gtk_widget_get_preferred_size(cell, NULL, NULL);
  gtk_widget_size_allocate(cell, &place, -1);
}

/* The focus is on the cursor's cell, or on the area itself while that is out of sight. */
static void place_cells(MwLevelArea *self, const MwSlots *slots) {
  GtkWidget *widget = GTK_WIDGET(self), *focus = widget;
  GdkRectangle sight = mw_level_area_get_sight(self);
  guint first = MAX(mw_slots_line_at(slots, sight.y), 0) * slots->per_line;
  guint end = (mw_slots_line_at(slots, sight.y + sight.height) + 1) * slots->per_line;
  end = CLAMP(slots->count, first, end);
  provide_cells(self, slots);
  GtkWidget *focus_child = gtk_widget_get_focus_child(widget);
  gboolean has_focus = gtk_widget_is_focus(widget) || MW_IS_LEVEL_CELL(focus_child);
  for (guint row = first; row < first + self->cells->len; row++) {
    GtkWidget *cell = self->cells->pdata[row % self->cells->len];
    gtk_widget_set_child_visible(cell, row < end);
    if (row < end)
      place_cell(self, cell, slots, row);
    if (row < end && row == mw_level_area_get_cursor(self))
      focus = cell;
  }
  if (has_focus && !gtk_widget_is_focus(focus))
    gtk_widget_grab_focus(focus);
}

static void mw_level_area_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  MwLevelArea *self = MW_LEVEL_AREA(widget);
  if (self->is_table)
    mw_table_header_spread(self->header, width);
  update_scrollbars(self);
  MwSlots slots = mw_level_area_get_slots(self);
  place_cells(self, &slots);
  if (self->is_table)
    mw_widget_place(self->header,
                    (GdkRectangle){slots.x, 0, slots.width, mw_level_area_get_sight(self).y});
}

/* It is one stop for Tab. */
static gboolean mw_level_area_focus(GtkWidget *widget, GtkDirectionType direction) {
  if (gtk_widget_is_focus(widget) || gtk_widget_get_focus_child(widget))
    return FALSE;
  return gtk_widget_grab_focus(widget);
}

static gboolean mw_level_area_grab_focus(GtkWidget *widget) {
  gtk_widget_queue_allocate(widget);
  return GTK_WIDGET_CLASS(mw_level_area_parent_class)->grab_focus(widget);
}

static void mw_level_area_dispose(GObject *object) {
  MwLevelArea *self = MW_LEVEL_AREA(object);
  g_clear_pointer(&self->cells, g_ptr_array_unref);
  if (self->header)
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->header)));
  g_clear_object(&self->cursor);
  G_OBJECT_CLASS(mw_level_area_parent_class)->dispose(object);
  g_clear_object(&self->workspace);
}

static void mw_level_area_class_init(MwLevelAreaClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_level_area_dispose;
  widget_class->size_allocate = mw_level_area_size_allocate;
  widget_class->focus = mw_level_area_focus;
  widget_class->grab_focus = mw_level_area_grab_focus;
  gtk_widget_class_set_css_name(widget_class, "levelarea");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void mw_level_area_init(MwLevelArea *self) {
  self->cells = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Levels"),
                                 GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, TRUE, -1);
}

#include "app/pack/pack-view.h"

#include "app/curve/curve-view.h"
#include "app/details/inspector.h"
#include "app/pack/dragging.h"
#include "app/pack/filter-bar.h"
#include "app/pack/listing-actions.h"
#include "app/pack/picking.h"
#include "app/pack/selection-actions.h"
#include "app/results/sweep.h"
#include "app/templates/template-button.h"
#include "app/widgets/menu-focus.h"

enum { MILLISECONDS_AFTER_A_SCROLL = 250 };

struct _MwPackView {
  MwView parent_instance;
  GtkWidget *content, *no_match;
  MwFilterBar *filter_bar;
  GtkToggleButton *show_table, *show_curve, *show_inspector;
  GtkMenuButton *more;
  GtkPaned *divider;
  GtkOverlay *overlay;
  GtkScrolledWindow *scroller;
  GMenuModel *levels_menu;
  GMenu *other_packs;

  MwListing *listing;
  MwLevelArea *area;
  GtkWidget *context_menu; /* NULL until it is asked for */
  guint scrolling;         /* a timeout */
};

G_DEFINE_FINAL_TYPE(MwPackView, mw_pack_view, MW_TYPE_VIEW)

static MwWindow *window_of(MwPackView *self) {
  return MW_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

/* After a menu too, in whose hidden submenu GTK would leave the focus, deaf to every key. */
static void focus_levels(MwPackView *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->area));
}

static void provide_menu(GtkMenuButton *button, gpointer data) {
  MwPackView *self = data;
  mw_list_other_packs(self->other_packs, window_of(self));
  if (gtk_menu_button_get_menu_model(button))
    return;
  gtk_menu_button_set_menu_model(button, self->levels_menu);
  mw_refocus_after_menu(button, G_CALLBACK(focus_levels), self);
}

static void show_context_menu(gpointer data, const GdkRectangle *at) {
  MwPackView *self = data;
  mw_list_other_packs(self->other_packs, window_of(self));
  if (!self->context_menu) {
    self->context_menu = g_object_new(GTK_TYPE_POPOVER_MENU, "menu-model", self->levels_menu,
                                      "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_parent(self->context_menu, GTK_WIDGET(self));
    mw_listen(self->context_menu, "closed", focus_levels, self);
  }
  graphene_rect_t area;
  if (gtk_widget_compute_bounds(GTK_WIDGET(self->area), GTK_WIDGET(self), &area))
    gtk_popover_set_pointing_to(
        GTK_POPOVER(self->context_menu),
        &(GdkRectangle){at->x + area.origin.x, at->y + area.origin.y, at->width, at->height});
  gtk_popover_popup(GTK_POPOVER(self->context_menu));
}

static void on_style_toggled(MwPackView *self) {
  mw_level_area_set_table(self->area, gtk_toggle_button_get_active(self->show_table));
}

static void show_whether_empty(MwPackView *self) {
  gtk_widget_set_visible(self->no_match, mw_listing_get_rows(self->listing)->len == 0);
}

static void set_sweeping(MwPackView *self, gboolean is_sweeping) {
  g_clear_handle_id(&self->scrolling, g_source_remove);
  mw_sweep_set_running(mw_sweep_of(mw_view_get_workspace(self)), is_sweeping);
}

static void on_scrolling_ended(gpointer self) {
  MW_PACK_VIEW(self)->scrolling = 0;
  set_sweeping(self, TRUE);
}

/* The checks and the redrawing of the curve would cost a small machine its frames. */
static void on_scrolled(MwPackView *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  set_sweeping(self, FALSE);
  self->scrolling = g_timeout_add_once(MILLISECONDS_AFTER_A_SCROLL, on_scrolling_ended, self);
}

/* A paned starts with its end at the least height, and so could only be dragged up. The chart's
 * request is therefore only its first height, and is dropped once it has that. */
static gboolean free_divider(GtkWidget *curve, GdkFrameClock *clock, gpointer divider) {
  if (gtk_widget_get_height(curve) == 0)
    return gtk_widget_get_mapped(curve);
  gtk_paned_set_position(divider, gtk_paned_get_position(divider));
  gtk_widget_set_size_request(curve, -1, -1);
  return G_SOURCE_REMOVE;
}

/* The view may be left before its first layout, and must not then keep the frames coming. */
static void on_curve_mapped(GtkPaned *divider, GtkWidget *curve) {
  int request;
  gtk_widget_get_size_request(curve, NULL, &request);
  if (request != -1)
    gtk_widget_add_tick_callback(curve, free_divider, divider, NULL);
}

/* It now has its workspace and its window, and stays in them for good. */
static void mw_pack_view_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_pack_view_parent_class)->root(widget);
  MwPackView *self = MW_PACK_VIEW(widget);
  MwWorkspace *workspace = mw_view_get_workspace(self);
  self->listing = mw_listing_of(workspace);
  self->area = mw_level_area_new(workspace);
  gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(self->area));
  mw_picking_add(self->area, show_context_menu, self);
  mw_dragging_add(self->area, self->overlay);
  mw_selection_actions_add(GTK_WIDGET(self), window_of(self));
  mw_listing_actions_add(GTK_WIDGET(self), self->listing);
  mw_filter_bar_prepare(self->filter_bar);
  mw_listen(gtk_paned_get_end_child(self->divider), "map", on_curve_mapped, self->divider);
  gtk_menu_button_set_create_popup_func(self->more, provide_menu, self, NULL);
  mw_listen(self->listing, "changed", show_whether_empty, self);
  mw_listen(gtk_scrolled_window_get_vadjustment(self->scroller), "value-changed", on_scrolled,
            self);
}

/* While it is not shown it does no work, and is not even measured. */
static void set_shown(MwPackView *self, gboolean is_shown) {
  gtk_widget_set_visible(self->content, is_shown);
  mw_listing_set_active(self->listing, is_shown);
  set_sweeping(self, is_shown);
}

static void mw_pack_view_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_pack_view_parent_class)->map(widget);
  set_shown(MW_PACK_VIEW(widget), TRUE);
}

static void mw_pack_view_unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_pack_view_parent_class)->unmap(widget);
  set_shown(MW_PACK_VIEW(widget), FALSE);
}

/* Selecting the levels again clears a filter that would hide them. */
static void show_change(MwView *view, const MwChange *change) {
  MwPackView *self = MW_PACK_VIEW(view);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  MwTopic topic = change->topic;
  if (topic == MW_TOPIC_CURVE)
    gtk_toggle_button_set_active(self->show_curve, TRUE);
  if (topic == MW_TOPIC_DEFAULTS || topic == MW_TOPIC_DETAILS || topic == MW_TOPIC_BATCH)
    gtk_toggle_button_set_active(self->show_inspector, TRUE);
  if (change->sheets->len == 0)
    return;
  mw_listing_arrange(self->listing);
  mw_workspace_select_many(mw_view_get_workspace(self), change->sheets);
  guint row = mw_listing_find(self->listing, change->sheets->pdata[0]);
  if (row != MW_NO_ROW)
    mw_level_area_set_cursor(self->area, row);
}

static void on_find(GtkWidget *widget, const char *action, GVariant *unused) {
  gtk_widget_grab_focus(GTK_WIDGET(MW_PACK_VIEW(widget)->filter_bar));
}

static gboolean mw_pack_view_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MW_PACK_VIEW(widget)->area));
}

static void mw_pack_view_dispose(GObject *object) {
  g_clear_pointer(&MW_PACK_VIEW(object)->context_menu, gtk_widget_unparent);
  G_OBJECT_CLASS(mw_pack_view_parent_class)->dispose(object);
}

static void mw_pack_view_class_init(MwPackViewClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_pack_view_dispose;
  GTK_WIDGET_CLASS(klass)->root = mw_pack_view_root;
  GTK_WIDGET_CLASS(klass)->map = mw_pack_view_map;
  GTK_WIDGET_CLASS(klass)->unmap = mw_pack_view_unmap;
  GTK_WIDGET_CLASS(klass)->focus = mw_bin_focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_pack_view_grab_focus;
  MW_VIEW_CLASS(klass)->revealed = show_change;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "search.start", NULL, on_find);
  mw_ensure_types(MW_TYPE_CURVE_VIEW, MW_TYPE_FILTER_BAR, MW_TYPE_INSPECTOR,
                  MW_TYPE_TEMPLATE_BUTTON);
  mw_class_set_template(klass, "pack-view");
  mw_class_bind_child(klass, MwPackView, content);
  mw_class_bind_child(klass, MwPackView, no_match);
  mw_class_bind_child(klass, MwPackView, filter_bar);
  mw_class_bind_child(klass, MwPackView, show_table);
  mw_class_bind_child(klass, MwPackView, show_curve);
  mw_class_bind_child(klass, MwPackView, show_inspector);
  mw_class_bind_child(klass, MwPackView, more);
  mw_class_bind_child(klass, MwPackView, divider);
  mw_class_bind_child(klass, MwPackView, overlay);
  mw_class_bind_child(klass, MwPackView, scroller);
  mw_class_bind_child(klass, MwPackView, levels_menu);
  mw_class_bind_child(klass, MwPackView, other_packs);
  mw_class_bind_callback(klass, on_style_toggled);
  mw_class_bind_callback(klass, focus_levels);
}

static void mw_pack_view_init(MwPackView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

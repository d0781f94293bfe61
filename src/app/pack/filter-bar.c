#include "app/pack/filter-bar.h"

#include "app/pack/listing-actions.h"
#include "app/pack/listing-menus.h"
#include "app/pack/overview.h"
#include "app/results/sweep.h"
#include "app/widgets/menu-focus.h"

#include <glib/gi18n.h>

enum { MILLISECONDS_BETWEEN_REVIEWS = 400, CHIP_CHARACTERS = 16 };

struct _MwFilterBar {
  MwView parent_instance;
  GtkEditable *search;
  GtkMenuButton *filters, *order, *mechanics;
  GtkBox *chips;
  GtkLabel *count;
  GtkWidget *update, *checking;
  GtkProgressBar *progress;

  MwListing *listing;
  guint reviewing; /* a timeout */
};

G_DEFINE_FINAL_TYPE(MwFilterBar, mw_filter_bar, MW_TYPE_VIEW)

static guint finished_signal;

static const MwPack *pack_of(MwFilterBar *self) {
  return mw_document_get_pack(mw_view_get_document(self));
}

static void finish(MwFilterBar *self) {
  g_signal_emit(self, finished_signal, 0);
}

/* The search */

static void on_search_changed(MwFilterBar *self) {
  MwFilter *filter = mw_listing_get_filter(self->listing);
  g_auto(GStrv) old = filter->words;
  filter->words = mw_split_search(gtk_editable_get_text(self->search));
  gboolean is_same = old && filter->words
                         ? g_strv_equal((const char **)old, (const char **)filter->words)
                         : old == filter->words;
  if (!is_same)
    mw_listing_arrange(self->listing);
}

static void clear_search(MwFilterBar *self) {
  gtk_editable_set_text(self->search, "");
}

/* Enter may come before the entry has told of the last letters. */
static void on_search_activated(MwFilterBar *self) {
  on_search_changed(self);
  const GPtrArray *rows = mw_listing_get_rows(self->listing);
  if (rows->len > 0 && mw_view_get_selection(self)->len == 0)
    mw_workspace_select(mw_view_get_workspace(self), rows->pdata[0]);
  if (rows->len > 0)
    finish(self);
}

static void on_search_stopped(MwFilterBar *self) {
  clear_search(self);
  finish(self);
}

/* The filters that are set */

/* A click gives the action this floating target, which turns its filter off. */
static void add_chip(MwFilterBar *self, const char *text, const char *action, GVariant *target) {
  g_autofree char *tooltip = g_strdup_printf(_("Remove the Filter “%s”"), text);
  GtkBox *content = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
  gtk_box_append(content,
                 g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                              "max-width-chars", CHIP_CHARACTERS, NULL));
  gtk_box_append(content, gtk_image_new_from_icon_name("window-close-symbolic"));
  GtkWidget *chip = g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", tooltip,
                                 "action-target", target, "action-name", action, NULL);
  mw_widget_set_label(chip, tooltip);
  gtk_box_append(self->chips, chip);
}

static void show_chips(MwFilterBar *self) {
  const MwFilter *filter = mw_listing_get_filter(self->listing);
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->chips)))
    gtk_widget_grab_focus(GTK_WIDGET(self->filters));
  mw_box_clear(self->chips);
  if (filter->verdict != MW_ANY_VERDICT)
    add_chip(self, mw_verdict_filter_label(filter->verdict), "listing.verdict",
             g_variant_new_int32(MW_ANY_VERDICT));
  if (filter->has_status)
    add_chip(self, mw_status_filter_label(filter->status), "listing.status",
             g_variant_new_int32(MW_ANY_STATUS));
  if (filter->tag)
    add_chip(self, filter->tag, "listing.tag", g_variant_new_string(""));
  if (filter->mechanic != MW_NO_MECHANIC)
    add_chip(self, mw_mechanic_label(pack_of(self)->things, filter->mechanic), "listing.mechanic",
             g_variant_new_int32(MW_NO_MECHANIC));
  if (filter->overrides)
    add_chip(self, _("Overrides"), "listing.overrides", NULL);
  if (filter->is_off)
    add_chip(self, _("Off the Curve"), "listing.off-curve", NULL);
}

/* The counts */

static void show_count(MwFilterBar *self) {
  guint shown = mw_listing_get_rows(self->listing)->len, all = pack_of(self)->entries->len;
  if (mw_filter_is_set(mw_listing_get_filter(self->listing)))
    mw_label_printf(self->count, ngettext("%u of %u level", "%u of %u levels", all), shown, all);
  else
    mw_label_printf(self->count, ngettext("%u level", "%u levels", all), all);
}

/* An empty list has nothing that could jump, so it need not wait to be asked. */
static void review(gpointer data) {
  MwFilterBar *self = data;
  self->reviewing = 0;
  gboolean is_outdated = mw_listing_is_outdated(self->listing);
  gtk_widget_set_visible(self->update, is_outdated);
  if (is_outdated && mw_listing_get_rows(self->listing)->len == 0)
    mw_listing_arrange(self->listing);
}

static void review_soon(MwFilterBar *self) {
  if (!self->reviewing && gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->reviewing = g_timeout_add_once(MILLISECONDS_BETWEEN_REVIEWS, review, self);
}

static void on_document_changed(MwView *view) {
  review_soon(MW_FILTER_BAR(view));
}

static void on_results(MwFilterBar *self, MwSweep *sweep) {
  guint done = mw_sweep_count_done(sweep), all = mw_sweep_count_all(sweep);
  g_autofree char *words = g_strdup_printf(
      ngettext("%u of %u level checked", "%u of %u levels checked", all), done, all);
  gtk_widget_set_visible(self->checking, done < all);
  gtk_widget_set_tooltip_text(self->checking, words);
  gtk_progress_bar_set_fraction(self->progress, mw_ratio(done, all));
  if (!gtk_widget_get_visible(self->update))
    review_soon(self);
}

static void on_arranged(MwFilterBar *self) {
  MwSort sort = mw_listing_get_sort(self->listing);
  g_autofree char *order = g_strdup_printf(_("By %s"), mw_column_label(sort.column));
  gtk_menu_button_set_label(self->order, mw_sort_equal(sort, (MwSort){0}) ? _("Sort") : order);
  if (gtk_widget_has_focus(self->update))
    finish(self);
  gtk_widget_set_visible(self->update, FALSE);
  show_chips(self);
}

/* Each popover is made as it opens, of the pack as it is then. */
static void provide_popover(GtkMenuButton *button, gpointer data) {
  MwFilterBar *self = data;
  if (button == self->mechanics) {
    gtk_menu_button_set_popover(button, mw_mechanics_overview_new(mw_view_get_workspace(self)));
  } else {
    g_autoptr(GMenuModel) menu = button == self->order
                                     ? mw_sort_menu_new()
                                     : mw_filter_menu_new(self->listing, pack_of(self));
    gtk_menu_button_set_menu_model(button, menu);
  }
  mw_refocus_after_menu(button, G_CALLBACK(finish), self);
}

void mw_filter_bar_prepare(MwFilterBar *self) {
  self->listing = mw_listing_of(mw_view_get_workspace(self));
  mw_listen(self->listing, "changed", show_count, self);
  mw_listen(self->listing, "arranged", on_arranged, self);
  mw_listen(self->listing, "filter-cleared", clear_search, self);
  mw_listen(mw_sweep_of(mw_view_get_workspace(self)), "changed", on_results, self);
  gtk_menu_button_set_create_popup_func(self->filters, provide_popover, self, NULL);
  gtk_menu_button_set_create_popup_func(self->order, provide_popover, self, NULL);
  gtk_menu_button_set_create_popup_func(self->mechanics, provide_popover, self, NULL);
}

static gboolean mw_filter_bar_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MW_FILTER_BAR(widget)->search));
}

static void mw_filter_bar_unmap(GtkWidget *widget) {
  g_clear_handle_id(&MW_FILTER_BAR(widget)->reviewing, g_source_remove);
  GTK_WIDGET_CLASS(mw_filter_bar_parent_class)->unmap(widget);
}

static void mw_filter_bar_class_init(MwFilterBarClass *klass) {
  GTK_WIDGET_CLASS(klass)->focus = mw_bin_focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_filter_bar_grab_focus;
  GTK_WIDGET_CLASS(klass)->unmap = mw_filter_bar_unmap;
  MW_VIEW_CLASS(klass)->document_changed = on_document_changed;
  finished_signal = mw_signal_new(klass, "finished");
  mw_class_set_template(klass, "pack-filter-bar");
  mw_class_bind_child(klass, MwFilterBar, search);
  mw_class_bind_child(klass, MwFilterBar, filters);
  mw_class_bind_child(klass, MwFilterBar, order);
  mw_class_bind_child(klass, MwFilterBar, mechanics);
  mw_class_bind_child(klass, MwFilterBar, chips);
  mw_class_bind_child(klass, MwFilterBar, count);
  mw_class_bind_child(klass, MwFilterBar, update);
  mw_class_bind_child(klass, MwFilterBar, checking);
  mw_class_bind_child(klass, MwFilterBar, progress);
  mw_class_bind_callback(klass, on_search_changed);
  mw_class_bind_callback(klass, on_search_activated);
  mw_class_bind_callback(klass, on_search_stopped);
}

static void mw_filter_bar_init(MwFilterBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/curve/curve-view.h"

#include "app/curve/actions.h"
#include "app/curve/legend.h"
#include "app/curve/pointer.h"
#include "app/curve/preset-popover.h"
#include "app/curve/selecting.h"
#include "app/curve/words.h"
#include "app/widgets/chart-area.h"

#include <glib/gi18n.h>

struct _MwCurveView {
  MwView parent_instance;
  GtkWidget *chart, *scrollbar, *fit;
  GtkBox *legend;
  GtkLabel *heading, *card;
  GtkPopoverMenu *menu;
  MwPresetPopover *presets;
  MwCurveModel *model;
  guint tick; /* while the card waits for the next frame */
};

G_DEFINE_FINAL_TYPE(MwCurveView, mw_curve_view, MW_TYPE_VIEW)

static void draw(MwCurveView *self, const MwChart *chart) {
  MwDifficulty difficulty = *mw_curve_model_get_chart(self->model);
  if (!gtk_widget_has_visible_focus(self->chart))
    difficulty.cursor = -1;
  if (difficulty.n_levels > 0)
    mw_draw_difficulty(chart, &difficulty);
}

/* Unlike a tooltip it comes at once, follows a drag and the keys, and keeps clear of the level. */
static void show_card(MwCurveView *self, const MwDifficulty *chart) {
  int cursor = gtk_widget_has_visible_focus(self->chart) ? chart->cursor : -1;
  int position = chart->hovered >= 0 ? chart->hovered : cursor;
  gtk_widget_set_visible(GTK_WIDGET(self->card), position >= 0);
  if (position < 0)
    return;
  g_autofree char *text = mw_curve_describe_level(self->model, position);
  mw_label_printf(self->card, "%s", text);
  gboolean is_left = position + 0.5 < chart->first + chart->span / 2;
  gtk_widget_set_halign(GTK_WIDGET(self->card), is_left ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  MwCurveView *self = MW_CURVE_VIEW(widget);
  const MwDifficulty *chart = mw_curve_model_get_chart(self->model);
  self->tick = 0;
  if (chart->n_levels > 0) {
    gtk_widget_set_visible(self->scrollbar, chart->span < chart->n_levels);
    show_card(self, chart);
  }
  return G_SOURCE_REMOVE;
}

/* The pointer can come or go in the middle of a layout, when no widget may change its size. */
static void show_view(MwCurveView *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (!self->tick)
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
  gtk_widget_queue_draw(self->chart);
}

static const char *explain_fit(MwCurveView *self) {
  if (!mw_curve_model_get_curve(self->model))
    return _("There is no curve to fit to yet. Pick one under Target");
  return mw_view_get_selection(self)->len > 1 ? _("Tune the selected levels, each to its target")
                                              : _("Tune the whole pack, each level to its target");
}

static void show_model(MwCurveView *self) {
  const MwDifficulty *chart = mw_curve_model_get_chart(self->model);
  if (chart->n_levels == 0)
    return;
  const MwBot *bot = mw_bot_for_target(mw_curve_model_get_bot(self->model));
  /* Translators: %s is a bot, such as "Skilled". */
  mw_label_printf(self->heading, _("%s Bot’s Win Rates"), mw_bot_label(bot));
  g_autofree char *figures = mw_curve_describe(self->model);
  mw_chart_area_update(self->chart, figures);
  gtk_widget_set_tooltip_text(self->fit, explain_fit(self));
  show_view(self);
}

/* The cursor's level, which need not be the one in view. */
static void on_open(GtkWidget *widget, const char *action, GVariant *unused) {
  MwCurveModel *model = MW_CURVE_VIEW(widget)->model;
  mw_curve_go_to(model, mw_curve_model_get_cursor(model), FALSE);
  gtk_widget_activate_action(widget, "view.show", "s", "edit");
}

static void on_map(MwCurveView *self) {
  mw_curve_model_follow(self->model, mw_view_get_workspace(self));
}

static void on_unmap(MwCurveView *self) {
  mw_curve_model_follow(self->model, NULL);
}

static void show_whole_pack(MwView *view) {
  GtkAdjustment *stretch = mw_curve_model_get_view(MW_CURVE_VIEW(view)->model);
  gtk_adjustment_set_page_size(stretch, gtk_adjustment_get_upper(stretch));
  gtk_adjustment_set_value(stretch, 0);
}

static void mw_curve_view_finalize(GObject *object) {
  g_object_unref(MW_CURVE_VIEW(object)->model);
  G_OBJECT_CLASS(mw_curve_view_parent_class)->finalize(object);
}

static void mw_curve_view_class_init(MwCurveViewClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_curve_view_finalize;
  MW_VIEW_CLASS(klass)->document_replaced = show_whole_pack;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "chart.open", NULL, on_open);
  mw_ensure_types(MW_TYPE_CHART_AREA, MW_TYPE_PRESET_POPOVER);
  mw_class_set_template(klass, "curve-view");
  mw_class_bind_child(klass, MwCurveView, chart);
  mw_class_bind_child(klass, MwCurveView, scrollbar);
  mw_class_bind_child(klass, MwCurveView, fit);
  mw_class_bind_child(klass, MwCurveView, legend);
  mw_class_bind_child(klass, MwCurveView, heading);
  mw_class_bind_child(klass, MwCurveView, card);
  mw_class_bind_child(klass, MwCurveView, menu);
  mw_class_bind_child(klass, MwCurveView, presets);
  mw_class_bind_callback(klass, draw);
  mw_class_bind_callback(klass, on_map);
  mw_class_bind_callback(klass, on_unmap);
}

static void mw_curve_view_init(MwCurveView *self) {
  self->model = mw_curve_model_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The pack runs from left to right in any language. */
  gtk_widget_set_direction(self->scrollbar, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction(GTK_WIDGET(self->card), GTK_TEXT_DIR_LTR);
  gtk_scrollbar_set_adjustment(GTK_SCROLLBAR(self->scrollbar),
                               mw_curve_model_get_view(self->model));
  mw_preset_popover_set_model(self->presets, self->model);
  mw_curve_legend_fill(self->legend, self->model);
  mw_curve_actions_add(self->model, GTK_WIDGET(self), self->chart);
  mw_curve_pointer_add(self->model, self->chart, self->menu);
  mw_listen(self->model, "changed", show_model, self);
  mw_listen(self->model, "moved", show_view, self);
  mw_listen(self->chart, "state-flags-changed", show_view, self);
}

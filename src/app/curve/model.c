#include "app/curve/model.h"

#include "app/boilerplate.h"
#include "app/curve/points.h"
#include "app/results/sweep.h"

enum { FEWEST_IN_VIEW = 10 };

struct _MwCurveModel {
  GObject parent_instance;
  MwWorkspace *workspace;
  GArray *levels, *handles; /* MwLevelMark, MwHandle */
  MwDifficulty chart;
  guint counts[MW_N_RATINGS];
  GtkAdjustment *view;
  MwTargetCurve *curve, *draft;
  MwStretch draft_selection;
  gboolean is_refreshing; /* so that no signal tells of a chart that is half made */
  MwSheet *shown;         /* the level in view when it last looked; only ever compared */
  guint shown_position;
};

G_DEFINE_FINAL_TYPE(MwCurveModel, mw_curve_model, G_TYPE_OBJECT)

static guint changed_signal, moved_signal, pack_changed_signal;

static MwDocument *document_of(MwCurveModel *self) {
  return self->workspace ? mw_workspace_get_document(self->workspace) : NULL;
}

static const MwTargetCurve *curve_of_pack(MwCurveModel *self) {
  return document_of(self) ? mw_document_get_pack(document_of(self))->curve : NULL;
}

/* The stretch in view */

static void on_view_changed(MwCurveModel *self) {
  self->chart.first = gtk_adjustment_get_value(self->view);
  self->chart.span = gtk_adjustment_get_page_size(self->view);
  if (!self->is_refreshing)
    g_signal_emit(self, moved_signal, 0);
}

static double limit_span(MwCurveModel *self, double span) {
  return MIN(MAX(span, FEWEST_IN_VIEW), self->chart.n_levels);
}

static void set_view(MwCurveModel *self, double first, double span) {
  gtk_adjustment_configure(self->view, first, 0, self->chart.n_levels, span / 10, span * 0.9, span);
}

GtkAdjustment *mw_curve_model_get_view(MwCurveModel *self) {
  return self->view;
}

void mw_curve_model_zoom(MwCurveModel *self, double factor, double across) {
  double span = limit_span(self, self->chart.span / factor);
  set_view(self, self->chart.first + across * (self->chart.span - span), span);
}

gboolean mw_curve_model_can_zoom(MwCurveModel *self, double factor) {
  return limit_span(self, self->chart.span / factor) != self->chart.span;
}

static void place_cursor(MwCurveModel *self, int position) {
  self->chart.cursor = CLAMP(position, 0, self->chart.n_levels - 1);
  gtk_adjustment_clamp_page(self->view, self->chart.cursor, self->chart.cursor + 1);
}

/* The marks */

static MwLevelMark mark_for(MwResult result, const MwTargetCurve *curve, guint position) {
  MwLevelMark mark = {.target = curve ? mw_curve_at(curve, position) : 0};
  if (result.games == 0) {
    mark.rating = result.verdict == MW_IMPOSSIBLE ? MW_RATING_IMPOSSIBLE : MW_RATING_UNMEASURED;
    return mark;
  }
  MwWinRate wins = mw_result_win_rate(result);
  mark.wins = (MwRate){wins.rate, wins.low, wins.high};
  mark.rating = MW_RATING_MEASURED;
  if (curve && mw_result_is_off(result, mark.target))
    mark.rating = wins.rate > mark.target ? MW_RATING_TOO_EASY : MW_RATING_TOO_HARD;
  return mark;
}

static void mark_levels(MwCurveModel *self, const MwTargetCurve *curve) {
  MwDocument *document = document_of(self);
  g_array_set_size(self->levels, document ? mw_document_count_levels(document) : 0);
  memset(self->counts, 0, sizeof self->counts);
  for (guint i = 0; i < self->levels->len; i++) {
    MwResult result =
        mw_result_of(mw_document_get_sheet(document, i), mw_curve_model_get_bot(self));
    MwLevelMark mark = mark_for(result, curve, i);
    mark.is_selected = (int)i >= self->draft_selection.first && (int)i < self->draft_selection.end;
    g_array_index(self->levels, MwLevelMark, i) = mark;
    self->counts[mark.rating]++;
  }
  self->chart.levels = (const MwLevelMark *)self->levels->data;
  self->chart.n_levels = (int)self->levels->len;
}

static void mark_selection(MwCurveModel *self) {
  const GPtrArray *selection = mw_workspace_get_selection(self->workspace);
  for (guint i = 0; self->draft_selection.end == 0 && i < selection->len; i++) {
    guint position = mw_document_find(document_of(self), selection->pdata[i]);
    if (position < self->levels->len)
      g_array_index(self->levels, MwLevelMark, position).is_selected = true;
  }
}

static void mark_handles(MwCurveModel *self, const MwTargetCurve *curve) {
  g_array_set_size(self->handles, curve ? curve->len : 0);
  for (guint i = 0; curve && i < curve->len; i++) {
    MwTargetPoint point = g_array_index(curve, MwTargetPoint, i);
    g_array_index(self->handles, MwHandle, i) = (MwHandle){point.level - 1, point.percent / 100.0};
  }
  self->chart.handles = (const MwHandle *)self->handles->data;
  self->chart.n_handles = (int)self->handles->len;
}

/* A view of the whole pack stays so as the pack grows. */
static void fit_view(MwCurveModel *self) {
  gboolean is_whole = self->chart.span >= gtk_adjustment_get_upper(self->view);
  set_view(self, self->chart.first, limit_span(self, is_whole ? INFINITY : self->chart.span));
  MwSheet *shown = mw_workspace_get_sheet(self->workspace);
  guint position = mw_document_find(document_of(self), shown);
  if (shown != self->shown || position != self->shown_position ||
      self->chart.cursor >= self->chart.n_levels)
    place_cursor(self, (int)position);
  self->shown = shown;
  self->shown_position = position;
}

static void refresh(MwCurveModel *self) {
  mark_levels(self, self->draft ? self->draft : curve_of_pack(self));
  mark_handles(self, self->draft ? self->draft : self->curve);
  if (self->chart.hovered >= self->chart.n_levels)
    self->chart.hovered = -1;
  if (self->chart.n_levels > 0) {
    mark_selection(self);
    self->is_refreshing = TRUE;
    fit_view(self);
    self->is_refreshing = FALSE;
  }
  g_signal_emit(self, changed_signal, 0);
}

static void on_pack_changed(MwCurveModel *self) {
  g_clear_pointer(&self->curve, g_array_unref);
  if (document_of(self))
    self->curve =
        mw_curve_within(curve_of_pack(self), (int)mw_document_count_levels(document_of(self)));
  g_signal_emit(self, pack_changed_signal, 0);
  refresh(self);
}

void mw_curve_model_follow(MwCurveModel *self, MwWorkspace *workspace) {
  if (self->workspace) {
    g_signal_handlers_disconnect_by_data(self->workspace, self);
    g_signal_handlers_disconnect_by_data(mw_sweep_of(self->workspace), self);
  }
  g_set_object(&self->workspace, workspace);
  if (workspace) {
    mw_listen(workspace, "document-changed", on_pack_changed, self);
    mw_listen(workspace, "selection-changed", refresh, self);
    mw_listen(mw_sweep_of(workspace), "changed", refresh, self);
  }
  on_pack_changed(self);
}

MwWorkspace *mw_curve_model_get_workspace(MwCurveModel *self) {
  return self->workspace;
}

const MwDifficulty *mw_curve_model_get_chart(MwCurveModel *self) {
  return &self->chart;
}

guint mw_curve_model_count(MwCurveModel *self, MwRating rating) {
  return self->counts[rating];
}

MwSheet *mw_curve_model_get_sheet(MwCurveModel *self, int position) {
  return mw_document_get_sheet(document_of(self), position);
}

const MwTargetCurve *mw_curve_model_get_curve(MwCurveModel *self) {
  return self->curve;
}

void mw_curve_model_set_curve(MwCurveModel *self, MwTargetCurve *curve, const char *gesture) {
  g_autoptr(MwTargetCurve) taken = curve;
  mw_document_set_curve(document_of(self), taken, gesture);
}

MwTargetBot mw_curve_model_get_bot(MwCurveModel *self) {
  return mw_document_get_pack(document_of(self))->target_bot;
}

void mw_curve_model_set_bot(MwCurveModel *self, MwTargetBot bot) {
  mw_document_set_target_bot(document_of(self), bot);
}

void mw_curve_model_set_draft(MwCurveModel *self, MwTargetCurve *curve, MwStretch selection) {
  g_clear_pointer(&self->draft, g_array_unref);
  self->draft = curve;
  self->draft_selection = selection;
  refresh(self);
}

int mw_curve_model_get_cursor(MwCurveModel *self) {
  return self->chart.cursor;
}

void mw_curve_model_set_cursor(MwCurveModel *self, int position) {
  place_cursor(self, position);
  g_signal_emit(self, changed_signal, 0);
}

void mw_curve_model_set_hovered(MwCurveModel *self, int position) {
  if (self->chart.hovered == position)
    return;
  self->chart.hovered = position;
  g_signal_emit(self, moved_signal, 0);
}

MwCurveModel *mw_curve_model_new(void) {
  return g_object_new(MW_TYPE_CURVE_MODEL, NULL);
}

static void mw_curve_model_finalize(GObject *object) {
  MwCurveModel *self = MW_CURVE_MODEL(object);
  g_clear_object(&self->workspace);
  g_clear_pointer(&self->curve, g_array_unref);
  g_clear_pointer(&self->draft, g_array_unref);
  g_array_unref(self->levels);
  g_array_unref(self->handles);
  g_object_unref(self->view);
  G_OBJECT_CLASS(mw_curve_model_parent_class)->finalize(object);
}

static void mw_curve_model_class_init(MwCurveModelClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_curve_model_finalize;
  changed_signal = mw_signal_new(klass, "changed");
  moved_signal = mw_signal_new(klass, "moved");
  pack_changed_signal = mw_signal_new(klass, "pack-changed");
}

static void mw_curve_model_init(MwCurveModel *self) {
  self->levels = g_array_new(FALSE, FALSE, sizeof(MwLevelMark));
  self->handles = g_array_new(FALSE, FALSE, sizeof(MwHandle));
  self->chart = (MwDifficulty){.margin = MW_OUTLIER_MARGIN, .hovered = -1};
  self->view = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
  mw_listen(self->view, "changed", on_view_changed, self);
  mw_listen(self->view, "value-changed", on_view_changed, self);
}

#include "app/curve/selecting.h"

MwStretch mw_stretch_between(int one, int other) {
  return (MwStretch){MIN(one, other), MAX(one, other) + 1};
}

typedef bool (*Test)(const MwLevelMark *level, bool is_within);

static void select_where(MwCurveModel *model, Test is_wanted, MwStretch levels) {
  const MwDifficulty *chart = mw_curve_model_get_chart(model);
  g_autoptr(GPtrArray) sheets = mw_sheets_new(NULL);
  for (int i = 0; i < chart->n_levels; i++)
    if (is_wanted(&chart->levels[i], i >= levels.first && i < levels.end))
      g_ptr_array_add(sheets, g_object_ref(mw_curve_model_get_sheet(model, i)));
  mw_workspace_select_many(mw_curve_model_get_workspace(model), sheets);
}

static bool if_within(const MwLevelMark *level, bool is_within) {
  return is_within;
}

static bool if_either(const MwLevelMark *level, bool is_within) {
  return is_within || level->is_selected;
}

static bool if_just_one(const MwLevelMark *level, bool is_within) {
  return is_within != level->is_selected;
}

static bool if_outlier(const MwLevelMark *level, bool is_within) {
  return mw_rating_is_outlier(level->rating);
}

void mw_curve_select(MwCurveModel *model, MwStretch levels, gboolean adds) {
  select_where(model, adds ? if_either : if_within, levels);
}

/* The other end of the run of selected levels that the cursor is in. */
static int find_anchor(const MwDifficulty *chart) {
  int first = chart->cursor, last = chart->cursor;
  while (first > 0 && chart->levels[first].is_selected && chart->levels[first - 1].is_selected)
    first--;
  while (last + 1 < chart->n_levels && chart->levels[last].is_selected &&
         chart->levels[last + 1].is_selected)
    last++;
  return first == chart->cursor ? last : first;
}

void mw_curve_go_to(MwCurveModel *model, int position, gboolean extends) {
  const MwDifficulty *chart = mw_curve_model_get_chart(model);
  position = CLAMP(position, 0, chart->n_levels - 1);
  int anchor = extends ? find_anchor(chart) : position;
  mw_curve_select(model, mw_stretch_between(anchor, position), FALSE);
  mw_curve_model_set_cursor(model, position);
}

void mw_curve_toggle(MwCurveModel *model, int position) {
  select_where(model, if_just_one, mw_stretch_between(position, position));
  mw_curve_model_set_cursor(model, position);
}

void mw_curve_select_outliers(MwCurveModel *model) {
  select_where(model, if_outlier, (MwStretch){0});
}

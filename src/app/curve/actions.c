#include "app/curve/actions.h"

#include "app/boilerplate.h"
#include "app/curve/points.h"
#include "app/curve/selecting.h"

#define ZOOM_STEP 2.0

/* The keys that work on one point are one step to undo. */
#define GESTURE "curve-keys"

static int cursor_level(MwCurveModel *model) {
  return mw_curve_model_get_cursor(model) + 1;
}

/* The pointer may be resting on the chart, which is to tell of the cursor now. */
static void go_to(MwCurveModel *model, int position, gboolean extends) {
  mw_document_end_gesture(mw_workspace_get_document(mw_curve_model_get_workspace(model)));
  mw_curve_model_set_hovered(model, -1);
  mw_curve_go_to(model, position, extends);
}

static void on_step(GSimpleAction *action, GVariant *step, gpointer model) {
  go_to(model, mw_curve_model_get_cursor(model) + g_variant_get_int32(step), FALSE);
}

static void on_extend(GSimpleAction *action, GVariant *step, gpointer model) {
  go_to(model, mw_curve_model_get_cursor(model) + g_variant_get_int32(step), TRUE);
}

static void on_next_point(GSimpleAction *action, GVariant *step, gpointer model) {
  int level = mw_curve_next_level(mw_curve_model_get_curve(model), cursor_level(model),
                                  g_variant_get_int32(step));
  if (level)
    go_to(model, level - 1, FALSE);
}

/* On the curve at the cursor. The first point of all is at the level's own win rate. */
static MwTargetPoint point_at_cursor(MwCurveModel *model) {
  const MwDifficulty *chart = mw_curve_model_get_chart(model);
  const MwLevelMark *level = &chart->levels[chart->cursor];
  double own = mw_rating_has_rate(level->rating) ? level->wins.rate : 0.5;
  return (MwTargetPoint){cursor_level(model),
                         (int)lround(100 * (chart->n_handles > 0 ? level->target : own))};
}

static void move_point(MwCurveModel *model, int levels, int points) {
  MwTargetPoint from = point_at_cursor(model), to = {from.level + levels, from.percent + points};
  MwTargetCurve *moved = mw_curve_moved(mw_curve_model_get_curve(model), from.level, &to,
                                        mw_curve_model_get_chart(model)->n_levels);
  mw_curve_model_set_curve(model, moved, GESTURE);
  mw_curve_model_set_hovered(model, -1);
  mw_curve_model_set_cursor(model, to.level - 1);
}

static void on_raise(GSimpleAction *action, GVariant *points, gpointer model) {
  move_point(model, 0, g_variant_get_int32(points));
}

static void on_slide(GSimpleAction *action, GVariant *levels, gpointer model) {
  move_point(model, g_variant_get_int32(levels), 0);
}

/* At the cursor. A negative percentage leaves the curve as high as it is. */
static void on_add_point(GSimpleAction *action, GVariant *percent, gpointer model) {
  MwTargetPoint point = point_at_cursor(model);
  if (g_variant_get_int32(percent) >= 0)
    point.percent = MIN(g_variant_get_int32(percent), 100);
  mw_curve_model_set_curve(model, mw_curve_with(mw_curve_model_get_curve(model), point), NULL);
}

static void on_remove_point(GSimpleAction *action, GVariant *unused, gpointer model) {
  MwTargetCurve *rest = mw_curve_without(mw_curve_model_get_curve(model), cursor_level(model));
  mw_curve_model_set_curve(model, rest, NULL);
}

static void on_clear(GSimpleAction *action, GVariant *unused, gpointer model) {
  mw_curve_model_set_curve(model, NULL, NULL);
}

static void on_select_outliers(GSimpleAction *action, GVariant *unused, gpointer model) {
  mw_curve_select_outliers(model);
}

/* About the cursor if that is in view. */
static void zoom(MwCurveModel *model, double factor) {
  const MwDifficulty *chart = mw_curve_model_get_chart(model);
  double across = (chart->cursor + 0.5 - chart->first) / chart->span;
  mw_curve_model_zoom(model, factor, across > 0 && across < 1 ? across : 0.5);
}

static void on_zoom_in(GSimpleAction *action, GVariant *unused, gpointer model) {
  zoom(model, ZOOM_STEP);
}

static void on_zoom_out(GSimpleAction *action, GVariant *unused, gpointer model) {
  zoom(model, 1 / ZOOM_STEP);
}

static void on_show_all(GSimpleAction *action, GVariant *unused, gpointer model) {
  zoom(model, 1.0 / MW_MAX_LEVELS);
}

static const GActionEntry entries[] = {
    {"step", on_step, "i"},
    {"extend", on_extend, "i"},
    {"next-point", on_next_point, "i"},
    {"raise", on_raise, "i"},
    {"slide", on_slide, "i"},
    {"add-point", on_add_point, "i"},
    {"remove-point", on_remove_point},
    {"clear", on_clear},
    {"select-outliers", on_select_outliers},
    {"zoom-in", on_zoom_in},
    {"zoom-out", on_zoom_out},
    {"show-all", on_show_all},
};

static void update_enabled(GActionMap *actions, MwCurveModel *model) {
  const MwTargetCurve *curve = mw_curve_model_get_curve(model);
  gboolean has_point = mw_curve_point_at(curve, cursor_level(model)) != NULL;
  guint n_outliers = mw_curve_model_count(model, MW_RATING_TOO_EASY) +
                     mw_curve_model_count(model, MW_RATING_TOO_HARD);
  const struct {
    const char *name;
    gboolean is_enabled;
  } conditions[] = {
      {"slide", has_point},
      {"add-point", !has_point},
      {"remove-point", has_point},
      {"clear", curve != NULL},
      {"select-outliers", n_outliers > 0},
      {"zoom-in", mw_curve_model_can_zoom(model, ZOOM_STEP)},
      {"zoom-out", mw_curve_model_can_zoom(model, 1 / ZOOM_STEP)},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
    gboolean is_enabled = mw_curve_model_get_chart(model)->n_levels > 0;
    for (size_t j = 0; j < G_N_ELEMENTS(conditions); j++)
      if (g_str_equal(entries[i].name, conditions[j].name))
        is_enabled = is_enabled && conditions[j].is_enabled;
    mw_action_set_enabled(actions, entries[i].name, is_enabled);
  }
}

static const struct {
  const char *keys, *action;
} shortcuts[] = {
    {"Left", "curve.step(-1)"},
    {"Right", "curve.step(1)"},
    {"Home", "curve.step(-1000000)"},
    {"End", "curve.step(1000000)"},
    {"<Shift>Left", "curve.extend(-1)"},
    {"<Shift>Right", "curve.extend(1)"},
    {"<Shift>Home", "curve.extend(-1000000)"},
    {"<Shift>End", "curve.extend(1000000)"},
    {"<Control>Left", "curve.next-point(-1)"},
    {"<Control>Right", "curve.next-point(1)"},
    {"Up", "curve.raise(1)"},
    {"Down", "curve.raise(-1)"},
    {"<Shift>Up", "curve.raise(10)"},
    {"<Shift>Down", "curve.raise(-10)"},
    {"<Alt>Left", "curve.slide(-1)"},
    {"<Alt>Right", "curve.slide(1)"},
    {"Insert|space", "curve.add-point(-1)"},
    {"Delete|KP_Delete|BackSpace", "curve.remove-point"},
    {"plus|equal|KP_Add", "curve.zoom-in"},
    {"minus|KP_Subtract", "curve.zoom-out"},
    {"0|KP_0", "curve.show-all"},
    {"Return|KP_Enter", "chart.open"},
};

/* A key is used up even if its action is disabled. Delete, for one, must not go on to the levels.
 */
static gboolean on_key(GtkWidget *chart, GVariant *unused, gpointer detailed_name) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_action_parse_detailed_name(detailed_name, &name, &target, NULL);
  gtk_widget_activate_action_variant(chart, name, target);
  return TRUE;
}

static void add_keys(GtkWidget *chart) {
  GtkEventController *keys = gtk_shortcut_controller_new();
  for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shortcuts[i].keys),
                         gtk_callback_action_new(on_key, (gpointer)shortcuts[i].action, NULL)));
  gtk_widget_add_controller(chart, keys);
}

void mw_curve_actions_add(MwCurveModel *model, GtkWidget *view, GtkWidget *chart) {
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), model);
  gtk_widget_insert_action_group(view, "curve", G_ACTION_GROUP(actions));
  mw_listen(model, "changed", update_enabled, actions);
  mw_listen(model, "moved", update_enabled, actions);
  update_enabled(G_ACTION_MAP(actions), model);
  add_keys(chart);
}

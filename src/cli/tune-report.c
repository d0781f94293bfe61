#include "cli/tune-report.h"

#include "analysis/tuning/words.h"
#include "cli/json.h"
#include "cli/table.h"
#include "cli/text.h"
#include "pack/level-keys.h"

#include <glib/gi18n.h>

static MwSimulation fresh_games_of(const MwTuningPlan *plan) {
  return (MwSimulation){.bot = plan->bot, .games = plan->games, .seed = plan->seed};
}

/* Neither a limit nor a goal has an amount of 0: that is no limit, or all of a thing. */
static JsonNode *new_amount(int amount) {
  JsonNode *node = json_node_alloc();
  return amount > 0 ? json_node_init_int(node, amount) : json_node_init_null(node);
}

static void add_colors(JsonObject *parent, const char *key, const MwLevel *level) {
  JsonObject *colors = mw_add_object(parent, key);
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (level->settings.weights[color] > 0)
      json_object_set_int_member(colors, mw_color_info(color)->name,
                                 level->settings.weights[color]);
}

static void add_goal_amounts(JsonObject *parent, const char *key, const MwLevel *level) {
  JsonArray *amounts = mw_add_array(parent, key);
  for (int goal = 0; goal < level->n_goals; goal++)
    json_array_add_element(amounts, new_amount(level->goals[goal].amount));
}

static void add_settings(JsonObject *level, const MwLevel *old, const MwTuning *tuning) {
  json_object_set_string_member(level, "limitKind", mw_limit_kind_name(old->limit.kind));
  json_object_set_member(level, "oldLimit", new_amount(old->limit.amount));
  json_object_set_member(level, "newLimit", new_amount(tuning->level.limit.amount));
  if (tuning->knob == MW_KNOB_COLORS) {
    add_colors(level, "oldColors", old);
    add_colors(level, "newColors", &tuning->level);
  } else if (tuning->knob == MW_KNOB_GOALS) {
    add_goal_amounts(level, "oldGoalAmounts", old);
    add_goal_amounts(level, "newGoalAmounts", &tuning->level);
  }
}

static void add_stars(JsonObject *parent, const char *key, const MwLevel *level) {
  JsonArray *stars = mw_add_array(parent, key);
  for (int star = 0; mw_level_has_stars(level) && star < MW_N_STARS; star++)
    json_array_add_int_element(stars, level->stars[star]);
}

static void add_level(JsonObject *level, const MwEntry *entry, const MwTuningPlan *plan,
                      const MwTuning *tuning) {
  g_autofree char *explanation = mw_tuning_explain(tuning);
  json_object_set_string_member(level, "id", entry->id);
  json_object_set_double_member(level, "target", tuning->target);
  json_object_set_string_member(level, "result", mw_fit_name(tuning->fit));
  json_object_set_boolean_member(level, "outOfReach", mw_fit_is_out_of_reach(tuning->fit));
  json_object_set_boolean_member(level, "changed", tuning->changed);
  json_object_set_string_member(level, "explanation", explanation);
  add_settings(level, &entry->level, tuning);
  if (plan->sets_stars) {
    add_stars(level, "oldStars", &entry->level);
    add_stars(level, "newStars", &tuning->level);
    json_object_set_boolean_member(level, "tooFewWinsForStars", tuning->lacks_wins_for_stars);
  }
  mw_add_win_rate(level, "oldWinRate", tuning->before);
  mw_add_win_rate(level, "newWinRate", tuning->after);
}

static void print_json(const MwInvocation *call, const MwTuningPlan *plan,
                       const MwTuning *tunings) {
  g_autoptr(JsonObject) root = json_object_new();
  MwSimulation fresh = fresh_games_of(plan);
  mw_add_simulation(root, &fresh);
  json_object_set_int_member(root, "games", plan->games);
  json_object_set_string_member(root, "fit", mw_knob_name(plan->knob));
  JsonArray *levels = mw_add_array(root, "levels");
  for (guint i = 0; i < call->levels->len; i++)
    add_level(mw_append_object(levels), call->levels->pdata[i], plan, &tunings[i]);
  mw_print_json(root);
}

static const char *label_of(MwFit fit) {
  if (mw_fit_is_out_of_reach(fit))
    return _("out of reach");
  return fit == MW_FIT_ON_TARGET ? _("on target")
         : fit == MW_FIT_NEAREST ? _("nearest")
                                 : _("unconfirmed");
}

static void tabulate_stars(MwTable *table, const MwTuning *tuning) {
  const MwLevel *level = &tuning->level;
  if (tuning->lacks_wins_for_stars)
    mw_table_add(table, "%s", _("too few wins"));
  else if (mw_level_has_stars(level))
    mw_table_add(table, "%d, %d, %d", level->stars[0], level->stars[1], level->stars[2]);
  else
    mw_table_add(table, "%s", _("None"));
}

static void tabulate_level(MwTable *table, const MwEntry *entry, const MwTuning *tuning) {
  g_autofree char *change = mw_tuning_describe_change(tuning, &entry->level);
  mw_table_add(table, "%s", entry->id);
  mw_table_add(table, "%.1f%%", 100 * tuning->before.rate);
  mw_table_add(table, "%.1f%%", 100 * tuning->after.rate);
  mw_table_add(table, "%.1f–%.1f", 100 * tuning->after.low, 100 * tuning->after.high);
  mw_table_add(table, "%s", label_of(tuning->fit));
  mw_table_add(table, "%s", change);
}

static void print_table(const MwInvocation *call, const MwTuningPlan *plan,
                        const MwTuning *tunings) {
  /* xgettext:no-c-format */
  const char *interval = _("95% interval");
  const char *const headings[] = {_("level"), _("won before"), _("wins now"),
                                  interval,   _("result"),     _("setting")};
  g_autoptr(MwTable) table = mw_table_new(plan->sets_stars ? "lrrrlll" : "lrrrll");
  for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
    mw_table_add(table, "%s", headings[i]);
  if (plan->sets_stars)
    mw_table_add(table, "%s", _("stars"));
  for (guint i = 0; i < call->levels->len; i++) {
    tabulate_level(table, call->levels->pdata[i], &tunings[i]);
    if (plan->sets_stars)
      tabulate_stars(table, &tunings[i]);
  }
  mw_table_print(table);
}

static void print_causes(const MwInvocation *call, const MwTuning *tunings) {
  g_autoptr(MwCauses) causes = mw_causes_new();
  for (guint i = 0; i < call->levels->len; i++) {
    g_autofree char *explanation = mw_tuning_explain(&tunings[i]);
    if (tunings[i].fit != MW_FIT_ON_TARGET)
      mw_causes_add(causes, explanation, ((const MwEntry *)call->levels->pdata[i])->id);
  }
  mw_print_causes(causes, _("Off the target:"), call->levels->len);
}

/* The outcome comes last, where a long table does not push it out of sight. */
static void print_text(const MwInvocation *call, const MwTuningPlan *plan,
                       const MwTuning *tunings) {
  MwSimulation fresh = fresh_games_of(plan);
  mw_print_simulation(&fresh);
  print_table(call, plan, tunings);
  print_causes(call, tunings);
  guint changed = 0, out_of_reach = 0;
  for (guint i = 0; i < call->levels->len; i++) {
    changed += tunings[i].changed;
    out_of_reach += mw_fit_is_out_of_reach(tunings[i].fit);
  }
  mw_print_line(
      ngettext("Wrote %s, with %u level changed", "Wrote %s, with %u levels changed", changed),
      call->output, changed);
  if (out_of_reach > 0 && plan->target == 0)
    mw_print_line(ngettext("The curve is out of reach in %u level",
                           "The curve is out of reach in %u levels", out_of_reach),
                  out_of_reach);
  else if (out_of_reach > 0)
    mw_print_line(ngettext("%g%% is out of reach in %u level", "%g%% is out of reach in %u levels",
                           out_of_reach),
                  100 * plan->target, out_of_reach);
}

static void warn_of_stars(const MwEntry *entry) {
  g_autofree char *warning = g_strdup_printf(
      _("%s: The bot won too few games to set the stars by, so they are left as they were. Give "
        "--games a larger number."),
      entry->id);
  mw_print_warning(warning);
}

void mw_print_tunings(const MwInvocation *call, const MwTuningPlan *plan, const MwTuning *tunings) {
  for (guint i = 0; i < call->levels->len; i++)
    if (tunings[i].lacks_wins_for_stars)
      warn_of_stars(call->levels->pdata[i]);
  (call->json ? print_json : print_text)(call, plan, tunings);
}

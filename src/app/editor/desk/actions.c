#include "app/editor/desk/actions.h"

#include "app/boilerplate.h"
#include "app/editor/desk/commands.h"

/* Short enough to note down, as the player's are. */
enum { LARGEST_SEED = 99999 };

static const char *const symmetries[MW_N_SYMMETRIES] = {"none", "left-right", "top-bottom",
                                                        "both", "half-turn",  "quarter-turn"};

const char *mw_symmetry_name(MwSymmetry symmetry) {
  return symmetries[symmetry];
}

static gboolean is(GVariant *parameter, const char *name) {
  return g_str_equal(g_variant_get_string(parameter, NULL), name);
}

static void on_tool(GSimpleAction *action, GVariant *name, gpointer desk) {
  const MwTool *tool = mw_tool_by_name(g_variant_get_string(name, NULL));
  if (tool)
    mw_desk_set_tool(desk, tool);
}

static void on_symmetry(GSimpleAction *action, GVariant *name, gpointer desk) {
  for (MwSymmetry symmetry = 0; symmetry < MW_N_SYMMETRIES; symmetry++)
    if (is(name, symmetries[symmetry]))
      mw_desk_set_symmetry(desk, symmetry);
}

static void on_next_symmetry(GSimpleAction *action, GVariant *unused, gpointer desk) {
  mw_desk_set_symmetry(desk, (MW_DESK(desk)->symmetry + 1) % MW_N_SYMMETRIES);
}

/* Never the same twice running. */
static void on_reroll(GSimpleAction *action, GVariant *unused, gpointer desk) {
  MwSeed last = MAX(MW_DESK(desk)->deal, 1);
  mw_desk_set_deal(desk, (last - 1 + g_random_int_range(1, LARGEST_SEED)) % LARGEST_SEED + 1);
}

static void on_preview(GSimpleAction *action, GVariant *unused, gpointer desk) {
  if (MW_DESK(desk)->deal == MW_NO_SEED)
    on_reroll(action, NULL, desk);
  else
    mw_desk_set_deal(desk, MW_NO_SEED);
}

static void on_select_all(GSimpleAction *action, GVariant *unused, gpointer desk) {
  mw_desk_select(desk, mw_layout_places(&MW_DESK(desk)->level.layout), MW_PLAINLY);
}

static void on_escape(GSimpleAction *action, GVariant *unused, gpointer desk) {
  mw_desk_escape(desk);
}

static void on_delete(GSimpleAction *action, GVariant *unused, gpointer desk) {
  mw_desk_delete(desk);
}

static void on_flip(GSimpleAction *action, GVariant *way, gpointer desk) {
  mw_desk_turn(desk, is(way, "left-right") ? MW_FLIP_LEFT_RIGHT : MW_FLIP_TOP_BOTTOM);
}

static void on_rotate(GSimpleAction *action, GVariant *way, gpointer desk) {
  mw_desk_turn(desk, is(way, "right") ? MW_TURN_CLOCKWISE : MW_TURN_COUNTERCLOCKWISE);
}

static void on_insert_row(GSimpleAction *action, GVariant *side, gpointer desk) {
  mw_desk_insert_line(desk, is(side, "above") ? MW_UP : MW_DOWN);
}

static void on_insert_column(GSimpleAction *action, GVariant *side, gpointer desk) {
  mw_desk_insert_line(desk, is(side, "left") ? MW_LEFT : MW_RIGHT);
}

static void on_delete_line(GSimpleAction *action, GVariant *line, gpointer desk) {
  mw_desk_delete_line(desk, is(line, "row") ? MW_ROWS : MW_COLUMNS);
}

static void set_state(GActionMap *actions, const char *name, GVariant *state) {
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), state);
}

static void follow(GActionMap *actions, MwDesk *desk) {
  gboolean has_selection = mw_selection_exists(&desk->selection);
  set_state(actions, "tool", g_variant_new_string(desk->tool->name));
  set_state(actions, "symmetry", g_variant_new_string(symmetries[desk->symmetry]));
  set_state(actions, "preview", g_variant_new_boolean(desk->deal != MW_NO_SEED));
  mw_action_set_enabled(actions, "reroll", desk->level.seed == MW_NO_SEED);
  mw_action_set_enabled(actions, "delete", has_selection);
  mw_action_set_enabled(actions, "escape", has_selection || desk->press != MW_PRESS_NONE);
}

GSimpleActionGroup *mw_desk_actions_new(MwDesk *desk) {
  static const GActionEntry entries[] = {
      {"tool", on_tool, "s", "'brush'"},
      {"symmetry", on_symmetry, "s", "'none'"},
      {"next-symmetry", on_next_symmetry},
      {"preview", on_preview, NULL, "false"},
      {"reroll", on_reroll},
      {"select-all", on_select_all},
      {"escape", on_escape},
      {"delete", on_delete},
      {"flip", on_flip, "s"},
      {"rotate", on_rotate, "s"},
      {"insert-row", on_insert_row, "s"},
      {"insert-column", on_insert_column, "s"},
      {"delete-line", on_delete_line, "s"},
  };
  GActionMap *actions = G_ACTION_MAP(g_simple_action_group_new());
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), desk);
  mw_listen(desk, "changed", follow, actions);
  return G_SIMPLE_ACTION_GROUP(actions);
}

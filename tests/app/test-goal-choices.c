/* Which goals a level is offered, in what order, and with what amounts. */
#include "app/panels/goal-choices.h"
#include "pack/things/table.h"
#include "support/sketch.h"

static int position_of(const MwLevel *level, MwGoal goal) {
  MwGoalChoices choices = mw_goal_choices(level);
  return mw_goal_choices_find(&choices, &goal);
}

static int amount_for(const MwLevel *level, MwThing family) {
  int position = position_of(level, mw_thing_goal(family, 1));
  g_assert_cmpint(position, >=, 0);
  return mw_goal_choices(level).goals[position].amount;
}

static MwThing add_thing_like(MwLevel *level, MwThing like, const char *token) {
  MwRecipe recipe = mw_things_recipe(&mw_built_ins, like);
  recipe.name = recipe.token = token;
  level->layout.things = mw_things_with(level->layout.things, &recipe);
  return level->layout.things->count - 1;
}

static void test_offers_all_that_can_be_collected(void) {
  MwLevel level = sketch_level(". . .");
  MwThing fruit = add_thing_like(&level, MW_INGREDIENT, "Fr");
  MwThing rock = add_thing_like(&level, MW_STONE, "Ro");
  const MwThing offered[] = {fruit,        MW_INGREDIENT, MW_FISH, MW_COUNTDOWN, MW_CAKE,
                             MW_MARMALADE, MW_JELLY,      MW_JAM,  MW_TREASURE};
  const MwThing withheld[] = {rock, MW_STONE, MW_FOUNTAIN, MW_HOLE, MW_CHARGE};
  for (size_t i = 0; i < G_N_ELEMENTS(offered); i++)
    g_assert_cmpint(position_of(&level, mw_thing_goal(offered[i], 1)), >=, 0);
  for (size_t i = 0; i < G_N_ELEMENTS(withheld); i++)
    g_assert_cmpint(position_of(&level, mw_thing_goal(withheld[i], 1)), ==, -1);
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    g_assert_cmpint(position_of(&level, mw_color_goal(color, 1)), >=, 0);
}

static void test_what_is_held_comes_first(void) {
  MwLevel level = sketch_level(". S CF");
  sketch_fixtures(&level.layout, "spawner 0,0 I");
  MwGoalChoices choices = mw_goal_choices(&level);
  g_assert_cmpint(choices.goals[0].family, ==, MW_INGREDIENT);
  g_assert_cmpint(choices.goals[1].family, ==, MW_SWIRL);
  g_assert_cmpint(choices.goals[2].family, ==, MW_CHOCOLATE);
  g_assert_cmpint(choices.goals[3].color, ==, MW_RED);
  g_assert_cmpint(position_of(&level, mw_score_goal(1)), <, choices.n_present);
  g_assert_cmpint(position_of(&level, mw_color_goal(MW_CYAN, 1)), >=, choices.n_present);
  g_assert_cmpint(position_of(&level, mw_thing_goal(MW_CRATE, 1)), >=, choices.n_present);
}

static void test_amounts(void) {
  MwLevel level = sketch_level(". . F2 I CF r!5 g!5");
  sketch_fixtures(&level.layout, "spawner 0,0 I total=4; script 0,1 B1 B3");
  g_assert_cmpint(amount_for(&level, MW_FROSTING), ==, MW_ALL);
  g_assert_cmpint(amount_for(&level, MW_INGREDIENT), ==, 5);
  g_assert_cmpint(amount_for(&level, MW_CRATE), ==, 2);
  g_assert_cmpint(amount_for(&level, MW_COUNTDOWN), ==, 2);
  g_assert_cmpint(amount_for(&level, MW_CHOCOLATE), >, 0);
  g_assert_cmpint(amount_for(&level, MW_FISH), >, 0);
}

static void test_suggestions_never_repeat(void) {
  MwLevel level = sketch_level(". . .");
  sketch_layer(&level.layout, MW_LAYER_FLOOR, "1 . .");
  for (; level.n_goals < MW_MAX_GOALS; level.n_goals++) {
    level.goals[level.n_goals] = mw_suggest_goal(&level);
    g_assert_cmpint(position_of(&level, level.goals[level.n_goals]), ==, level.n_goals);
  }
  g_assert_cmpint(level.goals[0].kind, ==, MW_GOAL_JELLY);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/goal-choices/offered", test_offers_all_that_can_be_collected);
  g_test_add_func("/goal-choices/order", test_what_is_held_comes_first);
  g_test_add_func("/goal-choices/amounts", test_amounts);
  g_test_add_func("/goal-choices/suggestions", test_suggestions_never_repeat);
  return g_test_run();
}

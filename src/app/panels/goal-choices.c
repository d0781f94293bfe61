#include "app/panels/goal-choices.h"

#include "app/panels/usual.h"
#include "pack/things/table.h"

enum { USUAL_PIECES = 30, USUAL_THINGS = 3 };

typedef enum { HELD, COLOR_IN_PLAY, POSSIBLE, LACKING, N_RANKS } Rank;

static int count_listed(const MwThings *things, const MwItem *items, int count, MwThing family) {
  int found = 0;
  for (int i = 0; i < count; i++)
    found += mw_thing(things, items[i].thing)->family == family;
  return found;
}

/* How many a designer may count on from scripts and spawners. */
static int count_entering(const MwLayout *layout, MwThing family) {
  const MwFixtures *fixtures = &layout->fixtures;
  int count = 0;
  for (int i = 0; i < fixtures->n_scripts; i++) {
    const MwScriptedRefill *script = &fixtures->scripts[i];
    count += count_listed(layout->things, script->items, script->length, family);
  }
  for (int i = 0; i < fixtures->n_spawners; i++) {
    const MwSpawner *spawner = &fixtures->spawners[i];
    int share = count_listed(layout->things, spawner->items, spawner->n_items, family);
    if (share > 0)
      count += spawner->total ? MAX(1, spawner->total * share / spawner->n_items) : USUAL_THINGS;
  }
  return count;
}

static gboolean may_grow(const MwLayout *layout, MwThing family) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (mw_thing(layout->things, mw_layout_content(layout, cell).thing)->grows == family)
      return TRUE;
  return FALSE;
}

/* A goal for all would be met whenever the board is clear, so what has yet to come gets a number.
 */
static int amount_for(const MwLayout *layout, MwThing family) {
  int painted = mw_layout_count(layout, family);
  int entering = count_entering(layout, family);
  gboolean comes_later = entering > 0 || (painted == 0 && may_grow(layout, family));
  if (mw_goal_may_ask_all(layout->things, family) && !comes_later)
    return MW_ALL;
  return painted + entering > 0 ? painted + entering : USUAL_THINGS;
}

static Rank rank_of(const MwGoal *goal, const MwLevel *level) {
  const MwLayout *layout = &level->layout;
  if (goal->kind == MW_GOAL_SCORE)
    return POSSIBLE;
  if (goal->family == MW_PIECE)
    return level->settings.weights[goal->color] > 0 ? COLOR_IN_PLAY : LACKING;
  if (mw_thing_is(layout->things, goal->family, MW_SPECIAL))
    return POSSIBLE;
  gboolean held = mw_layout_count(layout, goal->family) > 0 ||
                  count_entering(layout, goal->family) > 0 || may_grow(layout, goal->family);
  return held ? HELD : LACKING;
}

/* A file may also name stone, which no game collects. */
static gboolean is_collectable(const MwThings *things, MwThing thing) {
  return mw_thing(things, thing)->goal_name &&
         (!mw_thing_is(things, thing, MW_IMMUNE) || mw_thing_is(things, thing, MW_LEAVES));
}

static MwGoalChoices list_unranked(const MwLayout *layout) {
  MwGoalChoices choices = {.count = 1, .goals = {mw_score_goal(MW_USUAL_SCORE)}};
  MW_FOR_EACH_THING(thing, layout->things) {
    if (!is_collectable(layout->things, thing))
      continue;
    int amount = amount_for(layout, thing);
    choices.goals[choices.count++] =
        thing == MW_JELLY ? mw_jelly_goal(amount) : mw_thing_goal(thing, amount);
  }
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    choices.goals[choices.count++] = mw_color_goal(color, USUAL_PIECES);
  return choices;
}

MwGoalChoices mw_goal_choices(const MwLevel *level) {
  MwGoalChoices unranked = list_unranked(&level->layout), choices = {0};
  Rank ranks[G_N_ELEMENTS(unranked.goals)];
  for (int i = 0; i < unranked.count; i++)
    ranks[i] = rank_of(&unranked.goals[i], level);
  for (Rank rank = 0; rank < N_RANKS; rank++) {
    if (rank == LACKING)
      choices.n_present = choices.count;
    for (int i = 0; i < unranked.count; i++)
      if (ranks[i] == rank)
        choices.goals[choices.count++] = unranked.goals[i];
  }
  return choices;
}

static int find_alike(const MwGoal *goals, int count, const MwGoal *goal) {
  for (int i = 0; i < count; i++)
    if (goals[i].family == goal->family && goals[i].color == goal->color)
      return i;
  return -1;
}

int mw_goal_choices_find(const MwGoalChoices *choices, const MwGoal *goal) {
  return find_alike(choices->goals, choices->count, goal);
}

MwGoal mw_suggest_goal(const MwLevel *level) {
  MwGoalChoices choices = mw_goal_choices(level);
  /* There are more choices than a level can have goals. */
  const MwGoal *choice = choices.goals;
  while (find_alike(level->goals, level->n_goals, choice) >= 0)
    choice++;
  return *choice;
}

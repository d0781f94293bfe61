/* The digest is of a text that names each fact and leaves out every default, so that a mechanic or
 * a setting that is added later changes it only for the levels that use that. */
#include "pack/fingerprint.h"

#include "pack/settings.h"

static const char *const directions[] = {
    [MW_DOWN] = "down", [MW_UP] = "up", [MW_LEFT] = "left", [MW_RIGHT] = "right"};

/* An own thing is known by its rank among those in use, which is the order that they grow in. */
typedef struct {
  GString *text;
  const MwLevel *level;
  int ranks[MW_MAX_THINGS];
} Canon;

#define add(canon, ...) g_string_append_printf((canon)->text, __VA_ARGS__)

static void add_cell(Canon *canon, const char *word, MwCell cell) {
  add(canon, "%s %d,%d", word, mw_row(cell), mw_col(cell));
}

static void add_thing(Canon *canon, MwThing thing, MwColor color) {
  if (mw_thing_is_own(thing))
    add(canon, " own%d", canon->ranks[thing]);
  else
    add(canon, " %s", mw_thing(&mw_built_ins, thing)->name);
  if (color != MW_NO_COLOR)
    add(canon, ":%s", mw_color_info(color)->name);
}

static void add_items(Canon *canon, const MwItem *items, int count) {
  for (const MwItem *item = items; item < items + count; item++) {
    if (item->thing == MW_NOTHING)
      continue;
    add_thing(canon, item->thing, mw_item_color(*item));
    if (item->layers != 1)
      add(canon, "*%d", item->layers);
  }
}

static void add_recipe(Canon *canon, MwRecipe recipe) {
  add(canon, "\nown %s%s%s%s", mw_thing(&mw_built_ins, recipe.like)->name,
      recipe.falls ? " falls" : "", recipe.swaps ? " swaps" : "",
      recipe.stops_beam ? " stopsBeam" : "");
  if (recipe.hurt_by != MW_HURT_BY_MATCHES)
    add(canon, " hurtBy %s",
        recipe.hurt_by == MW_HURT_BY_BLASTS ? "blasts" : mw_color_info(recipe.hurt_by)->name);
}

static void add_own_things(Canon *canon) {
  const MwThings *things = canon->level->layout.things;
  int rank = 0;
  MW_FOR_EACH_OWN_THING(thing, things) {
    if (mw_level_uses(canon->level, thing)) {
      canon->ranks[thing] = rank++;
      add_recipe(canon, mw_things_recipe(things, thing));
    }
  }
}

static void add_fixtures_at(Canon *canon, const MwFixtures *fixtures, MwCell cell) {
  int portal = mw_fixtures_portal_at(fixtures, cell);
  int treasure = mw_fixtures_treasure_at(fixtures, cell);
  int spawner = mw_fixtures_spawner_at(fixtures, cell);
  int script = mw_fixtures_script_at(fixtures, cell);
  if (fixtures->flows[cell] != MW_DOWN)
    add(canon, " flow %s", directions[fixtures->flows[cell]]);
  if (mw_mask_has(&fixtures->conveyors, cell))
    add(canon, " conveyor %s", directions[fixtures->conveyor_directions[cell]]);
  add(canon, "%s%s%s", mw_mask_has(&fixtures->exits, cell) ? " exit" : "",
      mw_mask_has(&fixtures->walls.right, cell) ? " wall right" : "",
      mw_mask_has(&fixtures->walls.down, cell) ? " wall down" : "");
  if (portal >= 0)
    add_cell(canon, " portal", fixtures->portals[portal].to);
  if (treasure >= 0)
    add_cell(canon, " treasure", fixtures->treasures[treasure].corner);
  if (spawner >= 0)
    add(canon, " spawner %d", spawner);
  if (script >= 0) {
    add(canon, " script");
    add_items(canon, fixtures->scripts[script].items, fixtures->scripts[script].length);
  }
}

static void add_board(Canon *canon, const MwLayout *layout) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    add_cell(canon, "\ncell", cell);
    for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
      add_items(canon, &layout->items[layer][cell], 1);
    add_fixtures_at(canon, &layout->fixtures, cell);
  }
  for (int i = 0; i < layout->fixtures.n_spawners; i++) {
    const MwSpawner *spawner = &layout->fixtures.spawners[i];
    add(canon, "\nspawner %d %d %d %d %d", spawner->chance, spawner->interval, spawner->total,
        spawner->least, spawner->most);
    add_items(canon, spawner->items, spawner->n_items);
  }
}

static int compare_lines(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *describe_setting(const MwGroupInfo *group, int index, int value) {
  MwSetting setting = mw_setting(index);
  return setting.type == MW_SETTING_CHOICE
             ? g_strdup_printf("%s.%s %s", group->key, setting.key, setting.choices[value])
             : g_strdup_printf("%s.%s %d", group->key, setting.key, value);
}

/* They are sorted, so that their order in the struct is free to change. */
static void add_settings(Canon *canon, const MwSettings *settings) {
  MwSettings defaults = mw_default_settings();
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
  for (const MwGroupInfo *group = mw_groups; group < mw_groups + MW_N_GROUPS; group++)
    for (int index = group->first; index < group->end; index++)
      if (mw_setting_get(settings, index) != mw_setting_get(&defaults, index))
        g_ptr_array_add(lines, describe_setting(group, index, mw_setting_get(settings, index)));
  g_ptr_array_sort(lines, compare_lines);
  for (guint i = 0; i < lines->len; i++)
    add(canon, "\n%s", (const char *)lines->pdata[i]);
}

static void add_aims(Canon *canon, const MwLevel *level) {
  if (level->limit.kind != MW_LIMIT_NONE)
    add(canon, "\n%s %d", level->limit.kind == MW_LIMIT_MOVES ? "moves" : "seconds",
        level->limit.amount);
  for (const MwGoal *goal = level->goals; goal < level->goals + level->n_goals; goal++) {
    add(canon, "\ngoal %d", goal->amount);
    if (goal->kind != MW_GOAL_SCORE)
      add_thing(canon, goal->family, goal->color);
  }
  if (level->n_goals == 0 && mw_level_has_stars(level))
    add(canon, "\nstar %d", level->stars[0]);
  if (level->seed != MW_NO_SEED)
    add(canon, "\nseed %d", level->seed);
}

MwFingerprint mw_level_fingerprint(const MwLevel *level) {
  g_autoptr(GString) text = g_string_new("level");
  Canon canon = {text, level};
  add_own_things(&canon);
  add_board(&canon, &level->layout);
  add_settings(&canon, &level->settings);
  add_aims(&canon, level);

  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
  MwFingerprint fingerprint;
  g_strlcpy(fingerprint.text, digest, sizeof fingerprint.text);
  return fingerprint;
}

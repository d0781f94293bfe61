#include "pack/midgame.h"

#include "pack/edits.h"
#include "pack/settings.h"

#include <glib/gi18n.h>

/* A level can place neither a charge nor a countdown that has run out. */
static void make_placeable(MwLayout *layout) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    MwItem *item = &layout->items[MW_LAYER_CONTENT][cell];
    if (mw_thing_is(layout->things, item->thing, MW_PLAY_ONLY))
      *item = mw_item(MW_NOTHING);
    else if (item->thing == MW_COUNTDOWN)
      item->layers = MAX(item->layers, 1);
  }
}

static void keep_supplies(MwFixtures *fixtures, const MwGame *game) {
  const MwFixtures *whole = mw_stage_fixtures(game->stage);
  mw_fixtures_remove(fixtures, MW_FIXTURE_SCRIPT, mw_fixtures_find(whole, MW_FIXTURE_SCRIPT));
  for (int i = 0; i < whole->n_scripts; i++) {
    const MwScriptedRefill *script = &game->stage->scripts[i];
    MwScriptedRefill rest = {whole->scripts[i].cell, script->length - game->supply.scripted[i]};
    memcpy(rest.items, script->items + game->supply.scripted[i], rest.length * sizeof(MwItem));
    if (rest.length > 0)
      mw_fixtures_add_script(fixtures, &rest);
  }
  for (int i = whole->n_spawners; i-- > 0;) {
    fixtures->spawners[i].total -= game->supply.spawned[i];
    if (whole->spawners[i].total > 0 && fixtures->spawners[i].total == 0)
      mw_fixtures_remove(fixtures, MW_FIXTURE_SPAWNER, whole->spawners[i].cells);
  }
}

static void keep_goals(MwLevel *level, const MwGame *game) {
  if (mw_game_goals_met(game))
    return;
  level->n_goals = 0;
  memset(level->goals, 0, sizeof level->goals);
  for (int i = 0; i < game->stage->level.n_goals; i++) {
    MwGoal goal = game->stage->level.goals[i];
    if (mw_game_goal_met(game, i))
      continue;
    if (goal.amount != MW_ALL)
      goal.amount -= (int)mw_game_goal_progress(game, i);
    level->goals[level->n_goals++] = goal;
  }
}

/* Stars must rise, so those that are reached already ask for next to nothing. */
static void keep_stars(MwLevel *level, const MwGame *game) {
  if (!mw_level_has_stars(level) || mw_game_goals_met(game))
    return;
  for (int star = 0; star < MW_N_STARS; star++)
    level->stars[star] = (int)MAX(level->stars[star] - game->score, star + 1);
}

static MwLevel level_from_game(const MwGame *game, int32_t time_left) {
  MwLevel level = game->stage->level;
  mw_game_get_layout(game, &level.layout);
  make_placeable(&level.layout);
  keep_supplies(&level.layout.fixtures, game);
  keep_goals(&level, game);
  keep_stars(&level, game);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    level.settings.boosters[booster] = mw_game_boosters_left(game, booster);
  int left = level.limit.kind == MW_LIMIT_SECONDS ? (time_left + 999) / 1000 : game->moves_left;
  if (level.limit.kind != MW_LIMIT_NONE)
    level.limit.amount = MAX(left, 1);
  return level;
}

static MwEntry *new_entry(const MwPack *pack, const MwEntry *original, const MwLevel *level,
                          int moves) {
  /* Translators: the name of a level that is made of a game. %s is the name of the game's level. */
  g_autofree char *name = g_strdup_printf(_("%s, after move %d"), mw_entry_title(original), moves);
  g_autoptr(MwIds) ids = mw_ids_new(pack->entries);
  const char *base = g_str_is_ascii(original->name) ? mw_entry_title(original) : original->id;
  g_autofree char *stem = g_strdup_printf("%s after move %d", base, moves);
  g_autofree char *id = mw_ids_make(ids, stem, pack->entries->len);
  MwEntry *entry = mw_entry_new(id, level);
  mw_set_text(&entry->name, name);
  entry->stated = original->stated | mw_settings_overrides(&level->settings, &pack->defaults);
  return entry;
}

MwSheet *mw_document_add_midgame(MwDocument *document, MwSheet *original, const MwGame *game,
                                 int32_t time_left, GError **error) {
  const MwPack *pack = mw_document_get_pack(document);
  MwLevel level = level_from_game(game, time_left);
  g_autoptr(GPtrArray) none = mw_sheets_new(NULL);
  g_autoptr(MwPack) addition = mw_document_extract(document, none);
  g_ptr_array_add(addition->entries,
                  new_entry(pack, mw_sheet_get_entry(original), &level, game->tally.moves));
  g_autoptr(GPtrArray) added = mw_document_insert_pack(
      document, mw_document_find(document, original) + 1, addition, NULL, error);
  return added ? added->pdata[0] : NULL;
}

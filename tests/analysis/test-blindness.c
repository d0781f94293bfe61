/* No bot goes by what a player cannot see, or by the limit. Each chooses alike in a game and in a
 * twin that differs in all of that, on random levels that have every mechanic between them. */
#include "analysis/bots/bots.h"
#include "engine/random-level.h"

enum { MOVES = 6 };

/* With another seed, limit and bonus. */
static MwLevel twin_of_level(const MwLevel *level, GRand *rand) {
  MwLevel twin = *level;
  twin.seed = level->seed == MW_NO_SEED ? 1 : MW_NO_SEED;
  twin.limit = (MwLimit){g_rand_boolean(rand) ? MW_LIMIT_MOVES : MW_LIMIT_SECONDS, 1};
  twin.settings.scoring.bonus = level->settings.scoring.bonus ? 0 : 1000;
  return twin;
}

static void rewrite_scripts(MwStage *stage) {
  for (int i = 0; i < MW_MAX_SCRIPTS; i++) {
    MwScriptedRefill *script = &stage->scripts[i];
    for (int at = 0; at < script->length; at++)
      script->items[at] = mw_item(MW_COLOR_BOMB);
  }
}

static MwGame twin_of_game(const MwGame *game, const MwStage *stage, GRand *rand) {
  MwGame twin = *game;
  twin.stage = stage;
  twin.seed = g_rand_int(rand) & MW_MAX_SEED;
  mw_streams_seed(&twin.streams, twin.seed);
  for (int i = 0; i < MW_MAX_SCRIPTS; i++)
    twin.supply.scripted[i] = g_rand_int_range(rand, 0, 3);
  twin.moves_left = stage->level.limit.kind == MW_LIMIT_MOVES;
  twin.clock = stage->level.limit.kind == MW_LIMIT_SECONDS ? 999 : 0;
  return twin;
}

/* The same work too, which shows a glimpse even where it does not sway the choice. */
static MwMove choose_alike(const MwBot *bot, const MwGame *game, const MwGame *twin,
                           MwRandom *random) {
  MwRandom same_random = *random;
  MwWork work = {0}, twin_work = {0};
  MwMove move = bot->choose(game, random, &work);
  MwMove twin_move = bot->choose(twin, &same_random, &twin_work);
  MwNotation chosen = mw_move_notation(move), twin_chosen = mw_move_notation(twin_move);
  g_assert_cmpstr(chosen.text, ==, twin_chosen.text);
  g_assert_cmpmem(&work, sizeof work, &twin_work, sizeof twin_work);
  return move;
}

/* Returns whether there was a choice to make. */
static bool play_beside_a_twin(const MwBot *bot, const MwStage *stage, GRand *rand) {
  MwLevel level = twin_of_level(&stage->level, rand);
  MwStage twin_stage;
  mw_stage_compile(&twin_stage, &level);
  rewrite_scripts(&twin_stage);
  MwRandom random = {g_rand_int(rand)};
  MwGame game;
  mw_game_start(&game, stage, 0);
  bool chose = false;
  while (game.status == MW_PLAYING && game.tally.moves < MOVES) {
    chose |= mw_swaps_count(&game.swaps) > 1;
    MwGame twin = twin_of_game(&game, &twin_stage, rand);
    MwMove move = choose_alike(bot, &game, &twin, &random);
    g_assert_cmpint(mw_game_play(&game, move, NULL), ==, MW_MOVE_MADE);
  }
  return chose;
}

/* What the levels had between them. */
typedef struct {
  MwThingSet things;
  bool scripts, spawners, conveyors, portals, treasures, special_chance;
} Seen;

static void note_mechanics(Seen *seen, const MwStage *stage) {
  seen->things |= stage->things;
  seen->scripts |= mw_mask_any(stage->script_cells);
  seen->spawners |= mw_mask_any(stage->spawner_cells);
  seen->conveyors |= mw_mask_any(stage->conveyors.looped);
  seen->portals |= mw_mask_any(stage->routes.portals);
  seen->treasures |= mw_mask_any(mw_fixtures_find_treasures(mw_stage_fixtures(stage)));
  seen->special_chance |= stage->has_special_chance;
}

static void assert_every_mechanic(const Seen *seen) {
  for (MwThing thing = MW_PIECE; thing <= MW_N_BUILT_INS; thing++)
    if (thing != MW_CHARGE && thing != MW_TREASURE)
      g_assert_true(seen->things & mw_thing_set(thing));
  g_assert_true(seen->scripts && seen->spawners && seen->conveyors && seen->portals);
  g_assert_true(seen->treasures && seen->special_chance);
}

static void test_blindness(const void *bot) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  Seen seen = {0};
  for (int i = 0; i < (g_test_thorough() ? 2000 : 60); i++) {
    MwLevel level = random_level_of_size(rand, 6, 6);
    MwStage stage;
    mw_stage_compile(&stage, &level);
    if (play_beside_a_twin(bot, &stage, rand))
      note_mechanics(&seen, &stage);
  }
  assert_every_mechanic(&seen);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const MwBot *const *bot = mw_bots; *bot; bot++) {
    g_autofree char *path = g_strconcat("/blindness/", (*bot)->name, NULL);
    g_test_add_data_func(path, *bot, test_blindness);
  }
  return g_test_run();
}

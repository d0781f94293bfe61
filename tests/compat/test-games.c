/* Old games play alike, move by move. They were picked from random ones so as to reach every corner
 * of the rules. Each level of v1/games has its game in its properties:
 *
 *   seed    what it is dealt from
 *   moves   those in brackets are refused
 *   states  a digest of the opening, and of the game after each move that is made
 */

#include "engine/game.h"
#include "pack/files.h"
#include "pack/rows.h"

/* A state is told in terms that never change, and not by the engine's own numbers. What a later
 * release adds to a game has no place here. */
static const char *const statuses[] = {
    [MW_PLAYING] = "playing", [MW_WON] = "won", [MW_LOST] = "lost"};
static const char *const endings[] = {
    [MW_END_NONE] = "none",
    [MW_END_GOALS_MET] = "goalsMet",
    [MW_END_OUT_OF_MOVES] = "outOfMoves",
    [MW_END_OUT_OF_TIME] = "outOfTime",
    [MW_END_DEADLOCK] = "deadlock",
    [MW_END_NO_SHUFFLE] = "noShuffle",
    [MW_END_COUNTDOWN] = "countdown",
};
static const MwLayer layers[] = {MW_LAYER_CONTENT, MW_LAYER_FLOOR, MW_LAYER_COVER, MW_LAYER_GROUND};
static const MwBooster boosters[] = {MW_BOOSTER_HAMMER,  MW_BOOSTER_FREE_SWAP,
                                     MW_BOOSTER_STRIPED, MW_BOOSTER_WRAPPED,
                                     MW_BOOSTER_FISH,    MW_BOOSTER_COLOR_BOMB};

enum { DIGEST_LENGTH = 6 };

static void describe_board(GString *text, const MwGame *game) {
  MwLayout layout;
  mw_game_get_layout(game, &layout);
  for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
    g_auto(GStrv) rows = mw_layer_rows(&layout, layers[i]);
    g_autofree char *joined = g_strjoinv(" / ", rows);
    g_string_append_printf(text, "%s: %s\n", mw_layer_key(layers[i]), joined);
  }
  g_string_append(text, "treasures:");
  for (int i = 0; i < layout.fixtures.n_treasures; i++)
    g_string_append_printf(text, " %s", mw_cell_notation(layout.fixtures.treasures[i].corner).text);
  g_string_append(text, "\nlegal swaps:");
  MwMove swaps[MW_MAX_SWAPS];
  for (int i = 0, count = mw_swaps_list(&game->swaps, swaps); i < count; i++)
    g_string_append_printf(text, " %s", mw_move_notation(swaps[i]).text);
}

static char *describe(const MwGame *game) {
  GString *text = g_string_new(NULL);
  describe_board(text, game);
  g_string_append_printf(text, "\n%s, %s, score %" G_GINT64_FORMAT ", stars %d, moves %d, clock %d",
                         statuses[game->status], endings[game->ending], game->score,
                         mw_game_stars(game), game->moves_left, game->clock);
  g_string_append(text, "\nboosters:");
  for (gsize i = 0; i < G_N_ELEMENTS(boosters); i++)
    g_string_append_printf(text, " %d", mw_game_boosters_left(game, boosters[i]));
  g_string_append(text, "\ngoals:");
  for (int goal = 0; goal < game->stage->level.n_goals; goal++)
    g_string_append_printf(text, " %" G_GINT64_FORMAT "/%" G_GINT64_FORMAT,
                           mw_game_goal_progress(game, goal), mw_game_goal_target(game, goal));
  return g_string_free(text, FALSE);
}

static gboolean is_as_it_was(const MwGame *game, const char *old_digest) {
  g_autofree char *state = describe(game);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, state, -1);
  digest[DIGEST_LENGTH] = '\0';
  if (g_strcmp0(digest, old_digest) == 0)
    return TRUE;
  g_test_message("%s", state);
  return FALSE;
}

static MwMove read_move(const char *word) {
  g_autofree char *notation = g_strstrip(g_strdelimit(g_strdup(word), "[]", ' '));
  MwMove move;
  g_assert_true(mw_move_from_notation(notation, &move));
  return move;
}

/* Says where the game first goes another way, or is NULL. */
static char *find_departure(const MwEntry *entry) {
  g_auto(GStrv) moves = g_strsplit(mw_entry_property(entry, "moves"), " ", -1);
  g_auto(GStrv) states = g_strsplit(mw_entry_property(entry, "states"), " ", -1);
  g_autofree MwStage *stage = g_new(MwStage, 1);
  MwGame game;
  mw_stage_compile(stage, &entry->level);
  mw_game_start(&game, stage, (MwSeed)g_ascii_strtoll(mw_entry_property(entry, "seed"), NULL, 10));
  char **state = states;
  if (!is_as_it_was(&game, *state))
    return g_strdup("the opening");
  for (int i = 0; moves[i]; i++) {
    gboolean was_made = moves[i][0] != '[';
    gboolean is_made = mw_game_play(&game, read_move(moves[i]), NULL) == MW_MOVE_MADE;
    state += was_made;
    if (is_made != was_made || !is_as_it_was(&game, *state))
      return g_strdup_printf("move %d, %s", i + 1, moves[i]);
  }
  g_assert_null(state[1]);
  return NULL;
}

static void test_pack(const void *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(MwLoaded) loaded = mw_load(file, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  g_assert_cmpuint(loaded->pack->entries->len, >, 0);
  for (guint i = 0; i < loaded->pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(loaded->pack, i);
    g_autofree char *departure = find_departure(entry);
    if (departure) {
      g_test_fail_printf("Level %s is not as it was after %s", entry->id, departure);
      return;
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  const char *folder = g_getenv("MW_FROZEN_GAMES");
  g_assert_nonnull(folder);
  g_autoptr(GDir) packs = g_dir_open(folder, 0, NULL);
  g_assert_nonnull(packs);
  for (const char *name; (name = g_dir_read_name(packs));) {
    g_autofree char *test = g_strconcat("/compat/games/", name, NULL);
    g_test_add_data_func_full(test, g_build_filename(folder, name, NULL), test_pack, g_free);
  }
  return g_test_run();
}

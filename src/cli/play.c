#include "analysis/outcome.h"
#include "cli/command.h"
#include "cli/json.h"
#include "cli/text.h"
#include "pack/recording.h"
#include "pack/rows.h"

#include <glib/gi18n.h>

static const MwLayer layers[MW_N_LAYERS] = {MW_LAYER_CONTENT, MW_LAYER_FLOOR, MW_LAYER_COVER,
                                            MW_LAYER_GROUND};

static GStrv list_swaps(const MwGame *game) {
  MwMove swaps[MW_MAX_SWAPS];
  int count = mw_swaps_list(&game->swaps, swaps);
  GStrv names = g_new0(char *, count + 1);
  for (int i = 0; i < count; i++)
    names[i] = g_strdup(mw_move_notation(swaps[i]).text);
  return names;
}

static void add_limit(JsonObject *root, const char *key, gboolean applies, int left) {
  if (applies)
    json_object_set_int_member(root, key, left);
  else
    json_object_set_null_member(root, key);
}

static void add_texts(JsonObject *root, const char *key, GStrv texts) {
  JsonArray *array = mw_add_array(root, key);
  for (char **text = texts; *text; text++)
    json_array_add_string_element(array, *text);
}

static void add_treasures(JsonObject *root, const MwFixtures *fixtures) {
  JsonArray *treasures = mw_add_array(root, "treasures");
  for (int i = 0; i < fixtures->n_treasures; i++) {
    MwTreasure it = fixtures->treasures[i];
    JsonObject *treasure = mw_append_object(treasures);
    json_object_set_string_member(treasure, "cell", mw_cell_notation(it.corner).text);
    json_object_set_int_member(treasure, "rows", it.rows);
    json_object_set_int_member(treasure, "columns", it.cols);
  }
}

static void add_board(JsonObject *root, const MwGame *game, const MwLayout *layout) {
  for (int i = 0; i < MW_N_LAYERS; i++) {
    g_auto(GStrv) rows = mw_layer_rows(layout, layers[i], FALSE);
    add_texts(root, mw_layer_key(layers[i]), rows);
  }
  add_treasures(root, &layout->fixtures);
  g_auto(GStrv) swaps = list_swaps(game);
  add_texts(root, "legalSwaps", swaps);
}

static void add_boosters(JsonObject *root, const MwGame *game) {
  JsonObject *left = json_object_new();
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    json_object_set_int_member(left, mw_booster_info(booster)->name,
                               mw_game_boosters_left(game, booster));
  json_object_set_object_member(root, "boostersLeft", left);
}

static void print_json(const MwEntry *entry, const MwGame *game, const MwLayout *layout,
                       const GArray *made) {
  g_autofree char *replay = mw_recording_print(entry, game->seed, made);
  g_autoptr(JsonObject) root = json_object_new();
  json_object_set_string_member(root, "id", entry->id);
  json_object_set_int_member(root, "seed", game->seed);
  json_object_set_int_member(root, "rulesVersion", MW_RULES_VERSION);
  json_object_set_string_member(root, "status", mw_status_name(game->status));
  json_object_set_string_member(root, "ending", mw_ending_name(game->ending));
  json_object_set_int_member(root, "score", game->score);
  json_object_set_int_member(root, "stars", mw_game_stars(game));
  add_limit(root, "movesLeft", entry->level.limit.kind == MW_LIMIT_MOVES, game->moves_left);
  add_limit(root, "millisecondsLeft", entry->level.limit.kind == MW_LIMIT_SECONDS,
            mw_game_time_left(game));
  add_boosters(root, game);
  JsonArray *goals = mw_add_array(root, "goals");
  for (int i = 0; i < entry->level.n_goals; i++) {
    JsonObject *goal = mw_append_object(goals);
    json_object_set_int_member(goal, "progress", mw_game_goal_progress(game, i));
    json_object_set_int_member(goal, "target", mw_game_goal_target(game, i));
  }
  add_board(root, game, layout);
  json_object_set_string_member(root, "replay", replay);
  mw_print_json(root);
}

static void print_layer(const MwLayout *layout, MwLayer layer) {
  if (layer != MW_LAYER_CONTENT && !mw_mask_any(mw_layout_find_layer(layout, layer)))
    return;
  mw_print_line("%s", mw_layer_key(layer));
  g_auto(GStrv) rows = mw_layer_rows(layout, layer, TRUE);
  for (int row = 0; row < layout->rows; row++)
    mw_print_line("%4d  %s", row, rows[row]);
}

static void print_treasures(const MwFixtures *fixtures) {
  for (int i = 0; i < fixtures->n_treasures; i++) {
    MwTreasure it = fixtures->treasures[i];
    MwCell last = mw_cell_offset(it.corner, it.rows - 1, it.cols - 1);
    mw_print_line(_("Treasure still buried: %s to %s"), mw_cell_notation(it.corner).text,
                  mw_cell_notation(last).text);
  }
}

static void print_boosters(const MwGame *game) {
  g_autoptr(GString) list = g_string_new(NULL);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    if (game->stage->level.settings.boosters[booster] > 0)
      g_string_append_printf(list, "%s%s %d", list->len ? ", " : "", mw_booster_info(booster)->name,
                             mw_game_boosters_left(game, booster));
  if (list->len > 0)
    mw_print_line(_("Boosters left: %s"), list->str);
}

static void print_text(const MwEntry *entry, const MwGame *game, const MwLayout *layout) {
  for (int i = 0; i < MW_N_LAYERS; i++)
    print_layer(layout, layers[i]);
  print_treasures(&layout->fixtures);
  mw_print_line("%s", mw_outcome_explain(game));
  mw_print_line(_("Score: %.0f"), (double)game->score);
  if (entry->level.limit.kind == MW_LIMIT_MOVES)
    mw_print_line(_("Moves left: %d"), game->moves_left);
  if (entry->level.limit.kind == MW_LIMIT_SECONDS)
    mw_print_line(_("Seconds left: %.1f"), mw_game_time_left(game) / 1000.0);
  print_boosters(game);
  for (int i = 0; i < entry->level.n_goals; i++)
    mw_print_line(_("Goal “%s”: %.0f of %.0f"),
                  mw_goal_label(entry->level.layout.things, &entry->level.goals[i]),
                  (double)mw_game_goal_progress(game, i), (double)mw_game_goal_target(game, i));
  g_auto(GStrv) swaps = list_swaps(game);
  g_autofree char *joined = g_strjoinv(" ", swaps);
  mw_print_line(_("Legal swaps: %s"), *swaps ? joined : _("none"));
}

typedef struct {
  MwMove move;
  char *text; /* as it was typed */
} TypedMove;

static void clear_typed_move(gpointer typed) {
  g_free(((TypedMove *)typed)->text);
}

static const char *explain_notation(const char *word) {
  if (g_ascii_isalpha(*word))
    return _(
        "Besides swaps such as 3,4-3,5, the moves are hammer:3,4, free:3,4-3,5, start:striped, "
        "start:wrapped, start:fish, start:colorBomb, shuffle, +5 and wait@60000");
  return _("A swap is written ROW,COL-ROW,COL, such as 3,4-3,5");
}

static GArray *parse_moves(const char *text, GError **error) {
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(TypedMove));
  g_array_set_clear_func(moves, clear_typed_move);
  g_auto(GStrv) words = g_strsplit_set(text ? text : "", " \t\r\n", -1);
  for (char **word = words; *word; word++) {
    MwMove move;
    if (**word == '\0')
      continue;
    if (!mw_move_from_notation(*word, &move)) {
      mw_usage_error(error, _("“%s” is not a move. %s"), *word, explain_notation(*word));
      return NULL;
    }
    g_array_append_vals(moves, &(TypedMove){move, g_strdup(*word)}, 1);
  }
  return g_steal_pointer(&moves);
}

static const char *explain_refusal(const MwGame *game, MwMove move, MwMoveResult result) {
  if (result == MW_MOVE_NO_BOOSTER && game->stage->level.settings.boosters[move.booster] == 0)
    return _("The level allows no booster of that kind. Its “boosters” setting says how many.");
  if (result == MW_MOVE_NO_TARGET && mw_move_is_opening_special(move))
    return _("The board has no plain piece without a cover.");
  return mw_refusal_explain(result);
}

/* Stops before the first move that is refused. */
static gboolean play_all(MwGame *game, const GArray *moves, GArray *made) {
  for (guint i = 0; i < moves->len; i++) {
    const TypedMove *typed = &g_array_index(moves, TypedMove, i);
    MwMoveResult result = mw_game_play(game, typed->move, NULL);
    if (result != MW_MOVE_MADE) {
      g_autofree char *message =
          g_strdup_printf(_("Move %u, %s, is illegal: %s"), i + 1, typed->text,
                          explain_refusal(game, typed->move, result));
      mw_print_error(message);
      return FALSE;
    }
    g_array_append_val(made, typed->move);
  }
  return TRUE;
}

static MwExit play(const MwInvocation *call, const MwEntry *entry, MwSeed seed,
                   const GArray *moves) {
  g_autofree MwStage *stage = g_new(MwStage, 1);
  mw_stage_compile(stage, &entry->level);
  MwGame game;
  mw_game_start(&game, stage, seed == MW_NO_SEED ? 0 : seed);
  if (seed != MW_NO_SEED && game.seed != seed) {
    g_autofree char *message =
        g_strdup_printf(_("The level pins its seed to %d, so --seed has no effect"), game.seed);
    mw_print_warning(message);
  }
  g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(MwMove));
  gboolean legal = play_all(&game, moves, made);
  MwLayout layout;
  mw_game_get_layout(&game, &layout);
  if (call->json)
    print_json(entry, &game, &layout, made);
  else
    print_text(entry, &game, &layout);
  return legal ? MW_EXIT_OK : MW_EXIT_FINDING;
}

static gboolean has_one_level(const MwInvocation *call, GError **error) {
  if (call->levels->len == 0)
    return mw_usage_error(error, _("%s has no levels"), call->files[0]);
  const MwEntry *first = call->levels->pdata[0];
  if (call->levels->len > 1)
    return mw_usage_error(error, _("%s has several levels. Pick one, as with --level %s"),
                          call->files[0], first->id);
  return TRUE;
}

/* The `moves` that were typed come after the replay's. --level tries it on another level. */
static MwExit play_replay(const MwInvocation *call, const char *text, GArray *moves,
                          GError **error) {
  g_autoptr(MwRecording) recording = mw_recording_read(text, error);
  if (!recording)
    return MW_EXIT_USAGE;
  const MwEntry *entry = call->level_id
                             ? call->levels->pdata[0]
                             : mw_recording_find_level(recording, call->loaded->pack, error);
  if (!entry)
    return MW_EXIT_USAGE;
  const char *caveat = mw_recording_caveat(recording, &entry->level);
  if (caveat)
    mw_print_warning(caveat);
  for (guint i = 0; i < recording->moves->len; i++) {
    MwMove move = g_array_index(recording->moves, MwMove, i);
    g_array_insert_vals(moves, i, &(TypedMove){move, g_strdup(mw_move_notation(move).text)}, 1);
  }
  return play(call, entry, entry->level.seed == MW_NO_SEED ? recording->seed : MW_NO_SEED, moves);
}

static MwExit run(MwInvocation *call, GError **error) {
  g_autofree char *seed_text = NULL;
  g_autofree char *moves_text = NULL;
  g_autofree char *replay = NULL;
  const GOptionEntry options[] = {
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("The game’s seed (default: 0)"), "N"},
      {"moves", 0, 0, G_OPTION_ARG_FILENAME, &moves_text,
       N_("Moves to play, such as \"3,4-3,5 0,0-1,0\""), N_("MOVES")},
      {"replay", 0, 0, G_OPTION_ARG_FILENAME, &replay,
       N_("A copied replay, which has the level, the seed and moves"), N_("TEXT")},
      {NULL},
  };
  int seed = MW_NO_SEED;
  if (!mw_invocation_parse(call, options, error) ||
      !mw_option_number("--seed", seed_text, 0, MW_MAX_SEED, &seed, error))
    return MW_EXIT_USAGE;
  if (replay && seed_text) {
    mw_usage_error(error, _("A replay has its own seed, so leave out --seed"));
    return MW_EXIT_USAGE;
  }
  g_autoptr(GArray) moves = parse_moves(moves_text, error);
  if (!moves || !mw_invocation_load(call, NULL, error))
    return MW_EXIT_USAGE;
  if (replay)
    return play_replay(call, replay, moves, error);
  return has_one_level(call, error) ? play(call, call->levels->pdata[0], seed, moves)
                                    : MW_EXIT_USAGE;
}

const MwCommand mw_play_command = {"play", N_("FILE --seed N [--moves \"M M…\"]"),
                                   N_("Play moves on one level, and show the game after them"),
                                   .run = run};

#include "analysis/outcome.h"
#include "cli/command.h"
#include "cli/json.h"
#include "cli/text.h"
#include "pack/pack-file.h"

#include <glib/gi18n.h>

static char *describe_row(const MwLayout *layout, MwLayer layer, int row, int token_width) {
  GString *text = g_string_new(NULL);
  for (int col = 0; col < layout->cols; col++)
    g_string_append_printf(
        text, "%-*s ", token_width,
        mw_item_token(&mw_built_ins, layout->items[layer][mw_cell(row, col)], layer).text);
  return g_strchomp(g_string_free(text, FALSE));
}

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

static void add_board(JsonObject *root, const MwGame *game, const MwLayout *layout) {
  const MwLayer order[] = {MW_LAYER_CONTENT, MW_LAYER_FLOOR, MW_LAYER_COVER};
  for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
    JsonArray *rows = mw_add_array(root, mw_layer_key(order[i]));
    for (int row = 0; row < layout->rows; row++) {
      g_autofree char *text = describe_row(layout, order[i], row, 0);
      json_array_add_string_element(rows, text);
    }
  }
  JsonArray *swaps = mw_add_array(root, "legalSwaps");
  g_auto(GStrv) names = list_swaps(game);
  for (char **name = names; *name; name++)
    json_array_add_string_element(swaps, *name);
}

static void print_json(const MwEntry *entry, const MwGame *game, const MwLayout *layout) {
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
  JsonArray *goals = mw_add_array(root, "goals");
  for (int i = 0; i < entry->level.n_goals; i++) {
    JsonObject *goal = mw_append_object(goals);
    json_object_set_int_member(goal, "progress", mw_game_goal_progress(game, i));
    json_object_set_int_member(goal, "target", game->stage->goal_targets[i]);
  }
  add_board(root, game, layout);
  mw_print_json(root);
}

static void print_layer(const MwLayout *layout, MwLayer layer) {
  if (layer != MW_LAYER_CONTENT && !mw_mask_any(mw_layout_find_layer(layout, layer)))
    return;
  mw_print_line("%s", mw_layer_key(layer));
  for (int row = 0; row < layout->rows; row++) {
    g_autofree char *text = describe_row(layout, layer, row, 2);
    mw_print_line("%4d  %s", row, text);
  }
}

static void print_text(const MwEntry *entry, const MwGame *game, const MwLayout *layout) {
  print_layer(layout, MW_LAYER_CONTENT);
  print_layer(layout, MW_LAYER_FLOOR);
  print_layer(layout, MW_LAYER_COVER);
  mw_print_line("%s", mw_outcome_explain(game));
  mw_print_line(_("Score: %.0f"), (double)game->score);
  if (entry->level.limit.kind == MW_LIMIT_MOVES)
    mw_print_line(_("Moves left: %d"), game->moves_left);
  if (entry->level.limit.kind == MW_LIMIT_SECONDS)
    mw_print_line(_("Seconds left: %.1f"), mw_game_time_left(game) / 1000.0);
  for (int i = 0; i < entry->level.n_goals; i++)
    mw_print_line(_("Goal “%s”: %.0f of %d"),
                  mw_goal_label(entry->level.layout.things, &entry->level.goals[i]),
                  (double)mw_game_goal_progress(game, i), game->stage->goal_targets[i]);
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

static GArray *parse_moves(const char *text, GError **error) {
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(TypedMove));
  g_array_set_clear_func(moves, clear_typed_move);
  g_auto(GStrv) words = g_strsplit_set(text ? text : "", " \t\r\n", -1);
  for (char **word = words; *word; word++) {
    MwMove move;
    if (**word == '\0')
      continue;
    if (!mw_move_from_notation(*word, &move)) {
      mw_usage_error(error,
                     _("“%s” is not a move. A swap is written ROW,COL-ROW,COL, such as 3,4-3,5"),
                     *word);
      return NULL;
    }
    g_array_append_vals(moves, &(TypedMove){move, g_strdup(*word)}, 1);
  }
  return g_steal_pointer(&moves);
}

/* Stops before the first move that is refused. */
static gboolean play_all(MwGame *game, const GArray *moves) {
  for (guint i = 0; i < moves->len; i++) {
    const TypedMove *typed = &g_array_index(moves, TypedMove, i);
    MwMoveResult result = mw_game_play(game, typed->move, NULL);
    if (result != MW_MOVE_MADE) {
      g_autofree char *message = g_strdup_printf(_("Move %u, %s, is illegal: %s"), i + 1,
                                                 typed->text, mw_refusal_explain(result));
      mw_print_error(message);
      return FALSE;
    }
  }
  return TRUE;
}

static MwExit play(const MwInvocation *call, MwSeed seed, const GArray *moves) {
  const MwEntry *entry = call->levels->pdata[0];
  g_autofree MwStage *stage = g_new(MwStage, 1);
  mw_stage_compile(stage, &entry->level);
  MwGame game;
  mw_game_start(&game, stage, seed == MW_NO_SEED ? 0 : seed);
  if (seed != MW_NO_SEED && game.seed != seed) {
    g_autofree char *message =
        g_strdup_printf(_("The level pins its seed to %d, so --seed has no effect"), game.seed);
    mw_print_warning(message);
  }
  gboolean legal = play_all(&game, moves);
  MwLayout layout;
  mw_game_get_layout(&game, &layout);
  (call->json ? print_json : print_text)(entry, &game, &layout);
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

static MwExit run(MwInvocation *call, GError **error) {
  g_autofree char *seed_text = NULL;
  g_autofree char *moves_text = NULL;
  const GOptionEntry options[] = {
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("The game’s seed (default: 0)"), "N"},
      {"moves", 0, 0, G_OPTION_ARG_FILENAME, &moves_text,
       N_("Moves to play, such as \"3,4-3,5 0,0-1,0\""), N_("MOVES")},
      {NULL},
  };
  int seed = MW_NO_SEED;
  if (!mw_invocation_parse(call, options, error) ||
      !mw_option_number("--seed", seed_text, 0, MW_MAX_SEED, &seed, error))
    return MW_EXIT_USAGE;
  g_autoptr(GArray) moves = parse_moves(moves_text, error);
  if (!moves || !mw_invocation_load(call, NULL, error) || !has_one_level(call, error))
    return MW_EXIT_USAGE;
  return play(call, seed, moves);
}

const MwCommand mw_play_command = {"play", N_("FILE --seed N [--moves \"M M…\"]"),
                                   N_("Play moves on one level, and show the game after them"),
                                   .run = run};

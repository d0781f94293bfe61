#include "analysis/outcome.h"
#include "cli/command.h"
#include "cli/play-report.h"
#include "cli/text.h"
#include "pack/recording.h"

#include <glib/gi18n.h>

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
  if (call->json)
    mw_play_report_json(entry, &game, made);
  else
    mw_play_report_text(entry, &game);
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

const MwCommand mw_play_command = {
    "play", N_("FILE"), N_("Play moves on one level, and show the game after them"), .run = run};

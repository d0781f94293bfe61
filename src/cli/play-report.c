#include "cli/play-report.h"

#include "analysis/outcome.h"
#include "cli/json.h"
#include "cli/table.h"
#include "cli/text.h"
#include "pack/recording.h"
#include "pack/rows.h"
#include "phrases.h"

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
    g_auto(GStrv) rows = mw_layer_rows(layout, layers[i]);
    add_texts(root, mw_layer_key(layers[i]), rows);
  }
  add_treasures(root, &layout->fixtures);
  g_auto(GStrv) swaps = list_swaps(game);
  add_texts(root, "legalSwaps", swaps);
}

static void add_boosters(JsonObject *root, const MwGame *game) {
  JsonObject *left = mw_add_object(root, "boostersLeft");
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    json_object_set_int_member(left, mw_booster_info(booster)->name,
                               mw_game_boosters_left(game, booster));
}

void mw_play_report_json(const MwEntry *entry, const MwGame *game, const GArray *made) {
  MwLayout layout;
  mw_game_get_layout(game, &layout);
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
  add_board(root, game, &layout);
  json_object_set_string_member(root, "replay", replay);
  mw_print_json(root);
}

/* With the numbers of the rows and the columns, which is how a move names a cell. */
static void tabulate_layer(MwTable *table, const MwLayout *layout, MwLayer layer) {
  mw_table_add(table, "%s", mw_layer_key(layer));
  for (int col = 0; col < layout->cols; col++)
    mw_table_add(table, "%d", col);
  for (int row = 0; row < layout->rows; row++) {
    mw_table_add(table, "%5d", row);
    for (int col = 0; col < layout->cols; col++)
      mw_table_add(
          table, "%s",
          mw_item_token(layout->things, layout->items[layer][mw_cell(row, col)], layer).text);
  }
}

static void print_board(const MwLayout *layout) {
  g_autofree char *alignments = g_strnfill(1 + layout->cols, 'l');
  g_autoptr(MwTable) table = mw_table_new(alignments);
  for (int i = 0; i < MW_N_LAYERS; i++)
    if (layers[i] == MW_LAYER_CONTENT || mw_mask_any(mw_layout_find_layer(layout, layers[i])))
      tabulate_layer(table, layout, layers[i]);
  mw_table_print(table);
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
      g_string_append_printf(list, "%s%s %d", list->len ? mw_list_separator() : "",
                             mw_booster_info(booster)->name, mw_game_boosters_left(game, booster));
  if (list->len > 0)
    mw_print_line(_("Boosters left: %s"), list->str);
}

void mw_play_report_text(const MwEntry *entry, const MwGame *game) {
  MwLayout layout;
  mw_game_get_layout(game, &layout);
  print_board(&layout);
  print_treasures(&layout.fixtures);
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

#include "export/vectors.h"

#include "analysis/outcome.h"
#include "export/samples.h"
#include "pack/formats/portable-board.h"
#include "pack/formats/portable-json.h"

enum { N_OUTPUTS = 4, BELOW = 1000, ABSENT = -1 };

typedef struct {
  MwItem items[MW_N_LAYERS];
} Stack;

typedef struct {
  MwPrinter printer;
  const MwStage *stage;
  /* Stack. Each is written once, so that a board is only a list of their numbers. */
  GArray *stacks;
} Vectors;

/* An export's integers fit a signed 32 bits, so whatever may not is a string of digits. */
static void print_wide(MwPrinter *printer, const char *key, gint64 value) {
  g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, value);
  mw_print_string(printer, key, digits);
}

/* The generator */

static void print_stream(MwPrinter *printer, MwSeed seed, int stream) {
  MwRandom raw = mw_random_stream(seed, stream), bounded = raw;
  mw_print_object(printer, NULL, MW_ONE_LINE);
  mw_print_int(printer, "seed", seed);
  mw_print_int(printer, "stream", stream);
  mw_print_array(printer, "outputs", MW_ONE_LINE);
  for (int i = 0; i < N_OUTPUTS; i++)
    print_wide(printer, NULL, mw_random_next(&raw));
  mw_print_close(printer);
  mw_print_array(printer, "belowThousand", MW_ONE_LINE);
  for (int i = 0; i < N_OUTPUTS; i++)
    mw_print_int(printer, NULL, mw_random_below(&bounded, BELOW));
  mw_print_close(printer);
  mw_print_close(printer);
}

static void print_streams(MwPrinter *printer, const MwLayout *layout, MwSeed seed) {
  const struct {
    MwStream first;
    int count;
  } ranges[] = {
      {MW_STREAM_DEAL, MW_STREAM_BOT - MW_STREAM_DEAL},
      {MW_STREAM_GROWTH, MW_STREAM_BOOSTERS - MW_STREAM_BOT},
      {MW_STREAM_COLORS, layout->cols},
      {MW_STREAM_SPECIALS, layout->cols},
      {MW_STREAM_ROW_COLORS, layout->rows},
      {MW_STREAM_ROW_SPECIALS, layout->rows},
      {MW_STREAM_SPAWNERS, layout->fixtures.n_spawners},
  };
  mw_print_array(printer, "streams", MW_LINE_EACH);
  for (gsize range = 0; range < G_N_ELEMENTS(ranges); range++)
    for (int i = 0; i < ranges[range].count; i++)
      print_stream(printer, seed, ranges[range].first + i);
  mw_print_close(printer);
}

/* A game's state */

static guint number_of_stack(GArray *stacks, const MwLayout *layout, MwCell cell) {
  Stack stack;
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    stack.items[layer] = layout->items[layer][cell];
  for (guint i = 0; i < stacks->len; i++)
    if (memcmp(&g_array_index(stacks, Stack, i), &stack, sizeof stack) == 0)
      return i;
  return g_array_append_val(stacks, stack)->len - 1;
}

static void print_board(Vectors *self, const MwGame *game) {
  MwPrinter *printer = &self->printer;
  MwLayout layout;
  mw_game_get_layout(game, &layout);
  mw_print_array(printer, "treasures", MW_ONE_LINE);
  for (int i = 0; i < layout.fixtures.n_treasures; i++)
    mw_print_int(printer, NULL, mw_portable_position(&layout, layout.fixtures.treasures[i].corner));
  mw_print_close(printer);
  mw_print_array(printer, "cells", MW_ONE_LINE);
  MW_FOR_EACH_IN_LAYOUT(cell, &layout)
    mw_print_int(printer, NULL, number_of_stack(self->stacks, &layout, cell));
  mw_print_close(printer);
}

static void print_goals(MwPrinter *printer, const MwGame *game) {
  mw_print_array(printer, "goals", MW_ONE_LINE);
  for (int goal = 0; goal < game->stage->level.n_goals; goal++) {
    mw_print_object(printer, NULL, MW_ONE_LINE);
    print_wide(printer, "progress", mw_game_goal_progress(game, goal));
    print_wide(printer, "target", mw_game_goal_target(game, goal));
    mw_print_close(printer);
  }
  mw_print_close(printer);
}

static void print_boosters(MwPrinter *printer, const MwGame *game) {
  mw_print_object(printer, "boostersLeft", MW_ONE_LINE);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    mw_print_int(printer, mw_booster_info(booster)->name, mw_game_boosters_left(game, booster));
  mw_print_close(printer);
}

static void print_state(Vectors *self, const char *key, const MwGame *game) {
  MwPrinter *printer = &self->printer;
  mw_print_object(printer, key, MW_ONE_LINE);
  mw_print_string(printer, "status", mw_status_name(game->status));
  mw_print_string(printer, "ending", mw_ending_name(game->ending));
  print_wide(printer, "score", game->score);
  mw_print_int(printer, "stars", mw_game_stars(game));
  mw_print_int(printer, "movesLeft", game->moves_left);
  mw_print_int(printer, "clock", game->clock);
  mw_print_int(printer, "legalSwaps", game->n_swaps);
  print_boosters(printer, game);
  print_goals(printer, game);
  print_board(self, game);
  mw_print_close(printer);
}

/* Games */

static void print_move(MwPrinter *printer, const MwLayout *layout, MwMove move) {
  static const char *const kinds[] = {[MW_MOVE_SWAP] = "swap",
                                      [MW_MOVE_SHUFFLE] = "shuffle",
                                      [MW_MOVE_EXTEND] = "extend",
                                      [MW_MOVE_WAIT] = "wait",
                                      [MW_MOVE_BOOST] = "boost"};
  bool has_cells = mw_move_has_cells(move);
  mw_print_string(printer, "notation", mw_move_notation(move).text);
  mw_print_string(printer, "kind", kinds[move.kind]);
  mw_print_string(printer, "booster",
                  move.kind == MW_MOVE_BOOST ? mw_booster_info(move.booster)->name : "none");
  mw_print_int(printer, "from", has_cells ? mw_portable_position(layout, move.from) : ABSENT);
  mw_print_int(printer, "to", has_cells ? mw_portable_position(layout, move.to) : ABSENT);
  mw_print_int(printer, "amount", move.amount);
  mw_print_int(printer, "time", move.time);
}

static void print_game(Vectors *self, const MwSample *sample) {
  MwPrinter *printer = &self->printer;
  MwGame game;
  mw_game_start(&game, self->stage, sample->seed);
  mw_print_object(printer, NULL, MW_LINE_EACH);
  mw_print_int(printer, "seed", sample->seed);
  mw_print_string(printer, "bot", sample->bot->name);
  mw_print_bool(printer, "assisted", sample->assisted);
  print_state(self, "opening", &game);
  mw_print_array(printer, "moves", MW_LINE_EACH);
  for (int i = 0; i < sample->n_moves; i++) {
    mw_game_play(&game, sample->moves[i], NULL);
    mw_print_object(printer, NULL, MW_ONE_LINE);
    print_move(printer, &self->stage->level.layout, sample->moves[i]);
    print_state(self, "after", &game);
    mw_print_close(printer);
  }
  mw_print_close(printer);
  mw_print_close(printer);
}

static void print_stacks(Vectors *self) {
  mw_print_array(&self->printer, "stacks", MW_LINE_EACH);
  for (guint i = 0; i < self->stacks->len; i++) {
    mw_print_object(&self->printer, NULL, MW_ONE_LINE);
    mw_print_portable_items(&self->printer, self->stage->level.layout.things,
                            g_array_index(self->stacks, Stack, i).items);
    mw_print_close(&self->printer);
  }
  mw_print_close(&self->printer);
}

GBytes *mw_vectors_print(const MwEntry *entry) {
  g_autofree MwStage *stage = g_new(MwStage, 1);
  mw_stage_compile(stage, &entry->level);
  MwSample samples[MW_N_SAMPLES];
  for (int i = 0; i < MW_N_SAMPLES; i++)
    samples[i] = mw_sample_game(stage, i);

  g_autoptr(GArray) stacks = g_array_new(FALSE, FALSE, sizeof(Stack));
  Vectors self = {mw_printer_begin(), stage, stacks};
  mw_print_header(&self.printer, MW_VECTORS_HEADER);
  mw_print_string(&self.printer, "id", entry->id);
  print_streams(&self.printer, &entry->level.layout, samples[0].seed);
  mw_print_array(&self.printer, "games", MW_LINE_EACH);
  for (int i = 0; i < MW_N_SAMPLES; i++)
    print_game(&self, &samples[i]);
  mw_print_close(&self.printer);
  print_stacks(&self);
  return mw_printer_finish(&self.printer);
}

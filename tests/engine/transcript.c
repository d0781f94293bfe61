#include "engine/transcript.h"

#include "support/sketch.h"

void print_layout(const MwLayout *layout) {
  static const char *const names[MW_N_LAYERS] = {"floor", "cells", "cover"};
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++) {
    if (layer != MW_LAYER_CONTENT && !mw_mask_any(mw_layout_find_layer(layout, layer)))
      continue;
    g_autofree char *text = sketch_describe(layout, layer);
    g_printerr("%s: %s\n", names[layer], text);
  }
}

void print_moves(const char *label, const MwMove *moves, int n_moves) {
  g_printerr("%s:", label);
  for (int i = 0; i < n_moves; i++)
    g_printerr(" %s", mw_move_notation(moves[i]).text);
  g_printerr("\n");
}

static void print_settings(const MwSettings *settings) {
  const MwRules *rules = &settings->rules;
  const MwScoring *scoring = &settings->scoring;
  g_printerr("rules: match %d, specials %d, wrapped %d, diagonal %d, refill %d, deadlock %d\n",
             rules->match, rules->specials, rules->wrapped, rules->diagonal, rules->refill,
             rules->deadlock);
  g_printerr("scoring: base %d, extra %d, blast %d, layer %d\n", scoring->base, scoring->extra,
             scoring->blast, scoring->layer);
  g_printerr("special chance: striped %d, wrapped %d\n", settings->special_chance.striped,
             settings->special_chance.wrapped);
  g_printerr("weights:");
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    g_printerr(" %d", settings->weights[color]);
  g_printerr("\n");
}

void print_transcript(const MwLevel *level, MwSeed seed, const MwMove *moves, int n_moves) {
  g_printerr("\nThe level\n");
  print_layout(&level->layout);
  print_settings(&level->settings);
  g_printerr("limit: kind %d, amount %d\n", level->limit.kind, level->limit.amount);
  for (const MwGoal *goal = level->goals; goal < level->goals + level->n_goals; goal++)
    g_printerr("goal: kind %d, %s, %s, amount %d\n", goal->kind,
               mw_built_ins.rows[goal->family].name, mw_color_info(goal->color)->name,
               goal->amount);
  g_printerr("stars: %d %d %d\n", level->stars[0], level->stars[1], level->stars[2]);
  g_printerr("seed: %d, pinned %d\n", seed, level->seed);
  print_moves("moves", moves, n_moves);
}

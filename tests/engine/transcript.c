#include "engine/transcript.h"

#include "engine/own-things.h"
#include "support/sketch.h"

static void print_arrows(const MwLayout *layout, const char *label, const uint8_t *directions,
                         MwMask cells) {
  if (!mw_mask_any(cells))
    return;
  g_printerr("%s:", label);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    g_printerr("%s %c", cell > 0 && mw_col(cell) == 0 ? " /" : "",
               mw_mask_has(&cells, cell) ? SKETCH_ARROWS[directions[cell]] : '.');
  g_printerr("\n");
}

static void print_pair(const char *name, MwCell a, MwCell b) {
  g_printerr("%s %s %s; ", name, mw_cell_notation(a).text, mw_cell_notation(b).text);
}

static void print_list(const MwLayout *layout, const char *name, MwMask cells, const MwItem *items,
                       int n_items) {
  g_printerr("%s", name);
  MW_FOR_EACH_CELL(cell, cells)
    g_printerr(" %s", mw_cell_notation(cell).text);
  for (int i = 0; i < n_items; i++)
    g_printerr(" %s", mw_item_token(layout->things, items[i], MW_LAYER_CONTENT).text);
}

/* As support/sketch.h reads them. */
static void print_fixtures(const MwLayout *layout) {
  const MwFixtures *all = &layout->fixtures;
  print_arrows(layout, "flows", all->flows, mw_fixtures_find(all, MW_FIXTURE_FLOW));
  print_arrows(layout, "conveyors", all->conveyor_directions, all->conveyors);
  MW_FOR_EACH_CELL(cell, all->walls.right)
    print_pair("wall", cell, mw_cell_step(cell, MW_RIGHT));
  MW_FOR_EACH_CELL(cell, all->walls.down)
    print_pair("wall", cell, mw_cell_step(cell, MW_DOWN));
  for (const MwPortal *p = all->portals; p < all->portals + all->n_portals; p++)
    print_pair("portal", p->from, p->to);
  for (const MwTreasure *t = all->treasures; t < all->treasures + all->n_treasures; t++)
    print_pair("treasure", t->corner, mw_cell_offset(t->corner, t->rows - 1, t->cols - 1));
  for (const MwScriptedRefill *s = all->scripts; s < all->scripts + all->n_scripts; s++) {
    print_list(layout, "script", mw_mask_of(s->cell), s->items, s->length);
    g_printerr("; ");
  }
  for (const MwSpawner *s = all->spawners; s < all->spawners + all->n_spawners; s++) {
    print_list(layout, "spawner", s->cells, s->items, s->n_items);
    g_printerr(" chance=%d interval=%d total=%d least=%d most=%d; ", s->chance, s->interval,
               s->total, s->least, s->most);
  }
  print_list(layout, "exit", all->exits, NULL, 0);
  g_printerr("\n");
}

static void print_own_things(const MwThings *things) {
  for (int thing = MW_N_BUILT_INS; thing < things->count; thing++) {
    MwRecipe own = mw_things_recipe(things, thing);
    g_printerr("%s: like %s, layers %d, falls %d, swaps %d, stops beams %d, hurt by %d\n",
               own.token, mw_thing(things, own.like)->name, own.layers, own.falls, own.swaps,
               own.stops_beam, own.hurt_by);
  }
}

void print_layout(const MwLayout *layout) {
  static const char *const names[MW_N_LAYERS] = {"ground", "floor", "cells", "cover"};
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
  g_printerr("squares %d, bonus rule %d, bonus %d, multiplier %d\n", rules->squares, rules->bonus,
             scoring->bonus, rules->multiplier);
  g_printerr("scoring: base %d, extra %d, blast %d, layer %d\n", scoring->base, scoring->extra,
             scoring->blast, scoring->layer);
  g_printerr("special chance: striped %d, wrapped %d\n", settings->special_chance.striped,
             settings->special_chance.wrapped);
  g_printerr("weights:");
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    g_printerr(" %d", settings->weights[color]);
  g_printerr("\nboosters:");
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    g_printerr(" %s %d", mw_booster_info(booster)->name, settings->boosters[booster]);
  g_printerr("\n");
}

void print_transcript(const MwLevel *level, MwSeed seed, const MwMove *moves, int n_moves) {
  g_printerr("\nThe level\n");
  print_layout(&level->layout);
  print_fixtures(&level->layout);
  print_own_things(level->layout.things);
  print_settings(&level->settings);
  g_printerr("limit: kind %d, amount %d\n", level->limit.kind, level->limit.amount);
  for (const MwGoal *goal = level->goals; goal < level->goals + level->n_goals; goal++)
    g_printerr("goal: kind %d, %s, %s, amount %d\n", goal->kind,
               mw_thing(level->layout.things, goal->family)->name, mw_color_info(goal->color)->name,
               goal->amount);
  g_printerr("stars: %d %d %d\n", level->stars[0], level->stars[1], level->stars[2]);
  g_printerr("seed: %d, pinned %d\n", seed, level->seed);
  print_moves("moves", moves, n_moves);
}

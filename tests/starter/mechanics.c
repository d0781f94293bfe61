#include "starter/mechanics.h"

#include "engine/mode.h"
#include "engine/stage.h"

static const char *const modes[MW_N_MODES] = {"moves", "timed", "relaxed", "endless", "puzzle"};
static const char *const shapes[] = {"lines", "squares", "regions"};

Mechanics *mechanics_new(void) {
  return g_hash_table_new(g_str_hash, g_str_equal);
}

static void add(Mechanics *set, const char *name) {
  g_hash_table_add(set, (gpointer)name);
}

/* A hole needs no lesson, and specials are taught by the swaps that make them. */
static void add_thing(Mechanics *set, const MwThings *things, MwThing thing) {
  if (thing != MW_HOLE && !mw_thing_is(things, thing, MW_VACANT | MW_SPECIAL | MW_PLAY_ONLY))
    add(set, mw_thing(things, thing)->name);
}

void add_mechanics_of(Mechanics *set, const MwLevel *level) {
  const MwLayout *layout = &level->layout;
  g_autofree MwStage *stage = g_new(MwStage, 1);
  mw_stage_compile(stage, level);
  add(set, modes[mw_mode_of(level)]);
  add(set, shapes[stage->shapes]);
  for (int thing = 0; thing < layout->things->count; thing++)
    if (stage->things & mw_thing_set(thing) || mw_mask_any(mw_layout_find_family(layout, thing)))
      add_thing(set, layout->things, thing);
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    add_thing(set, layout->things, mw_layout_content(layout, cell).thing);
  }
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (mw_mask_any(mw_fixtures_find(&layout->fixtures, fixture)))
      add(set, mw_fixture_info(fixture)->label);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    if (level->settings.boosters[booster] > 0)
      add(set, mw_booster_info(booster)->label);
}

void add_every_mechanic(Mechanics *set, const MwThings *things) {
  for (MwMode mode = 0; mode < MW_N_MODES; mode++)
    add(set, modes[mode]);
  for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++)
    add(set, shapes[i]);
  for (int thing = 0; thing < things->count; thing++)
    add_thing(set, things, thing);
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    add(set, mw_fixture_info(fixture)->label);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    add(set, mw_booster_info(booster)->label);
}

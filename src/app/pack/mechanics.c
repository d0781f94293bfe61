#include "app/pack/mechanics.h"

#include "app/widgets/describe.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT(MW_MAX_THINGS <= 64 && MW_N_FIXTURES < 64);
static G_DEFINE_QUARK(MwMechanicsScan, scan)

typedef struct {
  MwEntry *entry;
  MwMechanicSet mechanics;
} Scan;

static guint64 *word_for(MwMechanicSet *set, MwMechanic mechanic) {
  return mw_mechanic_is_fixture(mechanic) ? &set->fixtures : &set->things;
}

static guint64 bit_for(MwMechanic mechanic) {
  return (guint64)1 << (mw_mechanic_is_fixture(mechanic) ? (int)mw_mechanic_fixture(mechanic)
                                                         : mechanic);
}

bool mw_mechanics_have(MwMechanicSet set, MwMechanic mechanic) {
  return (*word_for(&set, mechanic) & bit_for(mechanic)) != 0;
}

void mw_mechanics_add(MwMechanicSet *set, MwMechanic mechanic) {
  *word_for(set, mechanic) |= bit_for(mechanic);
}

void mw_mechanics_remove(MwMechanicSet *set, MwMechanic mechanic) {
  *word_for(set, mechanic) &= ~bit_for(mechanic);
}

int mw_mechanics_count(MwMechanicSet set) {
  return __builtin_popcountll(set.things) + __builtin_popcountll(set.fixtures);
}

bool mw_mechanics_equal(MwMechanicSet a, MwMechanicSet b) {
  return a.things == b.things && a.fixtures == b.fixtures;
}

MwMechanic mw_mechanic_after(MwMechanicSet set, MwMechanic mechanic) {
  *word_for(&set, mechanic) &= ~(2 * bit_for(mechanic) - 1);
  if (set.things && !mw_mechanic_is_fixture(mechanic))
    return __builtin_ctzll(set.things);
  return set.fixtures ? MW_MAX_THINGS + __builtin_ctzll(set.fixtures) : MW_NO_MECHANIC;
}

const char *mw_mechanic_label(const MwThings *things, MwMechanic mechanic) {
  if (mw_mechanic_is_fixture(mechanic))
    return _(mw_fixture_info(mw_mechanic_fixture(mechanic))->label);
  if (mechanic == MW_STRIPED_ROW)
    return _(mw_thing(things, mechanic)->goal_label);
  return mw_describe_thing(things, mechanic);
}

static void scan_items(MwMechanicSet *found, const MwItem *items, int count) {
  for (int i = 0; i < count; i++)
    mw_mechanics_add(found, items[i].thing);
}

static void scan_fixtures(MwMechanicSet *found, const MwFixtures *fixtures) {
  if (fixtures->n_treasures > 0)
    mw_mechanics_add(found, MW_TREASURE);
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (mw_mask_any(mw_fixtures_find(fixtures, fixture)))
      mw_mechanics_add(found, MW_MAX_THINGS + fixture);
  for (int i = 0; i < fixtures->n_spawners; i++)
    scan_items(found, fixtures->spawners[i].items, fixtures->spawners[i].n_items);
  for (int i = 0; i < fixtures->n_scripts; i++)
    scan_items(found, fixtures->scripts[i].items, fixtures->scripts[i].length);
}

/* Nearly every level lets a player make the common specials, so those count only where they are
 * asked for. Fish take a rule of their own. */
static void scan_specials_to_make(MwMechanicSet *found, const MwLevel *level) {
  const MwRules *rules = &level->settings.rules;
  if (rules->specials && (rules->squares || rules->match == MW_MATCH_REGIONS))
    mw_mechanics_add(found, MW_FISH);
  for (int goal = 0; goal < level->n_goals; goal++)
    if (mw_thing_is(level->layout.things, level->goals[goal].family, MW_SPECIAL))
      mw_mechanics_add(found, level->goals[goal].family);
}

static MwMechanicSet scan_level(const MwLevel *level) {
  static const MwThing no_mechanics[] = {MW_NOTHING, MW_HOLE, MW_PIECE, MW_STRIPED_COLUMN};
  MwMechanicSet found = {0};
  scan_fixtures(&found, &level->layout.fixtures);
  scan_specials_to_make(&found, level);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    scan_items(&found, level->layout.items[layer], MW_MAX_CELLS);
  if (mw_mechanics_have(found, MW_STRIPED_COLUMN) || level->settings.special_chance.striped > 0)
    mw_mechanics_add(&found, MW_STRIPED_ROW);
  if (level->settings.special_chance.wrapped > 0)
    mw_mechanics_add(&found, MW_WRAPPED);
  for (size_t i = 0; i < G_N_ELEMENTS(no_mechanics); i++)
    mw_mechanics_remove(&found, no_mechanics[i]);
  return found;
}

static void free_scan(gpointer scan) {
  mw_entry_unref(((Scan *)scan)->entry);
  g_free(scan);
}

MwMechanicSet mw_mechanics_of(MwSheet *sheet) {
  const MwEntry *entry = mw_sheet_get_entry(sheet);
  Scan *scan = g_object_get_qdata(G_OBJECT(sheet), scan_quark());
  if (!scan || scan->entry != entry) {
    scan = g_new(Scan, 1);
    *scan = (Scan){mw_entry_ref(entry), scan_level(&entry->level)};
    g_object_set_qdata_full(G_OBJECT(sheet), scan_quark(), scan, free_scan);
  }
  return scan->mechanics;
}

MwMechanicIndex mw_index_mechanics(MwDocument *document) {
  MwMechanicIndex index = {0};
  for (guint position = 0; position < mw_document_count_levels(document); position++) {
    MwMechanicSet mechanics = mw_mechanics_of(mw_document_get_sheet(document, position));
    MW_FOR_EACH_MECHANIC(mechanic, mechanics) {
      mw_mechanics_add(&index.used, mechanic);
      if (index.n_users[mechanic]++ == 0)
        index.first[mechanic] = position;
    }
  }
  return index;
}

MwMechanicSet mw_find_introduced(const MwMechanicIndex *index, MwMechanicSet mechanics,
                                 guint position) {
  MwMechanicSet introduced = {0};
  MW_FOR_EACH_MECHANIC(mechanic, mechanics) {
    if (index->first[mechanic] == position)
      mw_mechanics_add(&introduced, mechanic);
  }
  return introduced;
}

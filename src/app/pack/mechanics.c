#include "app/pack/mechanics.h"

#include "app/widgets/describe.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT(MW_N_MECHANICS <= 8 * sizeof(MwMechanicSet));
static G_DEFINE_QUARK(MwMechanicsScan, scan)

typedef struct {
  MwEntry *entry;
  MwMechanicSet mechanics;
} Scan;

const char *mw_mechanic_label(const MwThings *things, MwMechanic mechanic) {
  if (mw_mechanic_is_fixture(mechanic))
    return _(mw_fixture_info(mw_mechanic_fixture(mechanic))->label);
  if (mechanic == MW_STRIPED_ROW)
    return _(mw_thing(things, mechanic)->goal_label);
  return mw_describe_thing(things, mechanic);
}

static MwMechanicSet scan_items(const MwItem *items, int count) {
  MwMechanicSet found = 0;
  for (int i = 0; i < count; i++)
    found |= mw_mechanic_set(items[i].thing);
  return found;
}

static MwMechanicSet scan_fixtures(const MwFixtures *fixtures) {
  MwMechanicSet found = fixtures->n_treasures > 0 ? mw_mechanic_set(MW_TREASURE) : 0;
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (mw_mask_any(mw_fixtures_find(fixtures, fixture)))
      found |= mw_mechanic_set(MW_MAX_THINGS + fixture);
  for (int i = 0; i < fixtures->n_spawners; i++)
    found |= scan_items(fixtures->spawners[i].items, fixtures->spawners[i].n_items);
  for (int i = 0; i < fixtures->n_scripts; i++)
    found |= scan_items(fixtures->scripts[i].items, fixtures->scripts[i].length);
  return found;
}

static MwMechanicSet scan_level(const MwLevel *level) {
  MwMechanicSet found = scan_fixtures(&level->layout.fixtures);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    found |= scan_items(level->layout.items[layer], MW_MAX_CELLS);
  if (found & mw_mechanic_set(MW_STRIPED_COLUMN) || level->settings.special_chance.striped > 0)
    found |= mw_mechanic_set(MW_STRIPED_ROW);
  if (level->settings.special_chance.wrapped > 0)
    found |= mw_mechanic_set(MW_WRAPPED);
  return found & ~(mw_mechanic_set(MW_NOTHING) | mw_mechanic_set(MW_HOLE) |
                   mw_mechanic_set(MW_PIECE) | mw_mechanic_set(MW_STRIPED_COLUMN));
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
    index.used |= mechanics;
    MW_FOR_EACH_MECHANIC(mechanic, mechanics) {
      if (index.n_users[mechanic]++ == 0)
        index.first[mechanic] = position;
    }
  }
  return index;
}

MwMechanicSet mw_find_introduced(const MwMechanicIndex *index, MwMechanicSet mechanics,
                                 guint position) {
  MwMechanicSet introduced = 0;
  MW_FOR_EACH_MECHANIC(mechanic, mechanics) {
    if (index->first[mechanic] == position)
      introduced |= mw_mechanic_set(mechanic);
  }
  return introduced;
}

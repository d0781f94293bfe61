#include "app/editor/shelves.h"

#include "pack/things/table.h"

#include <glib/gi18n.h>

const char *mw_shelf_title(MwShelf shelf) {
  static const char *const titles[MW_N_SHELVES] = {
      NC_("palette", "Layout"), NC_("palette", "Pieces"), NC_("palette", "Obstacles"),
      NC_("palette", "Floor"), NC_("palette", "Flow")};
  return g_dpgettext2(NULL, "palette", titles[shelf]);
}

static MwShelf shelf_of(const MwThingInfo *info) {
  if (info->layer < MW_LAYER_CONTENT)
    return MW_SHELF_FLOOR;
  if (info->traits & (MW_NOT_A_CELL | MW_VACANT))
    return MW_SHELF_LAYOUT;
  return info->traits & (MW_ANY_PIECE | MW_LEAVES) ? MW_SHELF_PIECES : MW_SHELF_OBSTACLES;
}

static void add(GArray *list, MwSwatch swatch) {
  g_array_append_val(list, swatch);
}

static void add_kind(GArray *list, const MwThings *things, MwThing base) {
  MW_FOR_EACH_THING(thing, things)
    if (mw_thing_base(things, thing) == base)
      add(list, mw_item_swatch(mw_item(thing)));
  for (MwColor color = 0; mw_thing_is(things, base, MW_PLAIN) && color < MW_N_COLORS; color++)
    add(list, mw_item_swatch(mw_colored(base, color)));
}

GArray *mw_shelf_list(MwShelf shelf, const MwThings *things) {
  GArray *list = g_array_new(FALSE, FALSE, sizeof(MwSwatch));
  /* A random piece is also how a cell is brought back. */
  if (shelf == MW_SHELF_LAYOUT)
    add(list, mw_item_swatch(mw_item(MW_PIECE)));
  for (MwThing base = 0; base < MW_N_BUILT_INS; base++)
    if (shelf_of(mw_thing(things, base)) == shelf && !mw_thing_is(things, base, MW_PLAY_ONLY))
      add_kind(list, things, base);
  for (MwFixture fixture = 0; shelf == MW_SHELF_FLOW && fixture < MW_N_FIXTURES; fixture++)
    add(list, mw_fixture_swatch(fixture));
  return list;
}

#include "app/editor/speech.h"

#include "app/widgets/describe.h"
#include "engine/move.h"

#include <glib/gi18n.h>

char *mw_describe_swatch(const MwThings *things, MwSwatch swatch) {
  return swatch.is_fixture ? g_strdup(_(mw_fixture_info(swatch.fixture)->label))
                           : mw_describe_item(things, swatch.item);
}

char *mw_describe_swatch_rule(const MwThings *things, MwSwatch swatch) {
  return swatch.is_fixture ? g_strdup(_(mw_fixture_info(swatch.fixture)->rule))
                           : mw_describe_rule(things, swatch.item.thing);
}

static void add_part(GString *text, const char *between, const char *part, bool is_hidden) {
  g_string_append(text, between);
  /* Translators: a thing on a layer that is not shown. */
  g_string_append_printf(text, is_hidden ? _("%s (hidden)") : "%s", part);
}

static void add_walls(GPtrArray *parts, const MwFixtures *fixtures, MwCell cell) {
  static const char *const sides[MW_N_DIRECTIONS] = {[MW_DOWN] = N_("Wall below"),
                                                     [MW_UP] = N_("Wall above"),
                                                     [MW_LEFT] = N_("Wall on the left"),
                                                     [MW_RIGHT] = N_("Wall on the right")};
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    MwCell neighbor = mw_cell_step(cell, side);
    if (neighbor != MW_NO_CELL && mw_links_has(&fixtures->walls, cell, neighbor))
      g_ptr_array_add(parts, g_strdup(_(sides[side])));
  }
}

static void add_portals(GPtrArray *parts, const MwFixtures *fixtures, MwCell cell) {
  for (int i = 0; i < fixtures->n_portals; i++) {
    MwPortal portal = fixtures->portals[i];
    if (portal.from == cell)
      /* Translators: here and below, %s is a cell, such as "3,4". */
      g_ptr_array_add(parts, g_strdup_printf(_("Portal to %s"), mw_cell_notation(portal.to).text));
    if (portal.to == cell)
      g_ptr_array_add(parts,
                      g_strdup_printf(_("Portal from %s"), mw_cell_notation(portal.from).text));
  }
}

/* Its name, with what only the picture would show: a side, a direction, the other end. */
static GPtrArray *detail(const MwLayout *layout, MwSwatch swatch, MwCell cell) {
  static const char *const flows[MW_N_DIRECTIONS] = {[MW_DOWN] = N_("Flow down"),
                                                     [MW_UP] = N_("Flow up"),
                                                     [MW_LEFT] = N_("Flow to the left"),
                                                     [MW_RIGHT] = N_("Flow to the right")};
  static const char *const conveyors[MW_N_DIRECTIONS] = {[MW_DOWN] = N_("Conveyor down"),
                                                         [MW_UP] = N_("Conveyor up"),
                                                         [MW_LEFT] = N_("Conveyor to the left"),
                                                         [MW_RIGHT] = N_("Conveyor to the right")};
  const MwFixtures *fixtures = &layout->fixtures;
  MwFixture fixture = swatch.is_fixture ? swatch.fixture : MW_N_FIXTURES;
  GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
  if (fixture == MW_FIXTURE_WALL)
    add_walls(parts, fixtures, cell);
  else if (fixture == MW_FIXTURE_PORTAL)
    add_portals(parts, fixtures, cell);
  else if (fixture == MW_FIXTURE_FLOW)
    g_ptr_array_add(parts, g_strdup(_(flows[fixtures->flows[cell]])));
  else if (fixture == MW_FIXTURE_CONVEYOR)
    g_ptr_array_add(parts, g_strdup(_(conveyors[fixtures->conveyor_directions[cell]])));
  else
    g_ptr_array_add(parts, mw_describe_swatch(layout->things, swatch));
  return parts;
}

void mw_list_pile(GString *text, const MwLayout *layout, MwStrata hidden, MwCell cell,
                  const char *between) {
  MwSwatch pile[MW_MAX_PILE] = {mw_item_swatch(mw_item(MW_PIECE))};
  int count = mw_swatches_at(layout, cell, pile);
  for (int i = 0; i < MAX(count, 1); i++) {
    g_autoptr(GPtrArray) parts = detail(layout, pile[i], cell);
    bool is_hidden = hidden & MW_STRATUM_BIT(mw_swatch_stratum(layout->things, pile[i]));
    for (guint part = 0; part < parts->len; part++)
      add_part(text, between, parts->pdata[part], is_hidden);
  }
}

char *mw_speak_place(const MwLayout *layout, MwStrata hidden, MwCell cell, bool is_selected) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, is_selected ? _("Row %d, column %d, selected") : _("Row %d, column %d"),
                  mw_row(cell), mw_col(cell));
  mw_list_pile(text, layout, hidden, cell, "; ");
  return g_string_free(text, FALSE);
}

#include "pack/formats/juicy-match/differences.h"

#include <glib/gi18n.h>

static const char *const in_every_level[] = {
    N_("In Juicy Match an ice cream that a blast hits clears a random fruit. Here a color bomb "
       "clears the commonest color."),
    N_("In Juicy Match an ice cream swapped with a striped fruit makes stripes of both directions. "
       "Here they all take the direction of the swapped one."),
    N_("In Juicy Match a striped and an explosive fruit, swapped, fire from the explosive one. "
       "Here they fire from the cell moved into."),
    N_("In Juicy Match a match makes no striped or explosive fruit in a cell that holds a special "
       "already. Here it does."),
    N_("In Juicy Match a board without a swap gets new fruit. Here its pieces are rearranged."),
    N_("In Juicy Match spare moves become striped or explosive fruit. Here they all become "
       "stripes."),
    N_("Juicy Match has boosters, and offers three more moves once. Here a level has only its "
       "moves."),
};

static gboolean has(const MwLayout *layout, MwThing family) {
  return mw_mask_any(mw_layout_find_family(layout, family));
}

static MwMask find_empty_cells(const MwLayout *layout) {
  return mw_mask_minus(mw_layout_cells(layout), mw_layout_find_layer(layout, MW_LAYER_CONTENT));
}

/* The places that pieces neither fall out of nor through. */
static MwMask find_fixed_places(const MwLayout *layout) {
  MwMask open = mw_mask_or(mw_layout_holes(layout), mw_layout_find_traits(layout, MW_FALLS));
  open = mw_mask_minus(mw_mask_or(open, find_empty_cells(layout)),
                       mw_layout_find_layer(layout, MW_LAYER_COVER));
  return mw_mask_minus(mw_layout_places(layout), open);
}

static gboolean has_slides(const MwLayout *layout) {
  return mw_mask_meets(mw_mask_down(find_fixed_places(layout)), mw_layout_cells(layout));
}

static gboolean has_slides_at_pipes(const MwLayout *layout) {
  return mw_mask_meets(mw_mask_down(find_fixed_places(layout)), mw_layout_holes(layout));
}

static gboolean has_painted_match(const MwLayout *layout) {
  MwMask of_color[MW_N_COLORS + 1] = {0};
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    mw_mask_add(&of_color[mw_item_color(mw_layout_content(layout, cell))], cell);
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    MwMask cells = of_color[color];
    if (mw_mask_meets(cells, mw_mask_and(mw_mask_up(cells), mw_mask_down(cells))) ||
        mw_mask_meets(cells, mw_mask_and(mw_mask_left(cells), mw_mask_right(cells))))
      return TRUE;
  }
  return FALSE;
}

/* Whether a piece can fall or slide into a cell that starts empty. */
static gboolean settles_at_once(const MwLayout *layout) {
  MwMask loose = mw_mask_minus(mw_layout_find_traits(layout, MW_FALLS),
                               mw_layout_find_layer(layout, MW_LAYER_COVER));
  MwMask below = mw_mask_down(loose);
  MwMask reached = mw_mask_or(below, mw_mask_top_row(mw_layout_places(layout)));
  for (int row = 1; row < layout->rows; row++)
    reached = mw_mask_or(reached, mw_mask_down(mw_mask_and(reached, mw_layout_holes(layout))));
  reached = mw_mask_or(reached, mw_mask_or(mw_mask_left(below), mw_mask_right(below)));
  return mw_mask_meets(reached, find_empty_cells(layout));
}

static gboolean has_thick_blocker(const MwLayout *layout) {
  MW_FOR_EACH_CELL(cell, mw_layout_find_traits(layout, MW_BLOCKER))
    if (mw_layout_content(layout, cell).layers > 1)
      return TRUE;
  return FALSE;
}

static gboolean has_color_goal(const MwLevel *level) {
  for (int goal = 0; goal < level->n_goals; goal++)
    if (level->goals[goal].family == MW_PIECE)
      return TRUE;
  return FALSE;
}

static void report_movement(MwLoaded *loaded, const MwLayout *layout) {
  if (has_slides(layout))
    mw_loaded_differs(loaded, _("In Juicy Match fruit slides in just below an obstacle or a gap, "
                                "from the right if it can. Here it slides in lower down too, and "
                                "from either side."));
  if (has_slides_at_pipes(layout))
    mw_loaded_differs(loaded, _("In Juicy Match fruit slides into the top of a blocked pipe. Here "
                                "it slides in only beside the cell below the pipe."));
  if (has_painted_match(layout) || settles_at_once(layout) ||
      mw_mask_meets(mw_layout_find_family(layout, MW_INGREDIENT), layout->fixtures.exits))
    mw_loaded_differs(loaded, _("In Juicy Match nothing falls or clears before the first move. "
                                "Here the board settles as the level opens."));
  if (layout->fixtures.n_spawners > 0)
    mw_loaded_differs(loaded, _("In Juicy Match generators make their third fruit special, and "
                                "then every twelfth. Here each new piece has about that chance."));
}

static void report_obstacles(MwLoaded *loaded, const MwLevel *level) {
  const MwLayout *layout = &level->layout;
  MwMask locks = mw_layout_find_family(layout, MW_LOCK);
  if (has_thick_blocker(layout) || mw_mask_any(locks))
    mw_loaded_differs(loaded,
                      _("In Juicy Match a cell with an obstacle or a lock takes one hit in a "
                        "wave. Here each blast of a chain reaction hits it anew."));
  if (has(layout, MW_CAKE))
    mw_loaded_differs(loaded, _("In Juicy Match a pie loses one layer however many of its cells "
                                "are hit. Here it loses one for each, so it breaks sooner."));
  if (mw_mask_any(locks) && mw_mask_any(mw_layout_find_traits(layout, MW_BLOCKER)))
    mw_loaded_differs(loaded, _("In Juicy Match a locked fruit in a match does not hit the "
                                "obstacles beside it. Here it does."));
  if (mw_mask_meets(locks, mw_layout_find_traits(layout, MW_BLOCKER)))
    mw_loaded_differs(loaded, _("In Juicy Match only a blast breaks the lock on an obstacle. Here "
                                "a match beside it does too."));
  if (mw_mask_any(locks) && has_color_goal(level))
    mw_loaded_differs(loaded, _("In Juicy Match a fruit counts for its goal when its lock breaks. "
                                "Here it counts only when it is cleared."));
}

static void report_floors(MwLoaded *loaded, const MwLayout *layout, const MwJuicyExtras *extras) {
  gboolean has_floor = mw_mask_any(mw_layout_find_layer(layout, MW_LAYER_FLOOR));
  gboolean has_honey = has(layout, MW_JAM);
  MwMask shells = mw_layout_find_family(layout, MW_TREASURE);
  if ((has_floor || has_honey) && (has_slides(layout) || mw_mask_any(find_empty_cells(layout))))
    mw_loaded_differs(loaded, _("In Juicy Match a blast does nothing in an empty cell. Here it "
                                "clears ice or sand there, and spreads honey."));
  if (has_honey)
    mw_loaded_differs(loaded,
                      _("In Juicy Match honey spreads along any fruit that clears side by "
                        "side. Here it spreads with a match or a blast that starts on it."));
  if (has_honey && mw_mask_any(mw_mask_minus(mw_layout_cells(layout), extras->honey_area)))
    mw_loaded_differs(loaded, _("In Juicy Match honey spreads only within a marked area. Here it "
                                "can reach every cell."));
  if (mw_mask_meets(shells, mw_layout_find_family(layout, MW_JELLY)))
    mw_loaded_differs(loaded,
                      _("In Juicy Match only sand holds a shell. Here the ice over it does too."));
  if (mw_mask_any(shells) && !has_floor)
    mw_loaded_differs(loaded, _("Juicy Match ignores the shells of a level without sand. Here they "
                                "are collected as the level opens."));
}

static void report_losses(MwLoaded *loaded, const MwJuicyExtras *extras) {
  if (extras->lost_sand)
    mw_loaded_differs(loaded, _("A cell cannot have both ice and sand here, so it has the ice."));
  if (extras->lost_shell)
    mw_loaded_differs(loaded, _("Shells that overlap an earlier one, or are more than a level can "
                                "hold, are left out."));
  if (extras->lost_generator)
    mw_loaded_differs(loaded, _("Generators in a column that has one already, or that no new fruit "
                                "enters, are left out."));
}

static void report_tutorial(MwLoaded *loaded, const MwEntry *entry) {
  static const char *const boosters[] = {"hammer", "bomb", "glove", NULL};
  const char *type = mw_entry_property(entry, MW_JUICY_TUTORIAL);
  if (type || mw_entry_property(entry, MW_JUICY_TUTORIAL_CELLS))
    mw_loaded_differs(loaded,
                      _("The tutorial is not shown here. It is kept in the level’s properties."));
  if (type && g_strv_contains(boosters, type))
    mw_loaded_differs(loaded, _("In Juicy Match a booster’s tutorial gives it without limit. Here "
                                "the level must be won without it."));
}

void mw_juicy_report_differences(MwLoaded *loaded, const MwJuicyExtras *extras) {
  const MwEntry *entry = mw_pack_entry(loaded->pack, loaded->pack->entries->len - 1);
  for (gsize i = 0; i < G_N_ELEMENTS(in_every_level); i++)
    mw_loaded_differs(loaded, _(in_every_level[i]));
  report_movement(loaded, &entry->level.layout);
  report_obstacles(loaded, &entry->level);
  report_floors(loaded, &entry->level.layout, extras);
  report_losses(loaded, extras);
  report_tutorial(loaded, entry);
}

#include "pack/formats/candy-kit/differences.h"

#include <glib/gi18n.h>

typedef struct {
  MwLoaded *loaded;
  const MwKitFile *file;
  const MwLevel *level;
} Import;

static const char *const always[] = {
    N_("The kit’s points are set for the whole game, outside its levels. Here they are its "
       "default, the same for every candy, block and element."),
    N_("In the kit a new candy never completes a run with the two to its left or the two above it. "
       "Here it may, so cascades are more common."),
    N_("In the kit a wave makes one special at most, and none once a special has been matched in "
       "it. Here every large match makes one."),
    N_("In the kit a new stripe lies along the last swap. Here it lies across the run that made "
       "it."),
    N_("In the kit two stripes of one direction clear three lines, and a swap of two specials does "
       "not set off those that it hits. Here two stripes clear a cross, and the others go off."),
    N_("In the kit a color bomb that a blast hits is lost. Here it clears the commonest color."),
    N_("In the kit a board without a swap gets new candies. Here its own are shuffled."),
};

static void differs_if(const Import *import, gboolean applies, const char *message) {
  if (applies)
    mw_loaded_differs(import->loaded, message);
}

static void note_tile(const Import *import, MwKitTile tile) {
  gboolean breaks = tile.kind == MW_KIT_BLOCK && tile.type != MW_KIT_UNBREAKABLE;
  gboolean is_iced = tile.element == MW_KIT_ICE;
  differs_if(import, breaks,
             _("In the kit a color bomb, or a match with a special in it, does not break the "
               "blocks beside it. Here it does."));
  differs_if(import, mw_kit_is_block(tile, MW_KIT_CHOCOLATE),
             _("In the kit chocolate can also grow over ice and collectables, and after a move in "
               "which only a special broke some. Here it cannot."));
  differs_if(import, is_iced,
             _("In the kit a hit clears ice and the candy in it together. Here the candy stays."));
  differs_if(import, breaks && is_iced,
             _("In the kit a match beside a block in ice breaks the block and leaves the ice. Here "
               "the ice goes first, and the block takes a second hit."));
  differs_if(import, breaks && !is_iced && tile.element != MW_KIT_NO_ELEMENT,
             _("In the kit a blast that breaks a block also hits the honey or syrup under it. Here "
               "that takes a second hit."));
}

static int color_at(const MwKitFile *file, int row, int col) {
  if (row < 0 || col < 0)
    return MW_KIT_RANDOM;
  MwKitTile tile = mw_kit_tile_at(file, row, col);
  if (tile.kind == MW_KIT_SPECIAL && tile.type != MW_KIT_COLOR_BOMB)
    return tile.type % MW_KIT_N_COLORS;
  return tile.kind == MW_KIT_CANDY ? tile.type : MW_KIT_RANDOM;
}

static gboolean ends_run(const MwKitFile *file, int row, int col) {
  int color = color_at(file, row, col);
  return color != MW_KIT_RANDOM &&
         ((color == color_at(file, row - 1, col) && color == color_at(file, row - 2, col)) ||
          (color == color_at(file, row, col - 1) && color == color_at(file, row, col - 2)));
}

static void note_column(const Import *import, int col) {
  const MwFixtures *fixtures = &import->level->layout.fixtures;
  gboolean is_fed = TRUE, has_cell = FALSE, is_cut_off = FALSE;
  for (int row = 0; row < import->file->height; row++) {
    MwKitTile tile = mw_kit_tile_at(import->file, row, col);
    if (tile.kind == MW_KIT_HOLE)
      continue;
    note_tile(import, tile);
    gboolean leaves =
        tile.kind == MW_KIT_COLLECTABLE && mw_mask_has(&fixtures->exits, mw_cell(row, col));
    differs_if(import,
               (tile.kind == MW_KIT_EMPTY && is_fed) || leaves || ends_run(import->file, row, col),
               _("In the kit nothing falls, matches or leaves before the first move. Here the "
                 "board settles first."));
    if (mw_kit_is_block(tile, MW_KIT_UNBREAKABLE))
      is_cut_off = has_cell;
    else
      has_cell = TRUE;
    differs_if(import,
               is_cut_off && tile.kind != MW_KIT_EMPTY &&
                   !mw_kit_is_block(tile, MW_KIT_UNBREAKABLE) && mw_mask_any(fixtures->exits),
               _("In the kit a collectable on an unbreakable block leaves once the cells below are "
                 "cleared. Here it stays."));
    if (tile.kind != MW_KIT_EMPTY)
      is_fed = tile.kind != MW_KIT_BLOCK;
  }
}

static void note_goals(const Import *import) {
  const MwKitFile *file = import->file;
  gboolean wins_star = file->scores[0] <= 0;
  for (const MwKitGoal *goal = file->goals; goal < file->goals + file->n_goals; goal++) {
    gboolean counts_element = goal->kind == MW_KIT_GOAL_ELEMENT && goal->amount > 0;
    wins_star |= goal->kind == MW_KIT_GOAL_SCORE && goal->amount >= file->scores[0];
    differs_if(import, goal->amount <= 0,
               _("A goal that asks for nothing is here a goal of one point."));
    differs_if(import, counts_element && goal->type == MW_KIT_SYRUP2,
               _("In the kit a goal for double syrup counts its upper layers. Here it counts cells "
                 "that are cleared of jelly."));
    differs_if(import, counts_element && goal->type == MW_KIT_NO_ELEMENT,
               _("A goal for the element “None” can never be met. Here it is a goal for stone."));
  }
  differs_if(import, file->n_goals == 0,
             _("In the kit a level without goals is won by its first move. Here it is played to "
               "its limit."));
  differs_if(import, !wins_star,
             _("In the kit a win with a low score earns no star. Here it earns one."));
}

static void note_settings(const Import *import) {
  const MwKitFile *file = import->file;
  const MwLevel *level = import->level;
  differs_if(import, mw_mask_any(level->layout.fixtures.exits),
             _("In the kit a collectable scores as it leaves. Here it does not."));
  differs_if(import,
             file->collectable_chance >= 0 && mw_kit_count_to_come(file, MW_KIT_CHERRY) > 0 &&
                 mw_kit_count_to_come(file, MW_KIT_WATERMELON) > 0,
             _("In the kit cherries and watermelons drop into any column. Here each kind has every "
               "second column."));
  differs_if(import,
             file->awards && file->award_type == MW_KIT_AWARD_WRAPPED &&
                 file->limit_type == MW_KIT_MOVES,
             _("In the kit this level’s spare moves become wrapped candies. Here they become "
               "stripes."));
  differs_if(import, memcmp(file->scores, level->stars, sizeof level->stars) != 0,
             _("The scores for the stars do not rise from above zero. Here they are made to."));
  differs_if(import, file->limit != level->limit.amount,
             _("The limit is outside what a level can have here, and is the nearest that it can."));
  differs_if(
      import, file->has_other_namespace,
      _("A “$type” lacks the kit’s namespace. An export will write it with that namespace."));
  gboolean has_booster = FALSE;
  for (int i = 0; i < MW_KIT_N_BOOSTERS; i++)
    has_booster |= file->boosters[i];
  differs_if(
      import, has_booster,
      _("In the kit the player may use boosters. Here the level allows none until you add some."));
}

void mw_kit_note_differences(MwLoaded *loaded, const MwKitFile *file, const MwLevel *level) {
  Import import = {loaded, file, level};
  for (gsize i = 0; i < G_N_ELEMENTS(always); i++)
    mw_loaded_differs(loaded, _(always[i]));
  for (int col = 0; col < file->width; col++)
    note_column(&import, col);
  note_goals(&import);
  note_settings(&import);
}

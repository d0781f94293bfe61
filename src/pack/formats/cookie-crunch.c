/* Cookie Crunch, the tutorial game: one JSON file a level, with `tiles` (rows of 1 for a cell and 0
 * for a hole), `targetScore` and `moves`. */

#include "engine/paint.h"
#include "pack/formats/format.h"
#include "pack/level-keys.h"
#include "pack/settings.h"

#include <glib/gi18n.h>

enum { N_COOKIES = 6, COOKIE_WEIGHT = 100, POINTS_A_COOKIE = 60 };

static const char *const differences[] = {
    N_("In Cookie Crunch the score multiplier grows with every run of a move. Here it grows with "
       "every wave of a cascade, so runs that clear together score less."),
    N_("In Cookie Crunch two runs that cross score separately. Here they score as one group."),
    N_("In Cookie Crunch a new cookie never has the color of the one made just before it. Here "
       "each "
       "new piece is drawn on its own, so cascades are a little more common."),
    N_("In Cookie Crunch the player asks for a shuffle, which costs a move and deals new cookies. "
       "Here a board without a swap is shuffled by itself, at no cost."),
};

/* A run of n scores 60 * (n - 2), which is 60 for three and 60 for each one more. */
static MwSettings game_settings(void) {
  MwSettings settings = mw_default_settings();
  settings.rules.specials = FALSE;
  settings.rules.diagonal = FALSE;
  settings.scoring.base = POINTS_A_COOKIE;
  settings.scoring.extra = POINTS_A_COOKIE;
  settings.scoring.bonus = 0;
  for (int color = 0; color < MW_N_COLORS; color++)
    settings.weights[color] = color < N_COOKIES ? COOKIE_WEIGHT : 0;
  return settings;
}

static void read_tiles(MwField tiles, MwLayout *layout) {
  MwField first_row = mw_field_element(&tiles, 0);
  mw_read_board_size(tiles, first_row.node ? mw_field_length(first_row) : 0, layout);
  for (int row = 0; row < layout->rows; row++) {
    MwField places = mw_field_element(&tiles, row);
    mw_check_row_length(tiles, row, mw_field_length(places), layout);
    for (int col = 0; col < layout->cols; col++)
      if (mw_field_int(mw_field_element(&places, col), 0, 1) == 0)
        mw_layout_paint(layout, mw_cell(row, col), MW_LAYER_CONTENT, mw_item(MW_HOLE));
  }
}

static MwLevel read_level(const MwField *root) {
  MwLevel level;
  mw_level_init(&level, 1, 1);
  level.settings = game_settings();
  read_tiles(mw_field_member(root, "tiles"), &level.layout);
  int target = mw_field_int(mw_field_member(root, "targetScore"), 1, G_MAXINT32);
  level.goals[level.n_goals++] = mw_score_goal(target);
  level.limit.amount = mw_field_int(mw_field_member(root, "moves"), 1, MW_MAX_LIMIT);
  mw_drop_unknown_keys(root);
  return level;
}

static void read_file(MwReader *reader, MwLoaded *loaded) {
  MwField root = mw_reader_root(reader);
  MwLevel level = read_level(&root);
  g_autofree char *stem = mw_file_stem(reader->source->file);
  mw_loaded_add_foreign(loaded, &level, stem, reader->source->name);
  for (gsize i = 0; i < G_N_ELEMENTS(differences); i++)
    mw_loaded_differs(loaded, _(differences[i]));
}

/* "tiles" alone would not do: other games' levels have that key too. */
static gboolean recognizes(const MwSource *source) {
  return mw_source_member(source, "targetScore") ||
         (mw_source_member(source, "tiles") && mw_source_member(source, "moves"));
}

const MwFormat mw_format_cookie_crunch = {
    .name = "cookie-crunch",
    .label = N_("Cookie Crunch"),
    .extension = ".json",
    .recognizes = recognizes,
    .read = read_file,
};

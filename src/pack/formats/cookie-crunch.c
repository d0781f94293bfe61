/* Cookie Crunch, the tutorial game: one JSON file a level, with `tiles` (rows of 1 for a cell and 0
 * for a hole), `targetScore` and `moves`. */

#include "engine/paint.h"
#include "pack/formats/format.h"
#include "pack/formats/losses.h"
#include "pack/level-keys.h"
#include "pack/numbering.h"
#include "pack/settings.h"

#include <glib/gi18n.h>

#define NUMBER_PROPERTY "cookieCrunchNumber"

enum {
  BOARD_SIZE = 9,
  N_COOKIES = 6,
  COOKIE_WEIGHT = 100,
  POINTS_A_COOKIE = 60,
  SECONDS_A_MOVE = 2,    /* the bots' pace */
  DEFAULT_TARGET = 1000, /* that of the game's own levels */
};

static const char *const differences[] = {
    N_("In Cookie Crunch the score multiplier grows with every run of a move. Here it grows with "
       "every wave of a cascade, so runs that clear together score less."),
    N_("In Cookie Crunch two runs that cross score separately. Here they score as one group."),
    N_("In Cookie Crunch a new cookie never has the color of the one made just before it. Here "
       "each new piece is drawn on its own, so cascades are a little more common."),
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
  MwEntry *entry = mw_loaded_add_foreign(loaded, &level, stem, reader->source->name);
  mw_keep_number(entry, mw_format_cookie_crunch.target, mw_number_in_title(stem));
  for (gsize i = 0; i < G_N_ELEMENTS(differences); i++)
    mw_loaded_differs(loaded, _(differences[i]));
}

/* "tiles" alone would not do: other games' levels have that key too. */
static gboolean recognizes(const MwSource *source) {
  return mw_source_member(source, "targetScore") ||
         (mw_source_member(source, "tiles") && mw_source_member(source, "moves"));
}

/* Whether pieces will ever be there. Stone, which stays for good, is nearer to a hole. */
static gboolean becomes_tile(const MwLayout *layout, MwCell cell) {
  MwThing thing = mw_layout_content(layout, cell).thing;
  return mw_layout_is_cell(layout, cell) &&
         (!mw_thing_is(layout->things, thing, MW_IMMUNE) ||
          mw_thing_is(layout->things, thing, MW_FALLS | MW_SWAPS));
}

static MwMask find_tiles(const MwLayout *layout) {
  MwMask tiles = {0};
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    mw_mask_set(&tiles, cell, becomes_tile(layout, cell));
  return tiles;
}

/* The part of the board that the game has room for: the one with the most tiles, and of those the
 * nearest to the middle. */
typedef struct {
  MwCell corner;
  int rows, cols;
} Window;

static MwMask window_places(Window window) {
  return mw_mask_rectangle(window.corner, window.rows, window.cols);
}

static Window choose_window(const MwLayout *layout, MwMask tiles) {
  Window best = {0, MIN(layout->rows, BOARD_SIZE), MIN(layout->cols, BOARD_SIZE)};
  int spare_rows = layout->rows - best.rows, spare_cols = layout->cols - best.cols;
  int best_count = -1, best_offset = 0;
  for (int row = 0; row <= spare_rows; row++)
    for (int col = 0; col <= spare_cols; col++) {
      Window window = {mw_cell(row, col), best.rows, best.cols};
      int count = mw_mask_count(mw_mask_and(tiles, window_places(window)));
      int offset = ABS(2 * row - spare_rows) + ABS(2 * col - spare_cols);
      if (count > best_count || (count == best_count && offset < best_offset)) {
        best = window;
        best_count = count;
        best_offset = offset;
      }
    }
  return best;
}

/* What lies outside the window stays as it is, so that its only loss is that it is cut off. */
static void hold_board(MwLayout *layout, MwMask tiles, MwMask window) {
  layout->fixtures = (MwFixtures){0};
  MW_FOR_EACH_CELL(cell, window) {
    for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
      layout->items[layer][cell] = mw_item(MW_NOTHING);
    layout->items[MW_LAYER_CONTENT][cell] = mw_item(mw_mask_has(&tiles, cell) ? MW_PIECE : MW_HOLE);
  }
}

static int hold_moves(MwLimit limit) {
  if (limit.kind == MW_LIMIT_NONE)
    return MW_MAX_LIMIT;
  return limit.kind == MW_LIMIT_MOVES ? limit.amount : MAX(limit.amount / SECONDS_A_MOVE, 1);
}

static int hold_target(const MwLevel *level, GPtrArray *losses) {
  int target = 0;
  for (const MwGoal *goal = level->goals; goal < level->goals + level->n_goals; goal++) {
    if (goal->kind == MW_GOAL_SCORE)
      target = MAX(target, goal->amount);
    else
      mw_note_lost_goal(losses, level->layout.things, goal);
  }
  if (target > 0)
    return target;
  gboolean has_stars = mw_level_has_stars(level);
  mw_note(losses, has_stars ? _("The game needs a score goal, so the first star becomes one.")
                            : _("The game needs a score goal, so the level gets that of the "
                                "game’s own levels."));
  return has_stars ? level->stars[0] : DEFAULT_TARGET;
}

/* Where everything falls straight down and is replaced, nothing slides under either rule. */
static gboolean may_slide(const MwLevel *level) {
  const MwLayout *layout = &level->layout;
  MwMask clear =
      mw_mask_or(mw_layout_holes(layout), mw_layout_find_traits(layout, MW_FALLS | MW_VACANT));
  return !mw_mask_equal(clear, mw_layout_places(layout)) ||
         mw_mask_any(mw_layout_find_layer(layout, MW_LAYER_COVER)) ||
         mw_mask_any(mw_fixtures_find(&layout->fixtures, MW_FIXTURE_FLOW)) ||
         mw_mask_any(mw_fixtures_find(&layout->fixtures, MW_FIXTURE_PORTAL)) ||
         mw_mask_any(mw_fixtures_find(&layout->fixtures, MW_FIXTURE_WALL)) ||
         level->settings.rules.refill == MW_REFILL_NONE;
}

/* The game has no specials and no layers. That is the loss, not what they would score or do. */
static MwSettings hold_settings(const MwLevel *level) {
  MwSettings held = game_settings();
  held.rules.wrapped = level->settings.rules.wrapped;
  held.scoring.blast = level->settings.scoring.blast;
  held.scoring.layer = level->settings.scoring.layer;
  if (!may_slide(level))
    held.rules.diagonal = level->settings.rules.diagonal;
  return held;
}

static void note_losses(GPtrArray *losses, const MwLevel *level, MwMask tiles, MwMask window) {
  MwLevel held;
  mw_level_init(&held, 1, 1);
  held.layout = level->layout;
  hold_board(&held.layout, tiles, window);
  held.settings = hold_settings(level);
  held.limit.amount = hold_moves(level->limit);
  if (mw_mask_any(mw_mask_minus(mw_layout_cells(&level->layout), window)))
    mw_note(losses, _("The board is cut down to the size that the game can show."));
  mw_note_losses(losses, level, &held);
}

/* A smaller board goes in the middle. */
static void print_tiles(MwPrinter *printer, MwMask tiles, Window window) {
  int top = (BOARD_SIZE - window.rows) / 2, left = (BOARD_SIZE - window.cols) / 2;
  mw_print_array(printer, "tiles", MW_LINE_EACH);
  for (int row = -top; row < BOARD_SIZE - top; row++) {
    mw_print_array(printer, NULL, MW_ONE_LINE);
    for (int col = -left; col < BOARD_SIZE - left; col++) {
      gboolean is_inside = row >= 0 && row < window.rows && col >= 0 && col < window.cols;
      mw_print_int(printer, NULL,
                   is_inside && mw_mask_has(&tiles, mw_cell(mw_row(window.corner) + row,
                                                            mw_col(window.corner) + col)));
    }
    mw_print_close(printer);
  }
  mw_print_close(printer);
}

static gboolean is_games(const char *property) {
  return g_str_equal(property, NUMBER_PROPERTY);
}

static GBytes *print_level(const MwEntry *entry, int number, GPtrArray *losses) {
  const MwLevel *level = &entry->level;
  MwMask tiles = find_tiles(&level->layout);
  Window window = choose_window(&level->layout, tiles);
  note_losses(losses, level, tiles, window_places(window));

  MwPrinter printer = mw_printer_begin();
  print_tiles(&printer, tiles, window);
  mw_print_int(&printer, "targetScore", hold_target(level, losses));
  mw_print_int(&printer, "moves", hold_moves(level->limit));
  mw_note_lost_texts(losses, entry, is_games);
  return mw_printer_finish(&printer);
}

static const MwTarget export_target = {
    .print_level = print_level,
    .file_prefix = "Level_",
    .first_number = 0,
    .number_property = NUMBER_PROPERTY,
};

const MwFormat mw_format_cookie_crunch = {
    .name = "cookie-crunch",
    .label = N_("Cookie Crunch"),
    .extension = ".json",
    .recognizes = recognizes,
    .read = read_file,
    .target = &export_target,
};

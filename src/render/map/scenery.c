/* Where the props stand. They are drawn from the back to the front, and keep clear of the path. */
#include "render/map/props.h"

enum { FIRST_ROW = 262, ROW_DEPTH = 37, COLUMN_WIDTH = 58, WIDEST_REACH = 140 };

/* What each draw of chance is for. Each row has a set of its own. */
enum { KIND, ACROSS, DOWN, SIZE, VARIETY, BORDER, N_PURPOSES };
enum { BAY_KIND = -1, BAY_VARIETY = -2 };

typedef struct {
  MwProp *draw; /* NULL for none */
  MwPoint foot;
  double scale, variety;
} Placed;

static Placed at_start(void) {
  return (Placed){mw_draw_cottage, mw_trail_point(MW_TRAIL_START), 1.15};
}

static Placed at_finish(const MwVista *vista) {
  guint n_levels = vista->landscape->n_levels;
  return (Placed){mw_draw_castle, mw_trail_road(mw_trail_finish(n_levels), n_levels), 1};
}

/* Whether a prop would hide a landmark, or be hidden by it. */
static gboolean is_beside(MwPoint foot, Placed landmark, double reach) {
  double down = foot.y - landmark.foot.y;
  return landmark.draw && fabs(foot.x - landmark.foot.x) < reach && down > -62 && down < 84;
}

static Placed in_bay(const MwVista *vista, int bend) {
  static MwProp *const kinds[] = {mw_draw_pond, mw_draw_windmill, mw_draw_pond, mw_draw_cottage};
  MwProp *draw = kinds[(int)(mw_vista_chance(bend, BAY_KIND) * G_N_ELEMENTS(kinds))];
  MwPoint foot = mw_trail_bay(bend);
  foot.y += draw == mw_draw_pond ? 0 : 26;
  gboolean has_room =
      fabs(foot.x - at_start().foot.x) > 190 && fabs(foot.x - at_finish(vista).foot.x) > 200;
  return (Placed){has_room ? draw : NULL, foot, 1, mw_vista_chance(bend, BAY_VARIETY)};
}

static gboolean is_clear(const MwVista *vista, MwPoint foot, double height) {
  Placed bay = in_bay(vista, mw_trail_bend_at(foot.x));
  guint n_levels = vista->landscape->n_levels;
  return !is_beside(foot, bay, bay.draw == mw_draw_pond ? 128 : 76) &&
         !is_beside(foot, at_start(), 84) && !is_beside(foot, at_finish(vista), 110) &&
         mw_trail_distance(foot, n_levels) > 58 &&
         mw_trail_distance((MwPoint){foot.x, foot.y - height}, n_levels) > 62;
}

static gboolean is_at_sea(MwPoint foot) {
  enum { SHORE = 308 };
  return foot.y < SHORE && mw_land_at(foot.x)->relief == 0;
}

/* Woods gather at the back and the front, and leave the middle open. */
static MwProp *choose_prop(double chance, double y) {
  double trees = y < 330 || y > 640 ? 0.5 : 0.2;
  if (chance < trees)
    return mw_draw_tree;
  if (y < 300 || chance < 0.6)
    return NULL;
  if (chance < 0.8)
    return mw_draw_flowers;
  if (chance < 0.9)
    return mw_draw_bush;
  return chance < 0.95 ? mw_draw_rocks : mw_draw_crystals;
}

static void draw_placed(const MwVista *vista, Placed placed, double colored_as_at) {
  if (!placed.draw || placed.foot.x < vista->left - WIDEST_REACH ||
      placed.foot.x > vista->right + WIDEST_REACH)
    return;
  mw_vista_enter(vista, placed.foot, placed.scale);
  placed.draw(vista, colored_as_at, placed.variety);
  cairo_restore(vista->cr);
}

static void draw_plot(const MwVista *vista, int row, int column) {
  double chance[N_PURPOSES];
  for (int purpose = 0; purpose < N_PURPOSES; purpose++)
    chance[purpose] = mw_vista_chance(column, (row + 2) * N_PURPOSES + purpose);
  MwPoint foot = {(column + 0.7 * chance[ACROSS]) * COLUMN_WIDTH,
                  FIRST_ROW + (row + 0.6 * chance[DOWN]) * ROW_DEPTH};
  double nearness = sqrt((foot.y - FIRST_ROW) / (MW_MAP_HEIGHT - FIRST_ROW));
  Placed placed = {choose_prop(chance[KIND], foot.y), foot,
                   mw_lerp(0.32, 1.1, nearness) * mw_lerp(0.85, 1.15, chance[SIZE]),
                   chance[VARIETY]};
  double height = placed.draw == mw_draw_tree ? 56 * placed.scale : 14;
  /* Near a border, the plants of the two lands mingle. */
  if (placed.draw && !is_at_sea(foot) && is_clear(vista, foot, height))
    draw_placed(vista, placed, foot.x + mw_lerp(-70, 70, chance[BORDER]));
}

static void draw_landmark_in_row(const MwVista *vista, Placed landmark, int row) {
  if ((int)(landmark.foot.y - FIRST_ROW) / ROW_DEPTH == row)
    draw_placed(vista, landmark, landmark.foot.x);
}

void mw_draw_scenery(const MwVista *vista) {
  MwStretch columns = mw_vista_columns(vista, COLUMN_WIDTH, COLUMN_WIDTH);
  int last_bend = mw_trail_bend_at(vista->right + WIDEST_REACH);
  for (int row = 0; FIRST_ROW + (row - 1) * ROW_DEPTH < MW_MAP_HEIGHT; row++) {
    for (int column = columns.first; column <= columns.last; column++)
      draw_plot(vista, row, column);
    for (int bend = mw_trail_bend_at(vista->left - WIDEST_REACH); bend <= last_bend; bend++)
      draw_landmark_in_row(vista, in_bay(vista, bend), row);
    draw_landmark_in_row(vista, at_start(), row);
    draw_landmark_in_row(vista, at_finish(vista), row);
  }
}

void mw_draw_road_ends(const MwVista *vista) {
  draw_placed(vista, at_start(), at_start().foot.x);
  draw_placed(vista, at_finish(vista), at_finish(vista).foot.x);
}

/* Each fixture as a little scene, made of the parts that it has on a board. */
#include "render/theme.h"

enum { MAX_PARTS = 2, MAX_PROPS = 2 };

typedef struct {
  MwFittingFunc *draw;
  MwDirection heading;
  MwPoint at;
  double scale;
} Part;

typedef struct {
  MwThing thing;
  MwColor color;
  MwPoint at;
  double scale;
} Prop;

typedef struct {
  Part parts[MAX_PARTS];
  Prop props[MAX_PROPS];
} Icon;

/* clang-format off */
static const Icon icons[MW_N_FIXTURES] = {
  [MW_FIXTURE_FLOW]     = {{{mw_draw_flow_arrow, MW_RIGHT, {-.1, 0}, 1.5},
                            {mw_draw_flow_arrow, MW_RIGHT, {.19, 0}, 1.5}}},
  [MW_FIXTURE_CONVEYOR] = {{{mw_draw_belt, MW_RIGHT, {0, 0}, .78},
                            {mw_draw_belt_arrow, MW_RIGHT, {0, 0}, 1.3}}},
  [MW_FIXTURE_PORTAL]   = {{{mw_draw_portal_entry, MW_DOWN, {0, .33}, .84},
                            {mw_draw_portal_exit, MW_DOWN, {0, -.33}, .84}}},
  [MW_FIXTURE_WALL]     = {{{mw_draw_wall, MW_RIGHT, {0, 0}, .8}},
                           {{MW_PIECE, MW_YELLOW, {-.255, 0}, .4},
                            {MW_PIECE, MW_CYAN, {.255, 0}, .4}}},
  [MW_FIXTURE_SPAWNER]  = {{{mw_draw_spawner, MW_DOWN, {0, -.14}, .98},
                            {mw_draw_source, MW_DOWN, {0, .36}, 1}},
                           {{MW_INGREDIENT, MW_NO_COLOR, {-.18, -.24}, .36},
                            {MW_CRATE, MW_NO_COLOR, {.18, -.24}, .36}}},
  [MW_FIXTURE_SCRIPT]   = {{{mw_draw_script, MW_DOWN, {0, -.14}, .98}},
                           {{MW_PIECE, MW_YELLOW, {0, .18}, .46}}},
  [MW_FIXTURE_EXIT]     = {{{mw_draw_exit, MW_DOWN, {0, .15}, 1.05}},
                           {{MW_INGREDIENT, MW_NO_COLOR, {0, -.2}, .46}}},
};
/* clang-format on */

static void begin_at(cairo_t *cr, MwPoint at, double scale) {
  cairo_save(cr);
  cairo_translate(cr, at.x, at.y);
  cairo_scale(cr, scale, scale);
}

static void draw_ground(cairo_t *cr, const MwScheme *scheme, const MwCutout *tile) {
  mw_path_tile(cr, 0.9, 0.16);
  mw_stroke(cr, scheme->rim.base, 0.04);
  mw_fill(cr, scheme->floor[1]);
  if (!tile)
    return;
  cairo_save(cr);
  cairo_clip(cr);
  mw_cutout_draw(cr, tile);
  cairo_restore(cr);
}

void mw_draw_fixture_icon(cairo_t *cr, MwFixture fixture, const MwScheme *scheme,
                          const MwTheme *theme) {
  const Icon *icon = &icons[fixture];
  draw_ground(cr, scheme, mw_theme_find_tile(theme, 1));
  for (const Part *part = icon->parts; part < icon->parts + MAX_PARTS && part->draw; part++) {
    MwFitting fitting = {(int16_t)part->heading, (int16_t)part->heading};
    const MwCutout *cutout = mw_theme_find_fitting(theme, part->draw, &fitting);
    begin_at(cr, part->at, part->scale);
    if (cutout)
      mw_cutout_draw(cr, cutout);
    else
      part->draw(cr, &fitting, scheme);
    cairo_restore(cr);
  }
  for (const Prop *prop = icon->props; prop < icon->props + MAX_PROPS && prop->thing; prop++) {
    MwLook look = mw_look(&mw_built_ins, mw_colored(prop->thing, prop->color));
    const MwCutout *cutout = mw_theme_find_look(theme, &look);
    begin_at(cr, prop->at, prop->scale);
    if (cutout)
      mw_cutout_draw(cr, cutout);
    else
      mw_draw_look(cr, &look, scheme);
    cairo_restore(cr);
  }
}

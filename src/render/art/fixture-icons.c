/* Each fixture as a little scene, made of the parts that it has on a board. */
#include "render/art/fittings.h"
#include "render/art/sprites.h"

enum { MAX_PARTS = 2 };

typedef struct {
  MwFittingFunc *draw;
  MwDirection heading;
  MwPoint at;
  double scale;
} Part;

typedef struct {
  Part parts[MAX_PARTS];
  MwThing passenger; /* shown small, at `seat` */
  MwPoint seat;
} Icon;

static const Icon icons[MW_N_FIXTURES] = {
    [MW_FIXTURE_FLOW] = {{{mw_draw_flow_arrow, MW_RIGHT, {-0.1, 0}, 1.5},
                          {mw_draw_flow_arrow, MW_RIGHT, {0.19, 0}, 1.5}}},
    [MW_FIXTURE_CONVEYOR] = {{{mw_draw_belt, MW_RIGHT, {0, 0}, 0.78},
                              {mw_draw_belt_arrow, MW_RIGHT, {0, 0}, 1.3}}},
    [MW_FIXTURE_PORTAL] = {{{mw_draw_portal_entry, MW_DOWN, {0, 0.33}, 0.84},
                            {mw_draw_portal_exit, MW_DOWN, {0, -0.33}, 0.84}}},
    [MW_FIXTURE_WALL] = {{{mw_draw_wall, MW_RIGHT, {0, 0}, 0.8}}},
    [MW_FIXTURE_SPAWNER] = {{{mw_draw_spawner, MW_DOWN, {0, -0.14}, 0.98}}, MW_CRATE, {0, 0.24}},
    [MW_FIXTURE_SCRIPT] = {{{mw_draw_script, MW_DOWN, {0, -0.14}, 0.98}}, MW_PIECE, {0, 0.18}},
    [MW_FIXTURE_EXIT] = {{{mw_draw_exit, MW_DOWN, {0, 0.15}, 1.05}}, MW_INGREDIENT, {0, -0.2}},
};

void mw_draw_fixture_icon(cairo_t *cr, MwFixture fixture, const MwScheme *scheme) {
  const Icon *icon = &icons[fixture];
  mw_path_tile(cr, 0.9, 0.16);
  mw_stroke(cr, scheme->rim.base, 0.04);
  mw_fill(cr, scheme->floor[1]);
  for (const Part *part = icon->parts; part < icon->parts + MAX_PARTS && part->draw; part++) {
    cairo_save(cr);
    cairo_translate(cr, part->at.x, part->at.y);
    cairo_scale(cr, part->scale, part->scale);
    part->draw(cr, &(MwFitting){(int16_t)part->heading, (int16_t)part->heading}, scheme);
    cairo_restore(cr);
  }
  if (icon->passenger == MW_NOTHING)
    return;
  MwLook look = mw_look(&mw_built_ins, mw_colored(icon->passenger, MW_YELLOW));
  cairo_translate(cr, icon->seat.x, icon->seat.y);
  cairo_scale(cr, 0.46, 0.46);
  mw_draw_look(cr, &look, scheme);
}

#include "render/atlas.h"

#include "render/atlas-layout.h"
#include "render/stream.h"
#include "render/theme.h"

#include <math.h>

enum { USUAL_CELL = 128, USUAL_COUNTDOWN = 9 };

/* The side of the square that holds a part, in cells. */
#define EDGE_ROOM 1.25
#define ARROW_ROOM 0.5

static const struct {
  const char *name;
  unsigned fields;
  double room;
  MwFittingFunc *draw; /* of a fixture */
} kinds[MW_N_ATLAS_KINDS] = {
    [MW_ATLAS_TILE] = {"tile", MW_BY_NUMBER, 1},
    [MW_ATLAS_ITEM] = {"item", MW_BY_ITEM, 1},
    [MW_ATLAS_LEFTOVER] = {"leftover", MW_BY_ITEM, 1},
    [MW_ATLAS_DAB] = {"dab", MW_BY_ITEM, 1},
    [MW_ATLAS_TREASURE] = {"treasure", MW_BY_SIZE, 1},
    [MW_ATLAS_FLOW] = {"flow", MW_BY_DIRECTION, 1, mw_draw_flow},
    [MW_ATLAS_FLOW_ARROW] = {"flowArrow", MW_BY_DIRECTION, ARROW_ROOM, mw_draw_flow_arrow},
    [MW_ATLAS_CONVEYOR] = {"conveyor", MW_BY_DIRECTION | MW_BY_ARRIVAL, 1, mw_draw_belt},
    [MW_ATLAS_CONVEYOR_ARROW] = {"conveyorArrow", MW_BY_DIRECTION, ARROW_ROOM, mw_draw_belt_arrow},
    [MW_ATLAS_CONVEYOR_HOOD] = {"conveyorHood", MW_BY_DIRECTION, EDGE_ROOM, mw_draw_belt_hood},
    [MW_ATLAS_WALL] = {"wall", MW_BY_DIRECTION, EDGE_ROOM, mw_draw_wall},
    [MW_ATLAS_SPAWNER] = {"spawner", MW_BY_DIRECTION, EDGE_ROOM, mw_draw_spawner},
    [MW_ATLAS_SCRIPT] = {"script", MW_BY_DIRECTION, EDGE_ROOM, mw_draw_script},
    [MW_ATLAS_EXIT] = {"exit", MW_BY_DIRECTION, EDGE_ROOM, mw_draw_exit},
    [MW_ATLAS_PORTAL_FROM] = {"portalFrom", MW_BY_DIRECTION | MW_BY_NUMBER, EDGE_ROOM,
                              mw_draw_portal_entry},
    [MW_ATLAS_PORTAL_TO] = {"portalTo", MW_BY_DIRECTION | MW_BY_NUMBER, EDGE_ROOM,
                            mw_draw_portal_exit},
};

const char *mw_atlas_kind_name(MwAtlasKind kind) {
  return kinds[kind].name;
}

unsigned mw_atlas_kind_fields(MwAtlasKind kind) {
  return kinds[kind].fields;
}

bool mw_atlas_find_kind(MwFittingFunc *draw, MwAtlasKind *kind) {
  for (*kind = 0; *kind < MW_N_ATLAS_KINDS; (*kind)++)
    if (kinds[*kind].draw == draw)
      return true;
  return false;
}

/* What is on the sheet */

typedef struct {
  int countdown;                               /* the longest */
  bool portals[MW_MAX_CELLS][MW_N_DIRECTIONS]; /* by number, and the flow at either end */
  bool treasures[MW_MAX_SIZE][MW_MAX_SIZE];    /* by rows and columns, less one */
} Needs;

static void need_countdowns(Needs *needs, const MwItem *items, int count) {
  for (int i = 0; i < count; i++)
    if (items[i].thing == MW_COUNTDOWN)
      needs->countdown = MAX(needs->countdown, items[i].layers);
}

static void need_layout(Needs *needs, const MwLayout *layout) {
  const MwFixtures *fixtures = &layout->fixtures;
  need_countdowns(needs, layout->items[MW_LAYER_CONTENT], MW_MAX_CELLS);
  for (int i = 0; i < fixtures->n_spawners; i++)
    need_countdowns(needs, fixtures->spawners[i].items, fixtures->spawners[i].n_items);
  for (int i = 0; i < fixtures->n_scripts; i++)
    need_countdowns(needs, fixtures->scripts[i].items, fixtures->scripts[i].length);
  for (int i = 0; i < fixtures->n_portals; i++) {
    needs->portals[i][fixtures->flows[fixtures->portals[i].from]] = true;
    needs->portals[i][fixtures->flows[fixtures->portals[i].to]] = true;
  }
  for (int i = 0; i < fixtures->n_treasures; i++)
    needs->treasures[fixtures->treasures[i].rows - 1][fixtures->treasures[i].cols - 1] = true;
}

static void add(MwAtlas *atlas, MwAtlasSprite sprite) {
  sprite.rows = MAX(sprite.rows, 1);
  sprite.cols = MAX(sprite.cols, 1);
  g_array_append_val(atlas->sprites, sprite);
}

static void add_item(MwAtlas *atlas, MwItem item) {
  MwLook look = mw_look(atlas->things, item);
  add(atlas, (MwAtlasSprite){MW_ATLAS_ITEM, item, .rows = look.rows, .cols = look.cols});
  if (mw_thing_is(atlas->things, item.thing, MW_LARGE))
    add(atlas, (MwAtlasSprite){MW_ATLAS_LEFTOVER, item});
  if (mw_sprite(look.thing)->dab)
    add(atlas, (MwAtlasSprite){MW_ATLAS_DAB, item});
}

/* A countdown shows 0 when it has lost a game. */
static void add_thing(MwAtlas *atlas, MwThing thing, const Needs *needs) {
  bool ticks = mw_thing_is(atlas->things, thing, MW_TICKS);
  int most = ticks ? needs->countdown : mw_thing(atlas->things, thing)->max_layers;
  for (MwColor color = mw_thing_is(atlas->things, thing, MW_COLORED) ? 0 : MW_NO_COLOR;
       color <= MW_NO_COLOR; color++)
    for (int layers = ticks ? 0 : 1; layers <= most; layers++)
      add_item(atlas, (MwItem){thing, color, layers});
}

static void add_things(MwAtlas *atlas, const Needs *needs) {
  for (MwThing thing = 0; (int)thing < atlas->things->count; thing++)
    if (!mw_sprite(mw_thing_base(atlas->things, thing))->icon_only &&
        !mw_thing_is(atlas->things, thing, MW_RECTANGLE))
      add_thing(atlas, thing, needs);
  for (int rows = 1; rows <= MW_MAX_SIZE; rows++)
    for (int cols = 1; cols <= MW_MAX_SIZE; cols++)
      if (needs->treasures[rows - 1][cols - 1])
        add(atlas,
            (MwAtlasSprite){MW_ATLAS_TREASURE, mw_item(MW_TREASURE), .rows = rows, .cols = cols});
}

static void add_fixture(MwAtlas *atlas, MwAtlasKind kind, MwDirection way, const Needs *needs) {
  MwAtlasSprite sprite = {kind, .direction = way, .arrival = way};
  if (kind != MW_ATLAS_WALL || way == MW_DOWN || way == MW_RIGHT)
    add(atlas, sprite);
  for (int side = 0; (kinds[kind].fields & MW_BY_ARRIVAL) && side < 2; side++) {
    sprite.arrival = mw_across(way, side);
    add(atlas, sprite);
  }
  if (kinds[kind].fields & MW_BY_NUMBER)
    for (sprite.number = 1; sprite.number < MW_MAX_CELLS; sprite.number++)
      if (needs->portals[sprite.number][way])
        add(atlas, sprite);
}

static void add_sprites(MwAtlas *atlas, const GPtrArray *layouts) {
  Needs needs = {USUAL_COUNTDOWN, .treasures = {{true}}};
  for (guint i = 0; i < layouts->len; i++)
    need_layout(&needs, layouts->pdata[i]);
  add(atlas, (MwAtlasSprite){MW_ATLAS_TILE, .number = 0});
  add(atlas, (MwAtlasSprite){MW_ATLAS_TILE, .number = 1});
  add_things(atlas, &needs);
  for (MwAtlasKind kind = 0; kind < MW_N_ATLAS_KINDS; kind++)
    for (MwDirection way = 0; kinds[kind].draw && way < MW_N_DIRECTIONS; way++)
      add_fixture(atlas, kind, way, &needs);
}

static void size_sprite(const MwAtlas *atlas, MwAtlasSprite *sprite) {
  const MwCutout *cutout = mw_theme_find(atlas->theme, atlas->things, sprite);
  double room = ceil(kinds[sprite->kind].room * atlas->cell_size) / atlas->cell_size;
  MwPoint size =
      cutout ? mw_cutout_size(cutout) : (MwPoint){sprite->cols * room, sprite->rows * room};
  sprite->width = MAX(1, (int)lround(size.x * atlas->cell_size));
  sprite->height = MAX(1, (int)lround(size.y * atlas->cell_size));
}

/* At the atlas's cell size. False if they do not fit. */
static bool lay_out(MwAtlas *atlas) {
  for (guint i = 0; i < atlas->sprites->len; i++)
    size_sprite(atlas, &g_array_index(atlas->sprites, MwAtlasSprite, i));
  return mw_atlas_arrange(atlas);
}

MwAtlas *mw_atlas_new(const MwThings *things, const GPtrArray *layouts, const MwTheme *theme) {
  MwAtlas *atlas = g_new(MwAtlas, 1);
  *atlas = (MwAtlas){things, g_array_new(FALSE, FALSE, sizeof(MwAtlasSprite)),
                     mw_theme_count_sprites(theme) > 0 ? mw_theme_get_cell_size(theme) : USUAL_CELL,
                     .theme = theme};
  add_sprites(atlas, layouts);
  while (!lay_out(atlas))
    atlas->cell_size /= 2;
  return atlas;
}

void mw_atlas_free(MwAtlas *atlas) {
  g_array_unref(atlas->sprites);
  g_free(atlas);
}

/* Drawing */

static void draw_centered(cairo_t *cr, const MwAtlas *atlas, const MwAtlasSprite *sprite) {
  const MwCutout *cutout = mw_theme_find(atlas->theme, atlas->things, sprite);
  const MwScheme *scheme = mw_scheme(MW_LIGHT);
  MwLook look = mw_look(atlas->things, sprite->item);
  look.rows = sprite->rows;
  look.cols = sprite->cols;
  if (cutout) {
    mw_cutout_draw(cr, cutout);
  } else if (kinds[sprite->kind].draw) {
    MwFitting fitting = {sprite->direction, sprite->arrival, .number = sprite->number};
    kinds[sprite->kind].draw(cr, &fitting, scheme);
  } else if (sprite->kind == MW_ATLAS_TILE) {
    mw_set_ink(cr, scheme->floor[sprite->number]);
    cairo_paint(cr);
  } else if (sprite->kind == MW_ATLAS_DAB) {
    mw_sprite(look.thing)->dab(cr, &look, scheme);
  } else {
    mw_draw_look(cr, &look, scheme);
  }
}

/* With its edge repeated in the padding, a filter that reads past the edge picks up neither a
 * neighbor nor the transparency that would show as a seam between tiles. */
static void place(cairo_t *sheet, const MwAtlas *atlas, const MwAtlasSprite *sprite) {
  cairo_surface_t *alone =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sprite->width, sprite->height);
  cairo_t *cr = cairo_create(alone);
  cairo_translate(cr, sprite->width / 2.0, sprite->height / 2.0);
  cairo_scale(cr, atlas->cell_size, atlas->cell_size);
  draw_centered(cr, atlas, sprite);
  cairo_destroy(cr);

  cairo_set_source_surface(sheet, alone, sprite->x, sprite->y);
  cairo_pattern_set_extend(cairo_get_source(sheet), CAIRO_EXTEND_PAD);
  cairo_rectangle(sheet, sprite->x - MW_ATLAS_PADDING, sprite->y - MW_ATLAS_PADDING,
                  mw_atlas_padded(sprite->width), mw_atlas_padded(sprite->height));
  cairo_fill(sheet);
  cairo_surface_destroy(alone);
}

GBytes *mw_atlas_draw(const MwAtlas *atlas) {
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, atlas->width, atlas->height);
  cairo_t *sheet = cairo_create(surface);
  for (guint i = 0; i < atlas->sprites->len; i++)
    place(sheet, atlas, &g_array_index(atlas->sprites, MwAtlasSprite, i));
  cairo_status_t status = cairo_status(sheet);
  cairo_destroy(sheet);
  GByteArray *file = g_byte_array_new();
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream(surface, mw_append_bytes, file);
  cairo_surface_destroy(surface);
  /* The size is bounded, so only a lack of memory is left, which GLib treats in the same way. */
  if (status != CAIRO_STATUS_SUCCESS)
    g_error("%s", cairo_status_to_string(status));
  return g_byte_array_free_to_bytes(file);
}

/* The pack file and the export have the same lists of fixtures. They differ in how they write a
 * cell, a wall and an item, and in how much they leave unsaid. */
#pragma once

#include "engine/layout.h"
#include "pack/json/field.h"
#include "pack/json/printer.h"

/* What is read is always within the layout, even after a fault. */
typedef struct {
  MwCell (*read_cell)(MwField field, const MwLayout *layout);
  MwCell (*read_exit)(MwField field, const MwLayout *layout);
  MwEdge (*read_wall)(MwField field, const MwLayout *layout);
  MwItem (*read_content)(MwField field, const MwThings *things);

  void (*print_cell)(MwPrinter *printer, const char *key, const MwLayout *layout, MwCell cell);
  void (*print_exit)(MwPrinter *printer, const MwLayout *layout, MwCell cell);
  void (*print_wall)(MwPrinter *printer, const MwLayout *layout, MwEdge wall);
  void (*print_content)(MwPrinter *printer, const MwThings *things, MwItem item);

  gboolean terse; /* leaves out an empty list, and a number that limits nothing */
} MwDialect;

/* "3,4", "3,4-3,5" and "r-". */
extern const MwDialect mw_pack_dialect;

/* The lists of a level: exits, portals, walls, treasures, spawners and scripts. Whatever would
 * break a promise of engine/fixtures.h is a fault. `unknown` is a level's, or NULL to keep none. */
void mw_read_fixtures(const MwField *level, const MwDialect *dialect, MwLayout *layout,
                      JsonObject **unknown);
void mw_print_fixtures(MwPrinter *printer, const MwDialect *dialect, const MwLayout *layout,
                       JsonObject *unknown);

/* The numbers of a spawner, in the order of the file. Ends with a NULL key. */
typedef struct {
  const char *key;
  gsize offset; /* in MwSpawner */
  int max;
  int unsaid; /* its value where a pack does not give it */
} MwSpawnerNumber;

extern const MwSpawnerNumber mw_spawner_numbers[];

/* The board of an exported level: its table of things, its cells and its fixtures. */
#pragma once

#include "engine/level.h"
#include "pack/json/field.h"
#include "pack/json/printer.h"

void mw_print_portable_board(MwPrinter *printer, const MwLevel *level);
void mw_read_portable_board(const MwField *root, MwLayout *layout);

/* For the export's other files, which speak of a board in the same words. */
int mw_portable_position(const MwLayout *layout, MwCell cell);
const char *mw_portable_color(const MwThings *things, MwItem item);
const char *mw_portable_direction(MwDirection direction);

/* The members of a cell that say what lies in it. */
void mw_print_portable_items(MwPrinter *printer, const MwThings *things,
                             const MwItem items[MW_N_LAYERS]);

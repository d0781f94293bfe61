/* The board of an exported level: its table of things, its cells and its fixtures. */
#pragma once

#include "engine/level.h"
#include "pack/json/field.h"
#include "pack/json/printer.h"

void mw_print_portable_board(MwPrinter *printer, const MwLevel *level);
void mw_read_portable_board(const MwField *root, MwLayout *layout);

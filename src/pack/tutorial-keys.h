/* A level's `tutorial`, as a pack and the export write it. */
#pragma once

#include "engine/move.h"
#include "pack/json/field.h"
#include "pack/json/printer.h"
#include "pack/tutorial.h"

/* "3,4-3,5", or "" for MW_ANY_SWAP. */
MwNotation mw_tutorial_swap_notation(MwEdge swap);

/* Allows spaces around the numbers. Refuses cells that are not neighbors on this board. */
gboolean mw_tutorial_parse_swap(const char *text, const MwLayout *layout, MwEdge *swap,
                                GError **error);

/* A pack's, which leaves out what is empty. */
MwTutorial mw_read_tutorial(const MwField *level, const MwLayout *layout);
void mw_print_tutorial(MwPrinter *printer, const MwTutorial *tutorial);

/* The export's, in which a swap is two positions. */
MwTutorial mw_read_portable_tutorial(const MwField *level, const MwLayout *layout);
void mw_print_portable_tutorial(MwPrinter *printer, const MwTutorial *tutorial,
                                const MwLayout *layout);

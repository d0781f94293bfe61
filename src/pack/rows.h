/* What a pack writes as rows of tokens: a board's layers, its flow and its conveyors. */
#pragma once

#include "engine/layout.h"
#include "pack/json/field.h"
#include "pack/json/printer.h"

/* The layout keeps its table of things. */
void mw_read_rows(const MwField *level, MwLayout *layout);

/* Leaves out the rows that would say nothing. */
void mw_print_rows(MwPrinter *printer, const MwLayout *layout);

const char *mw_layer_key(MwLayer layer);

/* The rows of a layer, with one space between tokens. */
GStrv mw_layer_rows(const MwLayout *layout, MwLayer layer);

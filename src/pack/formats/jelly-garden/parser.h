/* Reading a level file: header.c reads its lines of keys and numbers, and parser.c the rest. */
#pragma once

#include "pack/formats/jelly-garden/file.h"
#include "pack/formats/jelly-garden/lines.h"

typedef struct {
  MwReader *reader;
  const char *text; /* the source's, cleaned; spans lie within it */
  MwGardenFile *file;
} MwGardenParser;

/* The place in the source's own text. */
static inline const char *mw_garden_place(const MwGardenParser *parser, const char *at) {
  return parser->reader->source->text + (at - parser->text);
}

/* A cell begins with a digit, and a key does not. */
static inline gboolean mw_garden_is_row(MwSpan line) {
  return g_ascii_isdigit(*line.start);
}

/* Whether it is one of the kit's keys, followed by numbers. */
gboolean mw_garden_is_header(MwSpan line);

void mw_garden_read_header(const MwGardenParser *parser);

/* Refuses the file at the first thing in it that only Juice Fresh writes. That kit has the same
 * syntax, but its digits mean other things and its pieces are linked, not swapped. */
void mw_garden_refuse_juice_fresh(const MwGardenParser *parser);

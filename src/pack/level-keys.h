/* The keys that the pack file has in common with other formats. */
#pragma once

#include "pack/entry.h"
#include "pack/json/field.h"
#include "pack/json/printer.h"

/* What a file says that it is. */
typedef struct {
  const char *format;
  int version;
} MwHeader;

/* NULL if the file names none. */
const char *mw_header_format(const MwSource *source);

gboolean mw_header_matches(const MwSource *source, MwHeader header);
void mw_read_header(const MwField *root, MwHeader header);
void mw_print_header(MwPrinter *printer, MwHeader header);

char *mw_read_id(MwField field);

/* `name`, `notes`, `status` and `tags`. A terse file leaves out those that are empty. */
void mw_read_texts(const MwField *level, MwEntry *entry);
void mw_print_texts(MwPrinter *printer, const MwEntry *entry, gboolean terse);

MwLimit mw_read_limit(const MwField *field);
const char *mw_limit_kind_name(MwLimitKind kind);

/* One of the colors up to `last`. */
MwColor mw_read_color(MwField field, MwColor last);

/* How many goals the list has, if a level can hold them. */
int mw_read_goal_count(MwField field);

/* With `all`, a goal that may ask for all of its thing does; any other needs its amount. */
MwGoal mw_read_goal(const MwField *field, const MwThings *things, gboolean all);
const char *mw_goal_kind_name(MwGoalKind kind);

/* The color or thing that a goal counts; NULL for a score. */
const char *mw_goal_what(const MwThings *things, const MwGoal *goal);

void mw_read_stars(MwField field, MwLevel *level);
void mw_print_stars(MwPrinter *printer, const MwLevel *level);

/* As an export calls it. */
const char *mw_layer_name(MwLayer layer);

/* Gives a layout the size of a list of rows, the first of which has `cols` places. It keeps its
 * table of things. */
void mw_read_board_size(MwField rows, guint cols, MwLayout *layout);

gboolean mw_check_row_length(MwField rows, int row, guint length, const MwLayout *layout);

/* Puts an item that was read on the board, contents first. A hole has no floor and no cover, and
 * one that is given draws a warning on `field`. */
void mw_place_item(MwField field, MwLayout *layout, MwCell cell, MwLayer layer, MwItem item);

void mw_add_property(MwEntry *entry, const char *key, MwField value);

/* What a stroke does to the cells that it passes. */
#pragma once

#include "engine/layout.h"

#include <glib.h>

typedef struct {
  const char *name;
  /* NULL for the picker, which changes the item in hand instead of the level. */
  void (*apply)(MwLayout *layout, MwCell cell, MwItem in_hand);
  gboolean previews_item;
} MwTool;

extern const MwTool mw_brush, mw_eraser, mw_picker;

/* NULL if there is none of that name. */
const MwTool *mw_tool_by_name(const char *name);

/* What the picker takes from a cell: the topmost thing that the eraser would remove. */
MwItem mw_pick_item(const MwLayout *layout, MwCell cell);

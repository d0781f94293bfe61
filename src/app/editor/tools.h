/* The buttons over the board. A tool chooses the placer for a stroke. */
#pragma once

#include "app/editor/stroke.h"

typedef struct {
  const char *name;
  /* NULL for the picker, which changes what is in hand instead of the level. */
  const MwPlacer *(*placer_for)(const MwThings *things, MwSwatch in_hand);
  const char *hint; /* pass it to gettext; NULL if its placer has it */
} MwTool;

extern const MwTool mw_brush, mw_eraser, mw_picker;

/* NULL if there is none of that name. */
const MwTool *mw_tool_by_name(const char *name);

/* Translated. */
const char *mw_tool_hint(const MwTool *tool, const MwThings *things, MwSwatch in_hand);

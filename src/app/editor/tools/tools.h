/* The buttons over the board. Each is a file. */
#pragma once

#include "app/editor/desk/selection.h"
#include "app/editor/stroke.h"

struct _MwDesk;

/* What a click would act on: places or an edge. */
typedef struct {
  MwMask places;
  MwEdge edge;
  bool previews_item; /* the one in hand would go there */
  bool is_mirrored;
} MwAim;

#define MW_NO_AIM ((MwAim){.edge = MW_NO_EDGE})

/* What a tool does as the desk's pointer is pressed, moved and let go. */
typedef struct {
  void (*press)(struct _MwDesk *desk, MwModifier modifier);
  void (*move)(struct _MwDesk *desk);
  void (*release)(struct _MwDesk *desk, bool may_ask); /* whether a popover may follow */
  void (*cancel)(struct _MwDesk *desk);
  MwAim (*aim)(struct _MwDesk *desk);
  bool (*takes_jutting_parts)(struct _MwDesk *desk); /* may be NULL; see mw_spot_drawn_in() */
} MwGesture;

typedef struct {
  const char *name;
  const MwGesture *gesture;
  /* On how to use it with what is in hand, which this placer is for. Pass it to gettext. */
  const char *(*hint)(const MwPlacer *placer);
  bool places_hand;
  bool spans; /* it goes from one corner or end to another */

  /* For tools that make strokes. Each may be NULL. */
  const MwPlacer *placer; /* in place of that for what is in hand */
  MwMask (*places)(const MwStroke *stroke);
  MwCover *(*cover_of)(const MwPlacer *placer);
} MwTool;

extern const MwTool mw_brush, mw_bucket, mw_rectangle, mw_line, mw_eraser, mw_picker, mw_select;

/* NULL if there is none of that name. */
const MwTool *mw_tool_by_name(const char *name);

/* What the picker does, whichever tool is chosen. */
void mw_desk_pick(struct _MwDesk *desk);

/* One gesture on the board, from the press to the release. It works on a copy of the layout, so it
 * can be dropped at any time, and whoever keeps its result makes one step to undo. */
#pragma once

#include "app/editor/swatch.h"

typedef struct MwStroke MwStroke;

/* The popovers that a stroke can lead to. */
typedef enum {
  MW_FORM_NONE,
  MW_FORM_COUNTDOWN,
  MW_FORM_SPAWNER,
  MW_FORM_SCRIPT,
  MW_N_FORMS
} MwFormKind;

/* Lays what is in hand over all the places of a shape at once. */
typedef void MwCover(MwStroke *stroke, MwMask places);

/* What a stroke means. Each function may be NULL. */
typedef struct {
  const char *hint; /* on how to use it; pass it to gettext */

  void (*begin)(MwStroke *stroke);  /* when the pointer is first on the board */
  void (*update)(MwStroke *stroke); /* then, and after each small part of its way */
  void (*end)(MwStroke *stroke);    /* at the release */

  /* For the tools that draw shapes. `cover` serves for a line or a rectangle that has no function
   * of its own. With neither, the stroke is made as with the brush. */
  MwCover *cover, *line, *rectangle;

  /* What a click would act on, if not the cell under the pointer. */
  MwMask (*aim)(const MwLayout *layout, MwCell cell);
  MwEdge (*aim_at_edge)(const MwLayout *layout, MwSpot spot);
  bool removes;
  bool previews_item;
  bool takes_jutting_parts; /* see mw_spot_drawn_in() */
} MwPlacer;

/* What the tool and the editor have to say about a stroke. */
typedef struct {
  /* The shape that its two ends make, and what is done with it. Without a cover, the placer follows
   * the pointer's whole way. */
  MwMask (*places)(const MwStroke *stroke);
  MwCover *cover;

  MwMask selection;
  MwStrata hidden;
} MwManner;

struct MwStroke {
  const MwPlacer *placer;
  MwSwatch swatch;
  MwManner manner;
  MwLayout before;

  /* The pointer. */
  MwSpot spot, previous_spot, first_spot;
  MwCell cell;   /* MW_NO_CELL while it is off the board */
  MwCell first;  /* MW_NO_CELL until it has been on it */
  MwMask passed; /* the places that it has been in */
  bool fresh;    /* it has just come into one of them for the first time */
  bool strayed;  /* it has been nearer another place than the first, if only from off the board */
  int releases;

  /* What the placer has made of it so far. */
  MwLayout layout;
  MwMask marked;         /* cells to point out */
  const char *complaint; /* why it could not be done; pass it to gettext */
  bool goes_on;          /* it follows the pointer until another release */
  MwFormKind form;       /* to be opened on `subject` */
  MwCell subject;

  /* For placers that need more of the pointer's way. */
  union {
    struct {
      MwCell cells[MW_MAX_CELLS];
      int length;
      bool closed;
    } path;
    struct {
      MwLinks edges;
      MwEdge first;
    } fence;
  };
};

/* `manner` may be NULL. */
void mw_stroke_begin(MwStroke *stroke, const MwPlacer *placer, MwSwatch swatch,
                     const MwManner *manner, const MwLayout *layout, MwSpot spot);

/* Goes there in a straight line, so that a fast drag skips nothing. */
void mw_stroke_move(MwStroke *stroke, MwSpot spot);

/* Returns whether the stroke is over. */
bool mw_stroke_release(MwStroke *stroke);

/* For placers. */

/* Whether the pointer has stayed in one place. */
bool mw_stroke_is_click(const MwStroke *stroke);

/* The place that is nearest to the pointer, even from off the board. */
MwCell mw_stroke_last(const MwStroke *stroke);

/* Takes back all that the stroke has done, for a placer that lays it afresh at each update. */
void mw_stroke_revert(MwStroke *stroke);

/* The cells passed, for a fixture to go on. A drag passes over holes and gaps, but a click on one
 * makes it a cell. */
MwMask mw_stroke_claim_cells(MwStroke *stroke);

void mw_stroke_open_form(MwStroke *stroke, MwFormKind form, MwCell subject);

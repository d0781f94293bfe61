/* Where the rows of a listing lie in a widget: equal slots in lines, with gaps between. A table has
 * one slot in a line. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  guint count;
  int per_line;
  int width, height; /* of a slot */
  int gap;           /* between slots, and around them all */
  int x, y;          /* where the whole begins, which scrolling moves */
  int turned_in;     /* the widget's width if all this is reckoned from its right, and else 0 */
} MwSlots;

/* With `fills_lines`, as many in a line as fit at their least size. They widen to fill it. */
MwSlots mw_slots_fit(guint count, GtkRequisition least, int gap, int width, gboolean fills_lines);

GtkRequisition mw_slots_size(const MwSlots *slots);
GdkRectangle mw_slots_place(const MwSlots *slots, guint index);

/* The line at this height, which may be before the first or past the last. */
int mw_slots_line_at(const MwSlots *slots, double y);

/* G_MAXUINT where there is none. */
guint mw_slots_find(const MwSlots *slots, double x, double y);

/* A place between two slots, or at either end. */
typedef struct {
  guint before; /* the slot after it; the count at the end */
  GdkRectangle line;
} MwSeam;

/* The nearest to a point. There must be a slot. */
MwSeam mw_slots_find_seam(const MwSlots *slots, double x, double y);

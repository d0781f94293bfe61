#include "app/pack/slots.h"

#include <math.h>

enum { SEAM_WIDTH = 4 };

MwSlots mw_slots_fit(guint count, GtkRequisition least, int gap, int width, gboolean fills_lines) {
  int per_line = fills_lines ? MAX((width - gap) / (least.width + gap), 1) : 1;
  return (MwSlots){count, per_line, MAX((width - gap) / per_line - gap, least.width), least.height,
                   gap};
}

static int count_lines(const MwSlots *slots) {
  return ((int)slots->count + slots->per_line - 1) / slots->per_line;
}

GtkRequisition mw_slots_size(const MwSlots *slots) {
  return (GtkRequisition){slots->gap + slots->per_line * (slots->width + slots->gap),
                          slots->gap + count_lines(slots) * (slots->height + slots->gap)};
}

static GdkRectangle turn(const MwSlots *slots, GdkRectangle area) {
  if (slots->turned_in)
    area.x = slots->turned_in - area.x - area.width;
  return area;
}

static double turn_x(const MwSlots *slots, double x) {
  return slots->turned_in ? slots->turned_in - x : x;
}

static GdkRectangle place_from_start(const MwSlots *slots, guint index) {
  int line = (int)index / slots->per_line, column = (int)index % slots->per_line;
  return (GdkRectangle){slots->x + slots->gap + column * (slots->width + slots->gap),
                        slots->y + slots->gap + line * (slots->height + slots->gap), slots->width,
                        slots->height};
}

GdkRectangle mw_slots_place(const MwSlots *slots, guint index) {
  return turn(slots, place_from_start(slots, index));
}

int mw_slots_line_at(const MwSlots *slots, double y) {
  return (int)floor((y - slots->y - slots->gap / 2.0) / (slots->height + slots->gap));
}

static guint find_nearest(const MwSlots *slots, double x, double y) {
  int line = mw_slots_line_at(slots, y);
  int column =
      (int)floor((turn_x(slots, x) - slots->x - slots->gap / 2.0) / (slots->width + slots->gap));
  line = CLAMP(line, 0, count_lines(slots) - 1);
  column = CLAMP(column, 0, slots->per_line - 1);
  return MIN((guint)(line * slots->per_line + column), slots->count - 1);
}

guint mw_slots_find(const MwSlots *slots, double x, double y) {
  if (slots->count == 0)
    return G_MAXUINT;
  guint nearest = find_nearest(slots, x, y);
  GdkRectangle place = mw_slots_place(slots, nearest);
  return gdk_rectangle_contains_point(&place, (int)floor(x), (int)floor(y)) ? nearest : G_MAXUINT;
}

MwSeam mw_slots_find_seam(const MwSlots *slots, double x, double y) {
  gboolean is_past_all = mw_slots_line_at(slots, y) >= count_lines(slots);
  guint nearest = is_past_all ? slots->count - 1 : find_nearest(slots, x, y);
  GdkRectangle line = place_from_start(slots, nearest);
  gboolean is_after =
      is_past_all || (slots->per_line > 1 ? turn_x(slots, x) > line.x + line.width / 2.0
                                          : y > line.y + line.height / 2.0);
  int inset = (slots->gap + SEAM_WIDTH) / 2;
  if (slots->per_line > 1) {
    line.x += (is_after ? line.width + slots->gap : 0) - inset;
    line.width = SEAM_WIDTH;
  } else {
    line.y += (is_after ? line.height + slots->gap : 0) - inset;
    line.height = SEAM_WIDTH;
  }
  return (MwSeam){nearest + is_after, turn(slots, line)};
}

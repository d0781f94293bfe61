/* Draws words, icons and sprites one after another along a line of a widget. Hundreds of labels and
 * images would not scroll in time. Lines are reckoned from the side where text starts. */
#pragma once

#include "app/pack/sprites.h"

enum { MW_ICON_SIZE = 14, MW_SPRITE_SIZE = 18 };

/* A part of the widget that has a tooltip of its own. */
typedef struct {
  GdkRectangle area;
  char *text;
} MwTip;

GArray *mw_tips_new(void);
const MwTip *mw_tips_find(const GArray *tips, int x, int y);

typedef struct {
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  GArray *tips;      /* MwTip, which it adds to */
  GdkRectangle room; /* what is left of the line */
  GdkRectangle last; /* where it last drew */
  gboolean is_from_end;
} MwPen;

typedef enum { MW_INK_PLAIN = 0, MW_INK_DIM = 1, MW_INK_SMALL = 2 } MwInkStyle;

void mw_pen_start(MwPen *pen, GdkRectangle line, gboolean is_from_end);
void mw_pen_skip(MwPen *pen, int width);

int mw_pen_measure(const MwPen *pen, const char *text, MwInkStyle style);

/* `color` is a name in the style sheet, or NULL for that of text. Text that does not fit trails
 * off, and is then its own tooltip. */
void mw_pen_write(MwPen *pen, const char *text, MwInkStyle style, const char *color);
void mw_pen_draw_icon(MwPen *pen, const char *name, const char *color);

MwTextureStyle mw_pen_sprite_style(const MwPen *pen);

/* One that stands out has a frame. */
void mw_pen_draw_sprite(MwPen *pen, GdkTexture *sprite, gboolean stands_out);

/* Gives what was last drawn a tooltip, which it takes. That may be NULL. */
void mw_pen_explain(MwPen *pen, char *text);

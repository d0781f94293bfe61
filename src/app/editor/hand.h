/* What the designer holds, and how the palette's entries were last set. */
#pragma once

#include "app/editor/swatch.h"

typedef struct {
  const MwThings *things;
  MwSwatch swatch;

  /* The palette has one entry for a thing, not one for each color and number of layers. */
  MwColor color;
  uint8_t layers[MW_MAX_THINGS]; /* 0 until it is chosen */
} MwHand;

/* It holds the hole. */
void mw_hand_init(MwHand *hand, const MwThings *things);

void mw_hand_take(MwHand *hand, MwSwatch swatch);

/* An entry of the palette, in the color and with the layers that were last taken. */
MwSwatch mw_hand_offer(const MwHand *hand, MwSwatch entry);

/* Moves on to the table that an edit of the pack's things has left. A thing that went gives way to
 * the built-in that it was like. */
void mw_hand_follow(MwHand *hand, const MwThings *things);

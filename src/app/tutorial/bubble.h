/* The text of a tutorial's step, with its buttons. They call "tutor.skip" and "tutor.dismiss". */
#pragma once

#include "app/boilerplate.h"
#include "app/player/tutoring.h"

#define MW_TYPE_BUBBLE (mw_bubble_get_type())
G_DECLARE_FINAL_TYPE(MwBubble, mw_bubble, MW, BUBBLE, AdwBin)

void mw_bubble_show(MwBubble *self, MwLesson lesson);

/* The height at which it shows all of a step's text, whichever it has now. With less it scrolls. */
int mw_bubble_measure_text(MwBubble *self, const char *text, int width);

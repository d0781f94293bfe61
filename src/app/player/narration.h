/* A game in words for a screen reader, a line for each fact. It needs no display. */
#pragma once

#include "app/player/tutoring.h"

/* The limit, the score and the goals. */
char *mw_narrate_figures(const MwPlay *play);

char *mw_narrate_result(const MwPlay *play);

/* These are NULL where there is none. */
char *mw_narrate_lesson(MwLesson lesson);
char *mw_narrate_hint(MwMask cells);

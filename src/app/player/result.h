/* The end of a game in words. All of it is translated plain text, and needs no display. */
#pragma once

#include "app/player/play.h"

const char *mw_result_headline(const MwGame *game);
const char *mw_result_reason(const MwGame *game);

/* What there is to say beside the reason, such as the moves to spare and their bonus, or NULL. */
char *mw_result_details(const MwPlay *play);

typedef struct {
  MwGoal goal; /* a score for the first star */
  int64_t missing;
  char *text; /* such as "Jelly: 4 short" */
} MwShortfall;

/* The MwShortfall of a lost game. */
GArray *mw_result_list_shortfalls(const MwGame *game);

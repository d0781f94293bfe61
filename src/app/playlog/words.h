/* What is said of the games by hand. */
#pragma once

#include "app/playlog/logbook.h"

/* Such as "3 of 5 won", and on a second line any games that are left out. */
char *mw_describe_hand_tally(const MwLogbook *book);

/* A sentence on the files that could not be read into the book. */
char *mw_describe_unread_games(const MwLogbook *book);

/* Such as "Won with 12,300 ★★"; and when, on which seed and with what help. */
char *mw_describe_logged_outcome(const MwLoggedGame *game);
char *mw_describe_logged_details(const MwLoggedGame *game);

/* Whether a game that has just ended is among the counted ones, or why not. */
char *mw_describe_counting(const MwLogbook *book, const MwPlay *play);

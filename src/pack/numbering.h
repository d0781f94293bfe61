/* The numbers of levels in a game that loads them by number. */
#pragma once

#include "pack/formats/format.h"

/* Has an imported level keep the number that it had in its game. */
void mw_keep_number(MwEntry *entry, const MwTarget *target, int number);

/* The number at the end of a title such as "Level_3", or -1. */
int mw_number_in_title(const char *title);

/* A rising number (int) for each level of the pack. They are those that its levels had in that
 * game, so that an import goes back into the files that it came from, and then the lowest that are
 * free after the first of them. */
GArray *mw_number_levels(const MwPack *pack, const MwTarget *target);

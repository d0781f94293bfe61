/* From what a file of Jelly Garden says to a level. */
#pragma once

#include "pack/formats/jelly-garden/file.h"

/* Its table has the own things that it uses, and no others. */
MwLevel mw_garden_make_level(const MwGardenFile *file);

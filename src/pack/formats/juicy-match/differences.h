/* How Juicy Match's rules differ from those of a level that came from it. */
#pragma once

#include "pack/formats/juicy-match/board.h"
#include "pack/loaded.h"

/* The properties in which a level keeps its tutorial. */
#define MW_JUICY_TUTORIAL "juicyMatchTutorial"
#define MW_JUICY_TUTORIAL_CELLS "juicyMatchTutorialCells"

/* Reports those that bear on the last level of the pack. */
void mw_juicy_report_differences(MwLoaded *loaded, const MwJuicyExtras *extras);

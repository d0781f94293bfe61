/* What a limit, a score goal or the first star starts from when the level has had none. */
#pragma once

enum { MW_USUAL_MOVES = 20, MW_USUAL_SECONDS = 60, MW_USUAL_SCORE = 10000 };

/* Places what is in hand in its own natural way. */
#include "app/editor/tools/stroking.h"

static const char *hint(const MwPlacer *placer) {
  return placer->hint;
}

const MwTool mw_brush = {"brush", &mw_stroking, hint, .places_hand = true};

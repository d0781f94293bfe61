/* Takes off what is on top, whatever is in hand. */
#include "app/editor/placers/placers.h"
#include "app/editor/tools/stroking.h"

static const char *hint(const MwPlacer *placer) {
  return mw_top_remover.hint;
}

const MwTool mw_eraser = {"eraser", &mw_stroking, hint, .placer = &mw_top_remover};

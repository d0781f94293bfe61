#include "app/editor/tools.h"

#include "app/editor/placers/placers.h"

#include <glib/gi18n.h>

static const MwPlacer *top_remover(const MwThings *things, MwSwatch in_hand) {
  return &mw_top_remover;
}

const MwTool mw_brush = {"brush", mw_placer_for};
const MwTool mw_eraser = {"eraser", top_remover};
const MwTool mw_picker = {"picker", NULL,
                          N_("Click to take what is on top in hand. So does a right click.")};

const MwTool *mw_tool_by_name(const char *name) {
  static const MwTool *const tools[] = {&mw_brush, &mw_eraser, &mw_picker};
  for (size_t i = 0; i < G_N_ELEMENTS(tools); i++)
    if (g_str_equal(tools[i]->name, name))
      return tools[i];
  return NULL;
}

const char *mw_tool_hint(const MwTool *tool, const MwThings *things, MwSwatch in_hand) {
  return _(tool->hint ? tool->hint : tool->placer_for(things, in_hand)->hint);
}

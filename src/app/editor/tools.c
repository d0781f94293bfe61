#include "app/editor/tools.h"
#include "engine/paint.h"

static void paint(MwLayout *layout, MwCell cell, MwItem in_hand) {
  mw_layout_paint(layout, cell, mw_built_ins.rows[in_hand.thing].layer, in_hand);
}

static void erase(MwLayout *layout, MwCell cell, MwItem in_hand) {
  mw_layout_erase(layout, cell);
}

const MwTool mw_brush = {"brush", paint, .previews_item = TRUE};
const MwTool mw_eraser = {"eraser", erase};
const MwTool mw_picker = {"picker"};

const MwTool *mw_tool_by_name(const char *name) {
  static const MwTool *const tools[] = {&mw_brush, &mw_eraser, &mw_picker};
  for (size_t i = 0; i < G_N_ELEMENTS(tools); i++)
    if (g_str_equal(tools[i]->name, name))
      return tools[i];
  return NULL;
}

MwItem mw_pick_item(const MwLayout *layout, MwCell cell) {
  return layout->items[mw_layout_top_layer(layout, cell)][cell];
}

#include "app/editor/tools/tools.h"

#include <glib.h>

const MwTool *mw_tool_by_name(const char *name) {
  static const MwTool *const tools[] = {&mw_brush,  &mw_bucket, &mw_rectangle, &mw_line,
                                        &mw_eraser, &mw_picker, &mw_select};
  for (size_t i = 0; i < G_N_ELEMENTS(tools); i++)
    if (g_str_equal(tools[i]->name, name))
      return tools[i];
  return NULL;
}

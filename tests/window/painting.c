#include "window/painting.h"

#include "app/editor/canvas/canvas.h"

gpointer take(Fixture *f, const char *page, const char *entry) {
  gpointer pages = await(await(f->window, "palette"), "pages");
  if (page)
    click_to_show(await(f->window, "palette_switcher"), page, pages, entry);
  click(pages, entry);
  return await(f->window, "canvas");
}

void paste(Fixture *f) {
  press("ctrl+v");
  wait_until(desk_of(f)->selection.state == MW_PASTED);
}

MwDesk *desk_of(Fixture *f) {
  return mw_canvas_get_desk(await(f->window, "canvas"));
}

const MwLayout *layout_in_view(Fixture *f) {
  return &level_in_view(f)->layout;
}

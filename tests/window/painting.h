/* Working the editor of a fixture's window. */
#pragma once

#include "app/editor/desk/desk.h"
#include "window/fixture.h"

/* Chooses an entry of the palette, on a page or with NULL on that in view. Returns the canvas. */
gpointer take(Fixture *f, const char *page, const char *entry);

/* Presses Ctrl+V, and waits until the paste floats. */
void paste(Fixture *f);

MwDesk *desk_of(Fixture *f);
const MwLayout *layout_in_view(Fixture *f);

/* Keeps a view cheap in a pack of any size: it looks at levels only while it is on the screen. */
#pragma once

#include "app/view.h"

/* Calls `show(view)` as the view is mapped, and from then until it is unmapped whenever the
 * document or the selection changes. */
#define mw_follow_while_mapped(view, show) mw_follow_with_callback(MW_VIEW(view), G_CALLBACK(show))
void mw_follow_with_callback(MwView *view, GCallback show);

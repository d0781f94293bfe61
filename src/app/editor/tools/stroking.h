/* The gesture of every tool that paints or erases: a stroke, which is then mirrored. */
#pragma once

#include "app/editor/desk/desk.h"

extern const MwGesture mw_stroking;

/* Each takes what the desk's stroke has made of the layout, or what its popover has since. */
void mw_desk_show_stroke(MwDesk *desk, const MwLayout *made, MwMask marked);
void mw_desk_keep_stroke(MwDesk *desk, const MwLayout *made);

void mw_desk_drop_stroke(MwDesk *desk);

/* What the editor says about the board. All of it is translated plain text. */
#pragma once

#include "app/editor/desk/desk.h"

/* How to go on from here. */
const char *mw_caption_hint(MwDesk *desk);

/* What is under the pointer, or else what is in hand. */
char *mw_caption_describe(MwDesk *desk);

/* A cell, for a screen reader. */
char *mw_speak_cell(MwDesk *desk, MwCell cell);

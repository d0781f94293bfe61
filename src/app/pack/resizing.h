/* Dragging the edge of a heading resizes its column, and a double click there fits it. */
#pragma once

#include "app/pack/table-header.h"

void mw_resizing_add(MwTableHeader *header);

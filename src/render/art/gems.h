/* The cut of each color. */
#pragma once

#include "engine/color.h"
#include "render/art/facets.h"

MwCut mw_gem_cut(MwColor color);

/* The art of goals and mechanics at the size of text. Each is painted once, and kept for good. */
#pragma once

#include "app/pack/mechanics.h"
#include "app/widgets/texture.h"

GdkTexture *mw_mechanic_sprite(const MwThings *things, MwMechanic mechanic, MwTextureStyle style);
GdkTexture *mw_goal_sprite(const MwThings *things, const MwGoal *goal, MwTextureStyle style);

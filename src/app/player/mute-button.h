/* Turns the sound of every game off and on. While it is in sight, so does the key M. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_MUTE_BUTTON (mw_mute_button_get_type())
G_DECLARE_FINAL_TYPE(MwMuteButton, mw_mute_button, MW, MUTE_BUTTON, GtkToggleButton)

/* GTK gives a tooltip the width of one Latin letter for each character, so that even two words of
 * Chinese wrap. */
#pragma once

/* Lets every tooltip have the width that GTK allows a long one. Call it once. */
void mw_widen_tooltips(void);

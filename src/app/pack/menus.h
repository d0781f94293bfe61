/* Menu items whose labels are the designer's own text. */
#pragma once

#include <gio/gio.h>

/* An underscore in the label is no mnemonic, and a long label is cut short. Takes a floating
 * target. */
void mw_menu_add_choice(GMenu *menu, const char *label, const char *action, GVariant *target);

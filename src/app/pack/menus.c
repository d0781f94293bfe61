#include "app/pack/menus.h"

enum { MOST_CHARACTERS = 40 };

void mw_menu_add_choice(GMenu *menu, const char *label, const char *action, GVariant *target) {
  g_autoptr(GString) text = g_string_new(label);
  if (g_utf8_strlen(label, -1) > MOST_CHARACTERS) {
    g_string_truncate(text, g_utf8_offset_to_pointer(label, MOST_CHARACTERS) - label);
    g_string_append(text, "…");
  }
  g_string_replace(text, "_", "__", 0);
  g_autoptr(GMenuItem) item = g_menu_item_new(text->str, NULL);
  g_menu_item_set_action_and_target_value(item, action, target);
  g_menu_append_item(menu, item);
}

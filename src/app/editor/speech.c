#include "app/editor/speech.h"

#include "app/editor/swatch-button.h"

#include <glib/gi18n.h>

void mw_list_pile(GString *text, const MwLayout *layout, unsigned hidden, MwCell cell,
                  const char *between) {
  MwSwatch pile[MW_MAX_PILE] = {mw_item_swatch(mw_item(MW_PIECE))};
  int count = mw_swatches_at(layout, cell, pile);
  for (int i = 0; i < MAX(count, 1); i++) {
    g_autofree char *name = mw_describe_swatch(layout->things, pile[i]);
    bool is_hidden = hidden & MW_STRATUM_BIT(mw_swatch_stratum(layout->things, pile[i]));
    g_string_append(text, between);
    /* Translators: a thing on a layer that is not shown. */
    g_string_append_printf(text, is_hidden ? _("%s (hidden)") : "%s", name);
  }
}

char *mw_speak_place(const MwLayout *layout, unsigned hidden, MwCell cell, bool is_selected) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, is_selected ? _("Row %d, column %d, selected") : _("Row %d, column %d"),
                  mw_row(cell), mw_col(cell));
  mw_list_pile(text, layout, hidden, cell, "; ");
  return g_string_free(text, FALSE);
}

#include "app/editor/desk/recording.h"

void mw_desk_record(MwDesk *self, const MwLayout *layout, MwDocument *document, MwSheet *sheet) {
  const MwEntry *entry = mw_sheet_get_entry(sheet);
  MwLevel level = entry->level;
  level.layout = *layout;
  if (!self->moved) {
    mw_document_set_level_adding_things(document, sheet, &level, mw_desk_get_joining(self));
    return;
  }
  g_auto(MwTutorial) tutorial = mw_tutorial_copy(&entry->tutorial);
  mw_tutorial_carry(&tutorial, self->moved, layout);
  mw_document_reshape_level(document, sheet, &level, &tutorial, NULL);
}

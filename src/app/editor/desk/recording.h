/* From a desk to a document. */
#pragma once

#include "app/editor/desk/desk.h"
#include "pack/edits.h"

/* Makes the layout that the desk announces as "edited" a step of the document. */
void mw_desk_record(MwDesk *self, const MwLayout *layout, MwDocument *document, MwSheet *sheet);

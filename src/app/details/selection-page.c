#include "app/details/selection-page.h"

#include "app/details/details-form.h"
#include "app/details/limit-section.h"
#include "app/details/typing.h"
#include "app/panels/following.h"
#include "app/panels/sections.h"

#include <glib/gi18n.h>

struct _MwSelectionPage {
  MwView parent_instance;
  GtkWidget *none_selected, *parts, *heading, *name, *details, *limit;
  GtkLabel *count;
  MwTyping *name_typing;
};

G_DEFINE_FINAL_TYPE(MwSelectionPage, mw_selection_page, MW_TYPE_VIEW)

static void show(MwSelectionPage *self) {
  const GPtrArray *selection = mw_view_get_selection(self);
  guint count = selection->len;
  gtk_widget_set_visible(self->none_selected, count == 0);
  gtk_widget_set_visible(self->parts, count > 0);
  gtk_widget_set_visible(self->name, count == 1);
  gtk_widget_set_visible(GTK_WIDGET(self->count), count > 1);
  mw_label_printf(self->count, ngettext("%u Level", "%u Levels", count), count);
  /* Of many levels it is the limit that is changed most, so that comes first. */
  gtk_box_reorder_child_after(GTK_BOX(self->parts), self->limit,
                              count > 1 ? self->heading : self->details);
  if (count == 1)
    mw_typing_show(self->name_typing, mw_entry_at(selection, 0)->name);
}

static gboolean commit_name(gpointer self, MwBatch batch, const char *text, GError **error) {
  mw_document_rename_level(batch.document, batch.sheets->pdata[0], text, MW_TYPING_GESTURE);
  return TRUE;
}

static void mw_selection_page_class_init(MwSelectionPageClass *klass) {
  mw_ensure_types(MW_TYPE_COLORS_SECTION, MW_TYPE_DETAILS_FORM, MW_TYPE_LIMIT_SECTION,
                  MW_TYPE_RULES_SECTION);
  mw_class_set_template(klass, "selection-page");
  mw_class_bind_child(klass, MwSelectionPage, none_selected);
  mw_class_bind_child(klass, MwSelectionPage, parts);
  mw_class_bind_child(klass, MwSelectionPage, heading);
  mw_class_bind_child(klass, MwSelectionPage, details);
  mw_class_bind_child(klass, MwSelectionPage, limit);
  mw_class_bind_child(klass, MwSelectionPage, name);
  mw_class_bind_child(klass, MwSelectionPage, count);
}

static void mw_selection_page_init(MwSelectionPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->name_typing = mw_typing_add(self->name, (MwTypingUse){self, commit_name, .is_live = TRUE});
  mw_follow_while_mapped(self, show);
}

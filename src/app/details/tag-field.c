#include "app/details/tag-field.h"

#include "app/details/tag-chip.h"
#include "app/details/typing.h"
#include "app/details/wrap-box.h"
#include "app/panels/following.h"
#include "app/panels/revealing.h"

#include <glib/gi18n.h>

enum { MOST_OFFERS = 8 };

struct _MwTagField {
  MwView parent_instance;
  GtkBox *tags, *offers;
  GtkWidget *new_tag;
  GtkLabel *reason;
  MwTyping *typing;

  /* What the chips were made for. While these hold, as they do through a stroke, the pack is not
   * searched again. */
  GPtrArray *sheets;
  char *listed;
  GStrv others;
};

G_DEFINE_FINAL_TYPE(MwTagField, mw_tag_field, MW_TYPE_VIEW)

static void show_offers(MwTagField *self) {
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(self->new_tag));
  guint count = 0;
  mw_box_clear(self->offers);
  for (GStrv tag = self->others; tag && *tag && count < MOST_OFFERS; tag++) {
    if (!g_str_match_string(typed, *tag, TRUE))
      continue;
    gtk_box_append(self->offers, mw_tag_chip_new(*tag, 0, 0));
    count++;
  }
  gtk_widget_set_visible(GTK_WIDGET(self->offers), count > 0);
}

static void show_chips(MwTagField *self, const GArray *tags) {
  mw_box_clear(self->tags);
  for (guint i = 0; i < MIN(tags->len, MW_MAX_TAGS); i++) {
    const MwShare *tag = mw_share_at(tags, i);
    gtk_box_append(self->tags, mw_tag_chip_new(tag->name, tag->count, self->sheets->len));
  }
  if (tags->len > MW_MAX_TAGS) {
    guint hidden = tags->len - MW_MAX_TAGS;
    g_autofree char *more = g_strdup_printf(ngettext("%u more", "%u more", hidden), hidden);
    gtk_box_append(self->tags, gtk_label_new(more));
  }
  gtk_widget_set_visible(GTK_WIDGET(self->tags), tags->len > 0);
}

static char *list_tags(const GArray *tags) {
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < tags->len; i++)
    g_string_append_printf(list, "%u %s\n", mw_share_at(tags, i)->count,
                           mw_share_at(tags, i)->name);
  return g_string_free(list, FALSE);
}

static void forget(MwTagField *self) {
  g_clear_pointer(&self->sheets, g_ptr_array_unref);
  g_clear_pointer(&self->listed, g_free);
  g_clear_pointer(&self->others, g_strfreev);
}

static void show(MwTagField *self) {
  const GPtrArray *selection = mw_view_get_selection(self);
  g_autoptr(GArray) tags = mw_count_tags(selection);
  g_autofree char *listed = list_tags(tags);
  mw_typing_show(self->typing, "");
  if (g_strcmp0(listed, self->listed) == 0 && mw_sheets_equal(selection, self->sheets))
    return;
  forget(self);
  self->sheets = g_ptr_array_ref((GPtrArray *)selection);
  self->listed = g_steal_pointer(&listed);
  self->others = mw_list_other_tags(mw_view_get_document(self), selection);
  show_chips(self, tags);
  show_offers(self);
}

static gboolean commit_tags(gpointer self, MwBatch batch, const char *text, GError **error) {
  g_auto(GStrv) tags = mw_split_tags(text);
  return mw_batch_add_tags(batch, (const char *const *)tags, error);
}

/* The chip is about to go, and the focus with it if it stayed there. */
static char *leave_chip(MwTagField *self, GVariant *tag) {
  gtk_widget_grab_focus(self->new_tag);
  return g_variant_dup_string(tag, NULL);
}

static void on_add(GtkWidget *widget, const char *action, GVariant *parameter) {
  MwTagField *self = MW_TAG_FIELD(widget);
  g_autofree char *tag = leave_chip(self, parameter);
  g_autoptr(GError) error = NULL;
  /* What was typed served only to find this one. */
  mw_typing_revert(self->typing);
  if (!mw_batch_add_tags(mw_flushed_selection(self), (const char *[]){tag, NULL}, &error))
    mw_typing_refuse(self->typing, error);
}

static void on_remove(GtkWidget *widget, const char *action, GVariant *parameter) {
  g_autofree char *tag = leave_chip(MW_TAG_FIELD(widget), parameter);
  mw_batch_remove_tag(mw_flushed_selection(widget), tag);
}

static void mw_tag_field_unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_tag_field_parent_class)->unmap(widget);
  forget(MW_TAG_FIELD(widget));
}

static void mw_tag_field_class_init(MwTagFieldClass *klass) {
  GTK_WIDGET_CLASS(klass)->unmap = mw_tag_field_unmap;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "tags.add", "s", on_add);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "tags.remove", "s", on_remove);
  g_type_ensure(MW_TYPE_WRAP_BOX);
  mw_class_set_template(klass, "tag-field");
  mw_class_bind_child(klass, MwTagField, tags);
  mw_class_bind_child(klass, MwTagField, offers);
  mw_class_bind_child(klass, MwTagField, new_tag);
  mw_class_bind_child(klass, MwTagField, reason);
  mw_class_bind_callback(klass, show_offers);
}

static void mw_tag_field_init(MwTagField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_widget_shows_aspects(self, MW_ASPECT_TAGS);
  self->typing = mw_typing_add(
      self->new_tag, (MwTypingUse){self, commit_tags, self->reason, .scope = GTK_WIDGET(self)});
  mw_follow_while_mapped(self, show);
}

#include "app/panels/anchor-button.h"
#include "app/panels/modes.h"
#include "app/panels/revealing.h"
#include "app/panels/sections.h"

struct _MwBasicsSection {
  MwSection parent_instance;
  GtkEditable *name;
  GtkWidget *rows, *columns, *mode, *limit_kind, *limit_amount;
  MwAnchorButton *anchor;

  /* While one level stays in view, going back to a size, a mode or a kind of limit restores what it
   * had. */
  gconstpointer sheet;
  MwEntry *uncropped;
  MwModeMemory memory;
};

G_DEFINE_FINAL_TYPE(MwBasicsSection, mw_basics_section, MW_TYPE_SECTION)

static MwLayout resized(MwBasicsSection *self, int rows, int cols) {
  MwLayout layout = self->uncropped->level.layout;
  mw_layout_set_size(&layout, rows, cols, mw_anchor_button_get_anchor(self->anchor));
  return layout;
}

static MwTutorial resized_tutorial(MwBasicsSection *self, const MwLayout *layout) {
  MwPlaceMap moved = mw_place_map_resizing(&self->uncropped->level.layout, layout->rows,
                                           layout->cols, mw_anchor_button_get_anchor(self->anchor));
  MwTutorial tutorial = mw_tutorial_copy(&self->uncropped->tutorial);
  mw_tutorial_carry(&tutorial, &moved, layout);
  return tutorial;
}

static gboolean is_only_resized(MwBasicsSection *self, const MwEntry *entry) {
  const MwLayout *layout = &entry->level.layout;
  MwLayout unpainted = resized(self, layout->rows, layout->cols);
  g_auto(MwTutorial) carried = resized_tutorial(self, layout);
  return mw_layout_equal(&unpainted, layout) && mw_tutorial_equal(&carried, &entry->tutorial);
}

static void remember(MwBasicsSection *self, const MwEntry *entry) {
  if (self->sheet != mw_view_get_sheet(self)) {
    self->sheet = mw_view_get_sheet(self);
    g_clear_pointer(&self->uncropped, mw_entry_unref);
    self->memory = mw_mode_memory_new();
  }
  if (!self->uncropped || !is_only_resized(self, entry)) {
    g_clear_pointer(&self->uncropped, mw_entry_unref);
    self->uncropped = mw_entry_ref(entry);
  }
  mw_mode_memory_note(&self->memory, &entry->level);
}

static void show(MwSection *section, const MwLevel *level) {
  MwBasicsSection *self = MW_BASICS_SECTION(section);
  const MwEntry *entry = mw_sheet_get_entry(mw_view_get_sheet(self));
  remember(self, entry);
  mw_editable_show(self->name, entry->name);
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->name), entry->id);
  mw_control_set(self->rows, level->layout.rows);
  mw_control_set(self->columns, level->layout.cols);
  mw_control_set(self->mode, (int)mw_mode_of(level));
  mw_control_set(self->limit_kind, (int)level->limit.kind);
  mw_control_set(self->limit_amount, level->limit.amount);
  gtk_widget_set_visible(self->limit_amount, level->limit.kind != MW_LIMIT_NONE);
}

static void edit(MwSection *section, GtkWidget *control, MwLevel *level) {
  MwBasicsSection *self = MW_BASICS_SECTION(section);
  if (gtk_widget_is_ancestor(control, GTK_WIDGET(self->anchor)))
    return;
  int value = mw_control_get(control);
  if (control == self->rows)
    level->layout = resized(self, value, level->layout.cols);
  else if (control == self->columns)
    level->layout = resized(self, level->layout.rows, value);
  else if (control == self->mode)
    mw_level_set_mode(level, value, &self->memory);
  else if (control == self->limit_kind)
    level->limit = (MwLimit){value, self->memory.amounts[value]};
  else if (level->limit.kind != MW_LIMIT_NONE)
    level->limit.amount = value;
}

static MwTutorial carry(MwSection *section, const MwLevel *level) {
  const MwEntry *entry = mw_sheet_get_entry(mw_view_get_sheet(section));
  return mw_layout_equal(&entry->level.layout, &level->layout)
             ? mw_tutorial_copy(&entry->tutorial)
             : resized_tutorial(MW_BASICS_SECTION(section), &level->layout);
}

static void on_renamed(MwBasicsSection *self) {
  if (!mw_section_is_showing(self) && mw_view_get_sheet(self))
    mw_document_rename_level(mw_view_get_document(self), mw_view_get_sheet(self),
                             gtk_editable_get_text(self->name), "typing");
}

static void mw_basics_section_finalize(GObject *object) {
  g_clear_pointer(&MW_BASICS_SECTION(object)->uncropped, mw_entry_unref);
  G_OBJECT_CLASS(mw_basics_section_parent_class)->finalize(object);
}

static void mw_basics_section_class_init(MwBasicsSectionClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_basics_section_finalize;
  MW_SECTION_CLASS(klass)->carry = carry;
  MW_SECTION_CLASS(klass)->show = show;
  MW_SECTION_CLASS(klass)->edit = edit;
  g_type_ensure(MW_TYPE_ANCHOR_BUTTON);
  mw_class_set_template(klass, "basics-section");
  mw_class_bind_child(klass, MwBasicsSection, name);
  mw_class_bind_child(klass, MwBasicsSection, rows);
  mw_class_bind_child(klass, MwBasicsSection, columns);
  mw_class_bind_child(klass, MwBasicsSection, anchor);
  mw_class_bind_child(klass, MwBasicsSection, mode);
  mw_class_bind_child(klass, MwBasicsSection, limit_kind);
  mw_class_bind_child(klass, MwBasicsSection, limit_amount);
  mw_class_bind_callback(klass, on_renamed);
}

static void mw_basics_section_init(MwBasicsSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_widget_shows_aspects(self->limit_kind, MW_ASPECT_LIMIT);
}

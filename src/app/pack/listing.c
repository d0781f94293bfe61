#include "app/pack/listing.h"

#include "app/boilerplate.h"
#include "pack/things/table.h"

struct _MwListing {
  GObject parent_instance;
  MwWorkspace *workspace;
  GSignalGroup *document_signals;
  gboolean is_active;
  gboolean is_behind; /* levels have come, gone or moved, and the edit has not ended */

  MwFilter filter;
  const MwThings *things; /* the table that the filter's mechanic is a row of */
  MwSort sort;

  MwMechanicIndex mechanics;
  GPtrArray *rows;
  GHashTable *row_numbers; /* MwSheet -> its row + 1 */
  GHashTable *hidden;      /* MwSheet, with references */
  guint first_selected;    /* its row, for when the selected levels are deleted */
};

G_DEFINE_FINAL_TYPE(MwListing, mw_listing, G_TYPE_OBJECT)

static guint changed_signal, arranged_signal, filter_cleared_signal;

static MwDocument *document_of(MwListing *self) {
  return mw_workspace_get_document(self->workspace);
}

/* Takes them. */
static void set_rows(MwListing *self, GPtrArray *rows) {
  g_ptr_array_unref(self->rows);
  self->rows = rows;
  g_hash_table_remove_all(self->row_numbers);
  for (guint row = 0; row < rows->len; row++)
    g_hash_table_insert(self->row_numbers, rows->pdata[row], GUINT_TO_POINTER(row + 1));
}

static GPtrArray *filter_and_sort(MwListing *self) {
  g_autoptr(GArray) passed = g_array_new(FALSE, FALSE, sizeof(MwFacts));
  for (guint position = 0; position < mw_document_count_levels(document_of(self)); position++) {
    MwFacts facts = mw_facts_at(document_of(self), &self->mechanics, position);
    if (mw_filter_passes(&self->filter, &facts))
      g_array_append_val(passed, facts);
  }
  mw_sort_facts(passed, self->sort);
  GPtrArray *rows = mw_sheets_new(NULL);
  for (guint i = 0; i < passed->len; i++)
    g_ptr_array_add(rows, g_object_ref(g_array_index(passed, MwFacts, i).sheet));
  return rows;
}

static void note_hidden(MwListing *self) {
  g_hash_table_remove_all(self->hidden);
  for (guint position = 0; position < mw_document_count_levels(document_of(self)); position++) {
    MwSheet *sheet = mw_document_get_sheet(document_of(self), position);
    if (mw_listing_find(self, sheet) == MW_NO_ROW)
      g_hash_table_add(self->hidden, g_object_ref(sheet));
  }
}

static GPtrArray *find_selected_rows(MwListing *self) {
  const GPtrArray *selection = mw_workspace_get_selection(self->workspace);
  GPtrArray *shown = mw_sheets_new(NULL);
  for (guint i = 0; i < selection->len; i++)
    if (mw_listing_find(self, selection->pdata[i]) != MW_NO_ROW)
      g_ptr_array_add(shown, g_object_ref(selection->pdata[i]));
  return shown;
}

static gboolean hides_selected(MwListing *self) {
  g_autoptr(GPtrArray) shown = find_selected_rows(self);
  return shown->len < mw_workspace_get_selection(self->workspace)->len;
}

static void announce(MwListing *self) {
  const GPtrArray *selection = mw_workspace_get_selection(self->workspace);
  if (selection->len > 0)
    self->first_selected = mw_listing_find(self, selection->pdata[0]);
  g_signal_emit(self, changed_signal, 0);
}

/* An own thing changes its row when another is removed. */
static void index_mechanics(MwListing *self) {
  const MwThings *things = mw_document_get_pack(document_of(self))->things;
  MwMechanic *mechanic = &self->filter.mechanic;
  if (things != self->things && !mw_mechanic_is_fixture(*mechanic) && mw_thing_is_own(*mechanic))
    *mechanic = mw_things_find_own(things, mw_thing(self->things, *mechanic)->name);
  self->things = things;
  self->mechanics = mw_index_mechanics(document_of(self));
}

void mw_listing_arrange(MwListing *self) {
  if (!self->is_active)
    return;
  index_mechanics(self);
  set_rows(self, filter_and_sort(self));
  note_hidden(self);
  self->is_behind = FALSE;
  g_autoptr(GPtrArray) shown = find_selected_rows(self);
  if (hides_selected(self))
    mw_workspace_select_many(self->workspace, shown);
  g_signal_emit(self, arranged_signal, 0);
  announce(self);
}

gboolean mw_listing_is_outdated(MwListing *self) {
  if (!self->is_active ||
      (!mw_filter_is_set(&self->filter) && g_hash_table_size(self->hidden) == 0 &&
       self->sort.column == MW_COLUMN_NUMBER))
    return FALSE;
  g_autoptr(GPtrArray) fresh = filter_and_sort(self);
  return !mw_sheets_equal(fresh, self->rows);
}

/* Following the workspace */

typedef struct {
  MwSheet *sheet;
  guint rank;
} Ranked;

static int by_rank(gconstpointer a, gconstpointer b) {
  return (int)((const Ranked *)a)->rank - (int)((const Ranked *)b)->rank;
}

/* A level that is new is shown whatever the filter says, after the one that it follows in the pack.
 */
static GPtrArray *mend_rows(MwListing *self) {
  g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(Ranked));
  guint count = mw_document_count_levels(document_of(self)), rank = 0;
  for (guint position = 0; position < count; position++) {
    MwSheet *sheet = mw_document_get_sheet(document_of(self), position);
    if (self->sort.column == MW_COLUMN_NUMBER)
      rank = self->sort.is_descending ? count - position : position;
    else if (mw_listing_find(self, sheet) != MW_NO_ROW)
      rank = mw_listing_find(self, sheet);
    if (!g_hash_table_contains(self->hidden, sheet))
      g_array_append_vals(shown, &(Ranked){sheet, rank}, 1);
  }
  g_array_sort(shown, by_rank);
  GPtrArray *rows = mw_sheets_new(NULL);
  for (guint i = 0; i < shown->len; i++)
    g_ptr_array_add(rows, g_object_ref(g_array_index(shown, Ranked, i).sheet));
  return rows;
}

/* The workspace has chosen their neighbor in the pack, which may be hidden or far away. */
static void select_in_place_of_deleted(MwListing *self) {
  guint count = self->rows->len;
  g_autoptr(GPtrArray) neighbor =
      mw_sheets_new(count ? self->rows->pdata[MIN(self->first_selected, count - 1)] : NULL);
  mw_workspace_select_many(self->workspace, neighbor);
}

static void on_levels_changed(MwListing *self) {
  self->is_behind = TRUE;
}

static void on_document_changed(MwListing *self) {
  if (!self->is_active)
    return;
  index_mechanics(self);
  if (self->is_behind) {
    gboolean lost_selected =
        self->first_selected < self->rows->len &&
        mw_document_find(document_of(self), self->rows->pdata[self->first_selected]) == MW_NO_ROW;
    set_rows(self, mend_rows(self));
    self->is_behind = FALSE;
    if (lost_selected || hides_selected(self))
      select_in_place_of_deleted(self);
  }
  announce(self);
}

static void on_selection_changed(MwListing *self) {
  if (!self->is_active || self->is_behind)
    return;
  if (hides_selected(self))
    mw_listing_clear_filter(self);
  else
    announce(self);
}

static void on_document_replaced(MwListing *self) {
  g_signal_group_set_target(self->document_signals, document_of(self));
  self->sort = (MwSort){0};
  mw_listing_clear_filter(self);
}

MwListing *mw_listing_of(MwWorkspace *workspace) {
  MwListing *self = g_object_get_data(G_OBJECT(workspace), "listing");
  if (self)
    return self;
  self = g_object_new(MW_TYPE_LISTING, NULL);
  self->workspace = workspace;
  g_object_set_data_full(G_OBJECT(workspace), "listing", self, g_object_unref);
  g_signal_group_set_target(self->document_signals, document_of(self));
  mw_listen(workspace, "document-replaced", on_document_replaced, self);
  mw_listen(workspace, "document-changed", on_document_changed, self);
  mw_listen(workspace, "selection-changed", on_selection_changed, self);
  return self;
}

void mw_listing_set_active(MwListing *self, gboolean is_active) {
  self->is_active = is_active;
  set_rows(self, mw_sheets_new(NULL));
  g_hash_table_remove_all(self->hidden);
  mw_listing_arrange(self);
}

MwFilter *mw_listing_get_filter(MwListing *self) {
  return &self->filter;
}

void mw_listing_clear_filter(MwListing *self) {
  mw_filter_clear(&self->filter);
  g_signal_emit(self, filter_cleared_signal, 0);
  mw_listing_arrange(self);
}

MwSort mw_listing_get_sort(MwListing *self) {
  return self->sort;
}

void mw_listing_set_sort(MwListing *self, MwSort sort) {
  self->sort = sort;
  mw_listing_arrange(self);
}

const GPtrArray *mw_listing_get_rows(MwListing *self) {
  return self->rows;
}

MwFacts mw_listing_get_facts(MwListing *self, guint row) {
  return mw_facts_at(document_of(self), &self->mechanics,
                     mw_document_find(document_of(self), self->rows->pdata[row]));
}

guint mw_listing_find(MwListing *self, MwSheet *sheet) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(self->row_numbers, sheet)) - 1;
}

guint mw_listing_count_hidden(MwListing *self) {
  if (!self->is_active || self->is_behind)
    return 0;
  return mw_document_count_levels(document_of(self)) - self->rows->len;
}

const MwMechanicIndex *mw_listing_get_mechanics(MwListing *self) {
  return &self->mechanics;
}

void mw_listing_move_selection(MwListing *self, guint before_row) {
  mw_workspace_flush(self->workspace);
  const GPtrArray *selection = mw_workspace_get_selection(self->workspace);
  if (selection->len == 0)
    return;
  guint last = self->rows->len - 1, n_earlier = 0;
  guint gap = mw_listing_get_facts(self, MIN(before_row, last)).position + (before_row > last);
  for (guint i = 0; i < selection->len; i++)
    n_earlier += mw_document_find(document_of(self), selection->pdata[i]) < gap;
  mw_document_move(document_of(self), selection, gap - n_earlier);
}

static void mw_listing_finalize(GObject *object) {
  MwListing *self = MW_LISTING(object);
  g_object_unref(self->document_signals);
  mw_filter_clear(&self->filter);
  g_ptr_array_unref(self->rows);
  g_hash_table_unref(self->row_numbers);
  g_hash_table_unref(self->hidden);
  G_OBJECT_CLASS(mw_listing_parent_class)->finalize(object);
}

static void mw_listing_class_init(MwListingClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_listing_finalize;
  changed_signal = mw_signal_new(klass, "changed");
  arranged_signal = mw_signal_new(klass, "arranged");
  filter_cleared_signal = mw_signal_new(klass, "filter-cleared");
}

static void mw_listing_init(MwListing *self) {
  self->rows = mw_sheets_new(NULL);
  self->row_numbers = g_hash_table_new(NULL, NULL);
  self->hidden = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
  self->document_signals =
      mw_signal_group_new(MW_TYPE_DOCUMENT, "items-changed", G_CALLBACK(on_levels_changed), self);
}

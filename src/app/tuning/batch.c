#include "app/tuning/batch.h"

#include "app/boilerplate.h"

enum { WHOLE = 1000 };

/* What a worker and the batch share. It is reference counted. */
typedef struct {
  MwEntry *entry;
  MwTuningPlan plan;
  gint done; /* atomic; out of WHOLE */
} Work;

typedef struct {
  MwTunedSheet tuned;
  MwTuningBatch *batch;
  Work *work;
} Item;

struct _MwTuningBatch {
  GObject parent_instance;
  MwDocument *document;
  MwWorkers *workers;
  GCancellable *cancellable;
  GPtrArray *items;
  guint n_done;
};

G_DEFINE_FINAL_TYPE(MwTuningBatch, mw_tuning_batch, G_TYPE_OBJECT)

static guint finished_signal;

static void clear_work(gpointer work) {
  mw_entry_unref(((Work *)work)->entry);
}

static void release_work(gpointer work) {
  g_atomic_rc_box_release_full(work, clear_work);
}

static void note_progress(double done, void *work) {
  g_atomic_int_set(&((Work *)work)->done, (int)(done * WHOLE));
}

static gpointer tune(gpointer input, GCancellable *cancellable) {
  Work *work = input;
  MwTuningPlan plan = work->plan;
  plan.cancellable = cancellable;
  plan.progress = note_progress;
  plan.progress_data = work;
  g_autofree MwTuning *tuning = g_new(MwTuning, 1);
  return mw_tune(&work->entry->level, &plan, tuning) ? g_steal_pointer(&tuning) : NULL;
}

static void on_tuned(GObject *unused, GAsyncResult *result, gpointer data) {
  MwTuning *tuning = mw_workers_run_finish(result);
  if (!tuning)
    return; /* cancelled, because the batch is gone */
  Item *item = data;
  item->tuned.tuning = tuning;
  if (++item->batch->n_done == item->batch->items->len)
    g_signal_emit(item->batch, finished_signal, 0);
}

/* A job a level, so that the check of the level in view can come between. */
void mw_tuning_batch_add(MwTuningBatch *self, MwSheet *sheet, MwTuningPlan plan) {
  Work *work = g_atomic_rc_box_new(Work);
  *work = (Work){mw_entry_ref(mw_sheet_get_entry(sheet)), plan};
  Item *item = g_new(Item, 1);
  *item = (Item){{g_object_ref(sheet), work->entry}, self, work};
  g_ptr_array_add(self->items, item);
  MwJob job = {tune,        g_atomic_rc_box_acquire(work), release_work, g_free, G_PRIORITY_DEFAULT,
               MW_LANE_LONG};
  mw_workers_run_async(self->workers, &job, self->cancellable, on_tuned, item);
}

guint mw_tuning_batch_count(MwTuningBatch *self) {
  return self->items->len;
}

guint mw_tuning_batch_count_done(MwTuningBatch *self) {
  return self->n_done;
}

const MwTunedSheet *mw_tuning_batch_get(MwTuningBatch *self, guint index) {
  return &((const Item *)g_ptr_array_index(self->items, index))->tuned;
}

double mw_tuning_batch_get_progress(MwTuningBatch *self) {
  int64_t done = 0;
  for (guint i = 0; i < self->items->len; i++) {
    const Item *item = self->items->pdata[i];
    done += item->tuned.tuning ? WHOLE : g_atomic_int_get(&item->work->done);
  }
  return mw_ratio(done, (int64_t)WHOLE * self->items->len);
}

gboolean mw_tuning_batch_is_stale(MwTuningBatch *self, const MwTunedSheet *tuned) {
  return mw_document_find(self->document, tuned->sheet) == GTK_INVALID_LIST_POSITION ||
         !mw_level_equal(&mw_sheet_get_entry(tuned->sheet)->level, &tuned->entry->level);
}

static GArray *list_edits(MwTuningBatch *self) {
  GArray *edits = g_array_new(FALSE, FALSE, sizeof(MwLevelEdit));
  for (guint i = 0; i < self->items->len; i++) {
    const MwTunedSheet *tuned = mw_tuning_batch_get(self, i);
    if (tuned->tuning && tuned->tuning->changed && !mw_tuning_batch_is_stale(self, tuned))
      g_array_append_vals(edits, &(MwLevelEdit){tuned->sheet, &tuned->tuning->level}, 1);
  }
  return edits;
}

guint mw_tuning_batch_count_changes(MwTuningBatch *self) {
  g_autoptr(GArray) edits = list_edits(self);
  return edits->len;
}

void mw_tuning_batch_apply(MwTuningBatch *self) {
  g_autoptr(GArray) edits = list_edits(self);
  mw_document_set_levels(self->document, (const MwLevelEdit *)edits->data, edits->len);
}

MwTuningBatch *mw_tuning_batch_new(MwDocument *document, MwWorkers *workers) {
  MwTuningBatch *self = g_object_new(MW_TYPE_TUNING_BATCH, NULL);
  self->document = g_object_ref(document);
  self->workers = workers;
  return self;
}

static void free_item(gpointer data) {
  Item *item = data;
  g_object_unref(item->tuned.sheet);
  g_free(item->tuned.tuning);
  release_work(item->work);
  g_free(item);
}

static void mw_tuning_batch_finalize(GObject *object) {
  MwTuningBatch *self = MW_TUNING_BATCH(object);
  g_cancellable_cancel(self->cancellable);
  g_object_unref(self->cancellable);
  g_ptr_array_unref(self->items);
  g_object_unref(self->document);
  G_OBJECT_CLASS(mw_tuning_batch_parent_class)->finalize(object);
}

static void mw_tuning_batch_class_init(MwTuningBatchClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_tuning_batch_finalize;
  finished_signal = mw_signal_new(klass, "finished");
}

static void mw_tuning_batch_init(MwTuningBatch *self) {
  self->cancellable = g_cancellable_new();
  self->items = g_ptr_array_new_with_free_func(free_item);
}

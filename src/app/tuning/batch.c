#include "app/tuning/batch.h"

#include "app/boilerplate.h"
#include "app/results/result.h"

#include <math.h>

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
  Work *work; /* NULL until its turn */
} Item;

struct _MwTuningBatch {
  GObject parent_instance;
  MwDocument *document;
  MwWorkers *workers;
  GCancellable *cancellable;
  MwTuningOrder order;
  GPtrArray *items;
  guint n_begun, n_done;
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

/* Negative if it is to follow a curve and has no place on one that is its bot's. */
static double target_of(MwTuningBatch *self, MwSheet *sheet) {
  const MwPack *pack = mw_document_get_pack(self->document);
  guint position = mw_document_find(self->document, sheet);
  if (!self->order.follows_curve)
    return self->order.plan.target;
  if (!pack->curve || position == GTK_INVALID_LIST_POSITION ||
      mw_bot_for_target(pack->target_bot) != self->order.plan.bot)
    return -1;
  return mw_tuning_target_for(mw_curve_at(pack->curve, position));
}

static void on_tuned(GObject *unused, GAsyncResult *result, gpointer data);

/* The workers share out many levels. A few have to share out their own games. */
static void begin(MwTuningBatch *self, Item *item) {
  MwTuningPlan plan = self->order.plan;
  double target = target_of(self, item->tuned.sheet);
  plan.target = item->tuned.target = target < 0 ? plan.target : target;
  plan.threads = MAX(1, mw_workers_usual_threads() / (int)self->items->len);
  item->work = g_atomic_rc_box_new(Work);
  *item->work = (Work){mw_entry_ref(item->tuned.entry), plan};
  MwJob job = {
      tune,        g_atomic_rc_box_acquire(item->work), release_work, g_free, G_PRIORITY_DEFAULT,
      MW_LANE_LONG};
  mw_workers_run_async(self->workers, &job, self->cancellable, on_tuned, item);
}

/* A job a level and a level a thread, so that other checks can come between. */
static void fill_the_threads(MwTuningBatch *self) {
  while (self->n_begun < self->items->len &&
         (int)(self->n_begun - self->n_done) < mw_workers_usual_threads())
    begin(self, self->items->pdata[self->n_begun++]);
}

static void on_tuned(GObject *unused, GAsyncResult *result, gpointer data) {
  MwTuning *tuning = mw_workers_run_finish(result);
  if (!tuning)
    return; /* cancelled, and the item is gone */
  Item *item = data;
  MwTuningBatch *self = item->batch;
  item->tuned.tuning = tuning;
  if (++self->n_done == self->items->len)
    g_signal_emit(self, finished_signal, 0);
  else
    fill_the_threads(self);
}

void mw_tuning_batch_cut_short(MwTuningBatch *self) {
  g_cancellable_cancel(self->cancellable);
  for (guint i = self->items->len; i-- > 0;)
    if (!mw_tuning_batch_get(self, i)->tuning)
      g_ptr_array_remove_index(self->items, i);
  g_signal_emit(self, finished_signal, 0);
}

const MwTuningOrder *mw_tuning_batch_get_order(MwTuningBatch *self) {
  return &self->order;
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

guint mw_tuning_batch_find(MwTuningBatch *self, const MwTunedSheet *tuned) {
  return mw_document_find(self->document, tuned->sheet);
}

double mw_tuning_batch_get_progress(MwTuningBatch *self) {
  int64_t done = 0;
  for (guint i = 0; i < self->items->len; i++) {
    const Item *item = self->items->pdata[i];
    if (item->work)
      done += item->tuned.tuning ? WHOLE : g_atomic_int_get(&item->work->done);
  }
  return mw_ratio(done, (int64_t)WHOLE * self->items->len);
}

static gboolean was_edited(MwTuningBatch *self, const MwTunedSheet *tuned) {
  const MwEntry *entry = mw_sheet_get_entry(tuned->sheet);
  return mw_tuning_batch_find(self, tuned) == GTK_INVALID_LIST_POSITION ||
         (entry != tuned->entry && !mw_level_equal(&entry->level, &tuned->entry->level));
}

/* A move along a gentle slope changes a target by too little to matter. A level that the chart may
 * yet show as an outlier is not called fitted. */
MwTunedState mw_tuning_batch_get_state(MwTuningBatch *self, const MwTunedSheet *tuned) {
  if (was_edited(self, tuned))
    return MW_TUNED_EDITED;
  double target = target_of(self, tuned->sheet);
  if (fabs(target - tuned->target) > MW_TUNING_TOLERANCE / 2)
    return MW_TUNED_RETARGETED;
  gboolean is_far = fabs(tuned->tuning->after.rate - target) > MW_OUTLIER_MARGIN;
  return mw_fit_is_out_of_reach(tuned->tuning->fit) || (self->order.follows_curve && is_far)
             ? MW_TUNED_OUT_OF_REACH
             : MW_TUNED_FITTED;
}

static GArray *list_edits(MwTuningBatch *self) {
  GArray *edits = g_array_new(FALSE, FALSE, sizeof(MwLevelEdit));
  for (guint i = 0; i < self->items->len; i++) {
    const MwTunedSheet *tuned = mw_tuning_batch_get(self, i);
    if (tuned->tuning && tuned->tuning->changed &&
        mw_tuning_batch_get_state(self, tuned) >= MW_TUNED_OUT_OF_REACH)
      g_array_append_vals(edits, &(MwLevelEdit){tuned->sheet, &tuned->tuning->level}, 1);
  }
  return edits;
}

guint mw_tuning_batch_count_changes(MwTuningBatch *self) {
  g_autoptr(GArray) edits = list_edits(self);
  return edits->len;
}

guint mw_tuning_batch_count_stale_stars(MwTuningBatch *self) {
  if (self->order.plan.sets_stars)
    return 0;
  g_autoptr(GArray) edits = list_edits(self);
  guint count = 0;
  for (guint i = 0; i < edits->len; i++)
    count += mw_level_has_stars(g_array_index(edits, MwLevelEdit, i).level);
  return count;
}

void mw_tuning_batch_apply(MwTuningBatch *self) {
  g_autoptr(GArray) edits = list_edits(self);
  mw_document_set_levels(self->document, (const MwLevelEdit *)edits->data, edits->len);
}

MwTuningBatch *mw_tuning_batch_new(MwDocument *document, MwWorkers *workers,
                                   const GPtrArray *sheets, MwTuningOrder order) {
  MwTuningBatch *self = g_object_new(MW_TYPE_TUNING_BATCH, NULL);
  self->document = g_object_ref(document);
  self->workers = workers;
  self->order = order;
  for (guint i = 0; i < sheets->len; i++) {
    MwSheet *sheet = sheets->pdata[i];
    Item item = {{g_object_ref(sheet), mw_entry_ref(mw_sheet_get_entry(sheet))}, self};
    g_ptr_array_add(self->items, g_memdup2(&item, sizeof item));
  }
  fill_the_threads(self);
  return self;
}

static void free_item(gpointer data) {
  Item *item = data;
  g_object_unref(item->tuned.sheet);
  g_free(item->tuned.tuning);
  mw_entry_unref(item->tuned.entry);
  g_clear_pointer(&item->work, release_work);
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

/* A batch of tunings that follows the target curve while the pack changes. */
#include "analysis/fixtures.h"
#include "app/curve/points.h"
#include "app/tuning/batch.h"
#include "support/main-loop.h"

enum { N_LEVELS = 3 };

typedef struct {
  MwWorkers *workers;
  MwDocument *document;
  GPtrArray *sheets;
  MwTuningBatch *batch;
} Fixture;

/* The targets are 80%, 50% and 20%. */
static void set_up(Fixture *f, gconstpointer unused) {
  f->workers = mw_workers_new_with_threads(1);
  f->document = mw_document_new(mw_pack_new(""), NULL, FALSE);
  f->sheets = mw_sheets_new(NULL);
  MwLevel level = with_goal(open_level(6), mw_color_goal(MW_RED, 30));
  for (int i = 0; i < N_LEVELS; i++)
    g_ptr_array_add(f->sheets, g_object_ref(mw_document_add(f->document, i, &level, "")));
  g_autoptr(MwTargetCurve) ramp = mw_curve_from_preset((MwPreset){MW_PRESET_RAMP, 80, 20}, 3);
  mw_document_set_curve(f->document, ramp, NULL);
  MwTuningOrder order = {{&mw_skilled_bot, MW_KNOB_LIMIT, 0.4, 200}, TRUE};
  f->batch = mw_tuning_batch_new(f->document, f->workers, f->sheets, order);
}

static void tear_down(Fixture *f, gconstpointer unused) {
  g_object_unref(f->batch);
  g_ptr_array_unref(f->sheets);
  g_object_unref(f->document);
  mw_workers_free(f->workers);
  run_what_is_due();
}

static void await_levels(Fixture *f, guint count) {
  run_until(mw_tuning_batch_count_done(f->batch) >= count);
}

static int limit_of(Fixture *f, guint index) {
  return mw_sheet_get_entry(f->sheets->pdata[index])->level.limit.amount;
}

static MwTunedState state_of(Fixture *f, guint index) {
  return mw_tuning_batch_get_state(f->batch, mw_tuning_batch_get(f->batch, index));
}

static void test_each_level_gets_the_target_of_its_place(Fixture *f, gconstpointer unused) {
  await_levels(f, N_LEVELS);
  for (guint i = 0; i < N_LEVELS; i++)
    g_assert_cmpfloat_with_epsilon(mw_tuning_batch_get(f->batch, i)->tuning->after.rate,
                                   0.8 - 0.3 * i, 0.1);
  guint steps = mw_document_count_steps(f->document);
  mw_tuning_batch_apply(f->batch);
  g_assert_cmpuint(mw_document_count_steps(f->document), ==, steps + 1);
  g_assert_cmpint(limit_of(f, 0), >, limit_of(f, 1));
  g_assert_cmpint(limit_of(f, 1), >, limit_of(f, 2));
}

static void test_a_level_with_a_new_target_is_left_alone(Fixture *f, gconstpointer unused) {
  await_levels(f, N_LEVELS);
  g_autoptr(GPtrArray) first = mw_sheets_new(f->sheets->pdata[0]);
  mw_document_move(f->document, first, 1);
  g_assert_cmpint(state_of(f, 0), ==, MW_TUNED_RETARGETED);
  g_assert_cmpuint(mw_tuning_batch_count_changes(f->batch), ==, 1);
  mw_document_undo(f->document);
  g_assert_cmpint(state_of(f, 0), ==, MW_TUNED_FITTED);
  mw_document_set_target_bot(f->document, MW_TARGET_CASUAL);
  g_assert_cmpint(state_of(f, 0), ==, MW_TUNED_RETARGETED);
  mw_document_undo(f->document);
  mw_document_set_curve(f->document, NULL, NULL);
  g_assert_cmpuint(mw_tuning_batch_count_changes(f->batch), ==, 0);
  mw_document_delete(f->document, first);
  g_assert_cmpint(state_of(f, 0), ==, MW_TUNED_EDITED);
}

static void test_cutting_it_short_keeps_what_is_done(Fixture *f, gconstpointer unused) {
  await_levels(f, 1);
  guint done = mw_tuning_batch_count_done(f->batch);
  mw_tuning_batch_cut_short(f->batch);
  g_assert_cmpuint(mw_tuning_batch_count(f->batch), ==, done);
  mw_tuning_batch_apply(f->batch);
  for (guint i = 0; i < N_LEVELS; i++)
    g_assert_cmpint(limit_of(f, i) != 30, ==, i < done);
}

static void test_thousands_are_all_done(Fixture *f, gconstpointer unused) {
  enum { MANY = 2000 };
  g_autoptr(MwPack) pack = mw_pack_new("");
  MwLevel level = with_goal(open_level(1), mw_color_goal(MW_RED, 1));
  for (int i = 0; i < MANY; i++) {
    g_autofree char *id = g_strdup_printf("l%d", i);
    g_ptr_array_add(pack->entries, mw_entry_new(id, &level));
  }
  g_autoptr(GPtrArray) sheets = mw_document_insert_pack(f->document, 0, pack, NULL, NULL);
  g_object_unref(f->batch);
  f->batch = mw_tuning_batch_new(f->document, f->workers, sheets,
                                 (MwTuningOrder){{&mw_skilled_bot, MW_KNOB_LIMIT, 0.4, 1}, TRUE});
  await_levels(f, MANY);
  g_assert_cmpfloat(mw_tuning_batch_get_progress(f->batch), ==, 1);
  g_assert_cmpint(state_of(f, MANY - 1), ==, MW_TUNED_OUT_OF_REACH);
}

static void add(const char *name, void (*test)(Fixture *f, gconstpointer unused)) {
  g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/fitting/each-level-gets-the-target-of-its-place",
      test_each_level_gets_the_target_of_its_place);
  add("/fitting/a-level-with-a-new-target-is-left-alone",
      test_a_level_with_a_new_target_is_left_alone);
  add("/fitting/thousands-are-all-done", test_thousands_are_all_done);
  add("/fitting/cutting-it-short-keeps-what-is-done", test_cutting_it_short_keeps_what_is_done);
  return g_test_run();
}

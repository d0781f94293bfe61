/* What many levels share and override, and the edits of one thing in them all. */
#include "app/details/batch.h"
#include "app/panels/postponed.h"
#include "pack/error.h"
#include "pack/fixtures.h"
#include "support/user-folder.h"

#define SETTING(member) mw_setting_bit(mw_setting_at(offsetof(MwLevel, settings.member)))

static const char *const three_levels = PACK(
    "'defaults': {'scoring': {'base': 70}}, 'levels': ["
    "{'id': 'a', 'cells': ['.'], 'tags': ['ice', 'new'], 'notes': 'Same',"
    " 'properties': {'music': 'calm', 'prize': '1'}, 'limit': {'kind': 'moves', 'amount': 3},"
    " 'rules': {'refill': 'calm', 'specials': true}, 'specialChance': {'striped': 70}},"
    "{'id': 'b', 'cells': ['.'], 'tags': ['ice'], 'notes': 'Same', 'seed': 7, 'status': 'final',"
    " 'properties': {'music': 'loud', 'tune': 'x'}, 'limit': {'kind': 'seconds', 'amount': 9},"
    " 'specialChance': {'wrapped': 60}},"
    "{'id': 'c', 'cells': ['.'], 'tags': ['rare', 'ice', 'new']}]");

/* The first two levels of the three are in the batch. */
typedef struct {
  MwDocument *document;
  GPtrArray *sheets;
  MwBatch batch;
  GError *error;
} Fixture;

static void set_up(Fixture *f, gconstpointer unused) {
  f->document = mw_document_new(pack_from_json(three_levels), NULL, FALSE);
  f->sheets = mw_list_all_sheets(f->document);
  g_ptr_array_set_size(f->sheets, 2);
  f->batch = (MwBatch){f->document, f->sheets};
}

static void tear_down(Fixture *f, gconstpointer unused) {
  g_autoptr(MwPack) original = pack_from_json(three_levels);
  g_assert_no_error(f->error);
  g_assert_true(mw_entry_equal(mw_pack_entry(mw_document_get_pack(f->document), 2),
                               mw_pack_entry(original, 2)));
  g_autofree char *text = pack_text(original);
  undo_all(f->document);
  assert_text(f->document, text);
  g_ptr_array_unref(f->sheets);
  g_object_unref(f->document);
}

#define assert_steps(f, count) g_assert_cmpuint(mw_document_count_steps((f)->document), ==, count)

static void assert_refused(Fixture *f, gboolean succeeded, const char *cause) {
  g_assert_false(succeeded);
  g_assert_error(f->error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID);
  assert_contains(f->error->message, cause);
  g_clear_error(&f->error);
}

/* Takes the shares. Each is written as its name, its count, and "=value" or, if mixed, "~value". */
static void assert_shares(GArray *shares, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < shares->len; i++) {
    const MwShare *share = mw_share_at(shares, i);
    g_string_append_printf(text, "%s%s:%u", i ? " " : "", share->name, share->count);
    if (share->value)
      g_string_append_printf(text, "%c%s", share->is_mixed ? '~' : '=', share->value);
  }
  g_assert_cmpstr(text->str, ==, expected);
  g_array_unref(shares);
}

static MwAspects find_mixed(Fixture *f) {
  return mw_find_mixed_aspects(f->sheets, MW_ASPECT_STATUS | MW_ASPECT_NOTES | MW_ASPECT_SEED |
                                              MW_ASPECT_LIMIT);
}

static void test_mixed_details(Fixture *f, gconstpointer unused) {
  g_assert_cmpint(find_mixed(f), ==, MW_ASPECT_STATUS | MW_ASPECT_SEED | MW_ASPECT_LIMIT);
  mw_batch_unify(f->batch, MW_ASPECT_SEED);
  g_assert_cmpint(find_mixed(f), ==, MW_ASPECT_STATUS | MW_ASPECT_LIMIT);
  g_assert_cmpint(level_in(f->document, 1)->seed, ==, MW_NO_SEED);
  g_autoptr(GPtrArray) first = mw_sheets_new(sheet_at(f->document, 0));
  mw_batch_set_notes((MwBatch){f->document, first}, "Other", NULL);
  mw_batch_set_status(f->batch, MW_DRAFT);
  g_assert_cmpint(find_mixed(f), ==, MW_ASPECT_NOTES | MW_ASPECT_LIMIT);
  mw_batch_unify(f->batch, MW_ASPECT_NOTES | MW_ASPECT_LIMIT);
  g_assert_cmpint(find_mixed(f), ==, 0);
  g_assert_cmpstr(mw_entry_at(f->sheets, 1)->notes, ==, "Other");
  assert_steps(f, 4);
}

static void test_seed(Fixture *f, gconstpointer unused) {
  const char *refused[] = {"-1", "2147483648", "1.5", "x", "1 2"};
  for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
    assert_refused(f, mw_batch_set_seed(f->batch, refused[i], &f->error), refused[i]);
  assert_steps(f, 0);
  g_assert_true(mw_batch_set_seed(f->batch, " 2147483647 ", &f->error));
  g_assert_cmpint(level_in(f->document, 0)->seed, ==, MW_MAX_SEED);
  g_assert_true(mw_batch_set_seed(f->batch, " ", &f->error));
  g_assert_cmpint(level_in(f->document, 1)->seed, ==, MW_NO_SEED);
}

static void test_tags(Fixture *f, gconstpointer unused) {
  assert_shares(mw_count_tags(f->sheets), "ice:2 new:1");
  g_autoptr(GPtrArray) none = mw_sheets_new(NULL);
  g_auto(GStrv) all = mw_list_other_tags(f->document, none);
  g_auto(GStrv) others = mw_list_other_tags(f->document, f->sheets);
  g_assert_cmpstrv(all, ((const char *[]){"ice", "new", "rare", NULL}));
  g_assert_cmpstrv(others, ((const char *[]){"rare", NULL}));
  g_assert_true(mw_batch_add_tags(f->batch, (const char *[]){"new", " ", " hot", NULL}, &f->error));
  mw_batch_remove_tag(f->batch, "ice");
  assert_shares(mw_count_tags(f->sheets), "new:2 hot:2");
  assert_steps(f, 2);
}

static void test_too_many_tags(Fixture *f, gconstpointer unused) {
  for (int count = 2; count < MW_MAX_TAGS; count++) {
    g_autofree char *tag = g_strdup_printf("%d", count);
    g_assert_true(mw_batch_add_tags(f->batch, (const char *[]){tag, NULL}, &f->error));
  }
  assert_refused(f, mw_batch_add_tags(f->batch, (const char *[]){"more", NULL}, &f->error),
                 "“a” would have too many");
  g_assert_cmpuint(g_strv_length(mw_entry_at(f->sheets, 1)->tags), ==, MW_MAX_TAGS - 1);
  g_assert_true(mw_batch_add_tags(f->batch, (const char *[]){" new", "", NULL}, &f->error));
  g_assert_cmpuint(g_strv_length(mw_entry_at(f->sheets, 1)->tags), ==, MW_MAX_TAGS);
}

static void test_properties(Fixture *f, gconstpointer unused) {
  assert_shares(mw_count_properties(f->sheets), "music:2~calm prize:1=1 tune:1=x");
  g_assert_true(mw_batch_add_property(f->batch, " last ", "", &f->error));
  g_assert_true(mw_batch_rename_property(f->batch, "music", "song", &f->error));
  assert_shares(mw_count_properties(f->sheets), "song:2~calm prize:1=1 tune:1=x last:2=");
  g_assert_true(mw_batch_rename_property(f->batch, "tune", "prize", &f->error));
  mw_batch_set_property(f->batch, "song", "mild", NULL);
  mw_batch_set_property(f->batch, "last", NULL, NULL);
  assert_shares(mw_count_properties(f->sheets), "song:2=mild prize:2~1");
  assert_steps(f, 5);
}

static void test_bad_keys(Fixture *f, gconstpointer unused) {
  assert_refused(f, mw_batch_add_property(f->batch, " ", "1", &f->error), "needs a key");
  assert_refused(f, mw_batch_add_property(f->batch, "music ", "1", &f->error), "“music” already");
  assert_refused(f, mw_batch_rename_property(f->batch, "music", "", &f->error), "needs a key");
  assert_refused(f, mw_batch_rename_property(f->batch, "music", "tune", &f->error), "“b” has");
  g_assert_true(mw_batch_rename_property(f->batch, "music", "music ", &f->error));
  assert_steps(f, 0);
  g_assert_true(mw_batch_add_property(f->batch, "prize", "2", &f->error));
  g_assert_cmpstr(mw_entry_property(mw_entry_at(f->sheets, 0), "prize"), ==, "1");
  g_assert_cmpstr(mw_entry_property(mw_entry_at(f->sheets, 1), "prize"), ==, "2");
}

static void test_shifting_limits(Fixture *f, gconstpointer unused) {
  mw_batch_shift_limits(f->batch, -5);
  g_assert_cmpint(level_in(f->document, 0)->limit.amount, ==, 1);
  mw_batch_shift_limits(f->batch, MW_MAX_LIMIT);
  g_assert_cmpint(level_in(f->document, 0)->limit.amount, ==, MW_MAX_LIMIT);
  g_assert_cmpint(level_in(f->document, 1)->limit.amount, ==, 9);
  g_ptr_array_remove_index(f->sheets, 0);
  mw_batch_shift_limits(f->batch, 2);
  g_assert_cmpint(level_in(f->document, 1)->limit.amount, ==, 11);
}

static void test_overrides(Fixture *f, gconstpointer unused) {
  MwSettingsMask chances = mw_group_mask(MW_GROUP_SPECIAL_CHANCE);
  g_autoptr(MwOverrides) before = mw_overrides_find(f->document, f->sheets);
  /* A value that a level states is an override even where it equals the default. */
  g_assert_cmphex(before->overridden, ==,
                  SETTING(rules.refill) | SETTING(rules.specials) | chances);
  g_assert_cmphex(before->mixed, ==, SETTING(rules.refill) | chances);
  g_assert_cmpuint(mw_overrides_count_levels(before, mw_group_mask(MW_GROUP_RULES)), ==, 1);
  g_assert_cmpuint(mw_overrides_count_levels(before, chances), ==, 2);

  mw_inherit_settings(f->document, f->sheets, SETTING(rules.specials) | chances);
  g_autoptr(MwOverrides) after = mw_overrides_find(f->document, f->sheets);
  g_assert_cmphex(after->overridden, ==, SETTING(rules.refill));
  g_assert_cmphex(after->mixed, ==, SETTING(rules.refill));
  assert_steps(f, 1);
}

static void test_unified_chances_still_fit(Fixture *f, gconstpointer unused) {
  mw_unify_settings(f->document, f->sheets, SETTING(special_chance.striped));
  const MwSettings *settings = &level_in(f->document, 1)->settings;
  g_assert_cmpint(settings->special_chance.striped, ==, 70);
  g_assert_cmpint(settings->special_chance.wrapped, ==, 30);
  g_assert_cmpint(settings->rules.refill, ==, MW_REFILL_RANDOM);
}

static void add(const char *name, void (*test)(Fixture *f, gconstpointer unused)) {
  g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

static void count_edit(gpointer count) {
  ++*(int *)count;
}

/* The main loop never runs, as if no pause ever came. */
static void test_ceaseless_typing_reaches_the_levels(void) {
  int n_edits = 0;
  MwPostponed typing = {count_edit, &n_edits};
  mw_postponed_request(&typing, MW_MAX_LEVELS);
  g_assert_cmpint(n_edits, ==, 0);
  typing.waiting_since -= 3 * G_TIME_SPAN_SECOND;
  mw_postponed_request(&typing, MW_MAX_LEVELS);
  g_assert_cmpint(n_edits, ==, 1);
  mw_postponed_request(&typing, MW_MAX_LEVELS);
  g_assert_cmpint(n_edits, ==, 1);
  mw_postponed_finish(&typing);
  g_assert_cmpint(n_edits, ==, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/details/mixed", test_mixed_details);
  add("/details/seed", test_seed);
  add("/details/tags", test_tags);
  add("/details/too-many-tags", test_too_many_tags);
  add("/details/properties", test_properties);
  add("/details/bad-keys", test_bad_keys);
  add("/details/shifting-limits", test_shifting_limits);
  add("/details/overrides", test_overrides);
  add("/details/unified-chances-still-fit", test_unified_chances_still_fit);
  g_test_add_func("/details/ceaseless-typing", test_ceaseless_typing_reaches_the_levels);
  return run_with_user_folder();
}

#include "pack/fixtures.h"

#include "pack/pack-file.h"
#include "pack/things/recipes.h"
#include "support/removing.h"

#include <glib/gstdio.h>

static char *scratch_folder;

static void remove_scratch_folder(gpointer unused) {
  remove_tree(scratch_folder);
  g_clear_pointer(&scratch_folder, g_free);
}

/* G_TEST_OPTION_ISOLATE_DIRS would give a folder too, but it leaks, which fails a sanitized run. */
GFile *scratch(const char *name) {
  if (!scratch_folder) {
    scratch_folder = g_dir_make_tmp("matchwright-XXXXXX", NULL);
    g_test_queue_destroy(remove_scratch_folder, NULL);
  }
  GFile *file = g_file_new_build_filename(scratch_folder, name, NULL);
  g_test_queue_unref(file);
  g_autoptr(GFile) parent = g_file_get_parent(file);
  g_assert_no_errno(g_mkdir_with_parents(g_file_peek_path(parent), 0700));
  return file;
}

GFile *sample(const char *path) {
  const char *samples = g_getenv("MW_SAMPLE_LEVELS");
  GFile *file = samples ? g_file_new_build_filename(samples, path, NULL) : NULL;
  if (file)
    g_test_queue_unref(file);
  if (file && g_file_query_exists(file, NULL))
    return file;
  g_test_skip("The sample levels are absent");
  return NULL;
}

GFile *write_bytes(const char *name, const char *bytes, gssize length) {
  GFile *file = scratch(name);
  g_assert_true(g_file_set_contents(g_file_peek_path(file), bytes, length, NULL));
  return file;
}

char *with_quotes(const char *json) {
  return g_strdelimit(g_strdup(json), "'", '"');
}

GFile *write_json(const char *name, const char *json) {
  g_autofree char *text = with_quotes(json);
  return write_bytes(name, text, -1);
}

char *read_text(GFile *file) {
  char *text = NULL;
  g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
  return text;
}

MwLoaded *load_file(GFile *file) {
  g_autoptr(GError) error = NULL;
  MwLoaded *loaded = mw_load(file, &error);
  g_assert_no_error(error);
  return loaded;
}

MwLoaded *load_json(const char *json) {
  return load_file(write_json("test.mwpack", json));
}

MwPack *pack_from_json(const char *json) {
  g_autoptr(MwLoaded) loaded = load_json(json);
  return g_steal_pointer(&loaded->pack);
}

const MwLevel *loaded_level(const MwLoaded *loaded) {
  return &mw_pack_entry(loaded->pack, 0)->level;
}

gboolean tells_difference(const MwLoaded *loaded, const char *part) {
  const MwOrigin *origin = loaded->origins->pdata[0];
  for (guint i = 0; i < origin->differences->len; i++)
    if (strstr(origin->differences->pdata[i], part))
      return TRUE;
  return FALSE;
}

void save_pack(const MwPack *pack, GFile *file) {
  g_autoptr(GError) error = NULL;
  mw_save(pack, file, &error);
  g_assert_no_error(error);
}

char *pack_text(const MwPack *pack) {
  g_autoptr(GBytes) bytes = mw_pack_print(pack);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

char *saved_text(const char *json) {
  GFile *file = scratch("saved.mwpack");
  g_autoptr(MwPack) pack = pack_from_json(json);
  save_pack(pack, file);
  char *text = read_text(file);
  g_autoptr(MwLoaded) reopened = load_file(file);
  g_autofree char *again = pack_text(reopened->pack);
  g_assert_cmpstr(again, ==, text);
  assert_same_levels(pack, reopened->pack);
  return text;
}

GPtrArray *export_as(const MwPack *pack, MwExportOptions options) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MwExported) exported = mw_export(pack, scratch("out"), &options, NULL, &error);
  g_assert_no_error(error);
  return g_ptr_array_ref(exported->files);
}

GPtrArray *export_pack(const MwPack *pack, const char *only_id) {
  const MwEntry *only = only_id ? mw_pack_find(pack, only_id) : NULL;
  return export_as(pack, (MwExportOptions){&mw_format_portable_json, only});
}

GPtrArray *export_json(const char *json) {
  g_autoptr(MwPack) pack = pack_from_json(json);
  return export_pack(pack, NULL);
}

int undo_all(MwDocument *document) {
  int steps = 0;
  for (; mw_document_can_undo(document); steps++)
    mw_document_undo(document);
  return steps;
}

MwSheet *sheet_at(MwDocument *document, guint position) {
  g_autoptr(MwSheet) sheet = g_list_model_get_item(G_LIST_MODEL(document), position);
  return sheet;
}

const MwLevel *level_in(MwDocument *document, guint position) {
  return &mw_sheet_get_entry(sheet_at(document, position))->level;
}

MwSheet *duplicate_level(MwDocument *document, MwSheet *sheet) {
  g_autoptr(GPtrArray) sheets = mw_sheets_new(sheet);
  g_autoptr(GPtrArray) copies = mw_document_duplicate(document, sheets);
  return copies->pdata[0];
}

MwSheet *append_pack(MwDocument *document, const MwPack *other, GPtrArray *notes, GError **error) {
  g_autoptr(GPtrArray) added = mw_document_insert_pack(document, G_MAXUINT, other, notes, error);
  return added && added->len > 0 ? added->pdata[0] : NULL;
}

void move_level(MwDocument *document, MwSheet *sheet, guint position) {
  g_autoptr(GPtrArray) sheets = mw_sheets_new(sheet);
  mw_document_move(document, sheets, position);
}

void delete_level(MwDocument *document, MwSheet *sheet) {
  g_autoptr(GPtrArray) sheets = mw_sheets_new(sheet);
  mw_document_delete(document, sheets);
}

void assert_text(MwDocument *document, const char *expected) {
  g_autofree char *text = pack_text(mw_document_get_pack(document));
  g_assert_cmpstr(text, ==, expected);
}

void assert_contains(const char *text, const char *part) {
  g_autofree char *quoted = with_quotes(part);
  if (!strstr(text, quoted))
    g_error("Expected to find\n%s\nin\n%s", quoted, text);
}

void assert_file_refused(GFile *file, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_load(file, &error));
  assert_contains(error->message, cause);
  assert_contains(error->message, g_file_peek_path(file));
}

void assert_all_refused(const Refusal *refusals, gsize count) {
  for (gsize i = 0; i < count; i++) {
    g_test_message("%s", refusals[i].cause);
    assert_file_refused(write_json("bad.json", refusals[i].json), refusals[i].cause);
  }
}

MwRecipe recipe_like(MwThing like, const char *name, const char *token) {
  MwRecipe recipe = mw_things_recipe(&mw_built_ins, like);
  recipe.name = name;
  recipe.token = token;
  return recipe;
}

/* Every name has the same letters, which makes the most work for the tokens. */
const MwThings *full_table(void) {
  const MwThings *things = &mw_built_ins;
  while (things->count < MW_MAX_THINGS) {
    g_autofree char *name = g_strdup_printf("C %d", things->count);
    MwToken token = mw_suggest_token(things, MW_NOTHING, name);
    MwRecipe recipe = recipe_like(MW_CRATE, name, token.text);
    g_assert_true(mw_check_recipe(things, MW_NOTHING, &recipe, NULL));
    things = mw_things_with(things, &recipe);
  }
  return things;
}

void assert_same_levels(const MwPack *a, const MwPack *b) {
  g_assert_true(a->things == b->things);
  g_assert_cmpuint(a->entries->len, ==, b->entries->len);
  for (guint i = 0; i < a->entries->len; i++) {
    const MwEntry *one = mw_pack_entry(a, i);
    const MwEntry *other = mw_pack_entry(b, i);
    g_assert_cmpstr(one->id, ==, other->id);
    g_assert_cmpstr(one->name, ==, other->name);
    g_assert_cmpstr(one->notes, ==, other->notes);
    g_assert_true(mw_level_equal(&one->level, &other->level));
    g_assert_cmpint(one->status, ==, other->status);
    g_assert_cmpstrv(one->tags, other->tags);
    g_assert_true(mw_tutorial_equal(&one->tutorial, &other->tutorial));
    g_assert_true(!one->properties == !other->properties);
    g_assert_true(!one->properties || json_object_equal(one->properties, other->properties));
  }
}

/* When the vectors and the art come and go, and what an import makes of them. */

#include "export/reading.h"
#include "pack/folder.h"

#define AB PACK("'name': 'P', 'levels': [{'id': 'a', 'cells': ['.']}, {'id': 'b', 'cells': ['.']}]")
#define ART " sprites.atlas.json sprites.atlas.png"

static const MwExportOptions plain = {&mw_format_portable_json};

/* The index must list the same files. */
static void assert_export_leaves(const MwPack *pack, MwExportOptions options, const char *names) {
  g_ptr_array_unref(export_as(pack, options));
  g_autoptr(GPtrArray) files = mw_folder_list(scratch("out"), NULL);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_file_get_basename(files->pdata[i]);
    g_string_append_printf(found, "%s ", name);
  }
  g_assert_cmpstr(g_strchomp(found->str), ==, names);
  g_assert_cmpuint(length_of(read_exported("index.json"), "files"), ==, files->len - 1);
}

static void test_come_and_go(void) {
  g_autoptr(MwPack) pack = pack_from_json(AB);
  MwExportOptions one = {&mw_format_portable_json, mw_pack_entry(pack, 0), .vectors = TRUE};
  assert_export_leaves(pack, one, "a.json a.vectors.json index.json");
  assert_export_leaves(pack, with_everything,
                       "a.json a.vectors.json b.json b.vectors.json index.json" ART);
  assert_export_leaves(pack, one, "a.json a.vectors.json b.json b.vectors.json index.json" ART);
  one.vectors = FALSE;
  assert_export_leaves(pack, one, "a.json b.json b.vectors.json index.json" ART);
  assert_export_leaves(pack, plain, "a.json b.json index.json");
  one.art = TRUE;
  assert_export_leaves(pack, one, "a.json b.json index.json" ART);
}

static void test_other_formats_refuse(void) {
  g_autoptr(MwPack) pack = pack_from_json(AB);
  MwFormat other = mw_format_portable_json;
  other.name = "other";
  for (int vectors = FALSE; vectors <= TRUE; vectors++) {
    g_autoptr(GError) error = NULL;
    MwExportOptions options = {&other, .vectors = vectors, .art = !vectors};
    g_assert_null(mw_export(pack, scratch("out"), &options, NULL, &error));
    g_assert_error(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE);
    assert_contains(error->message, vectors ? "Vectors go only with" : "The art goes only with");
    assert_contains(error->message, "“other”");
    g_assert_false(mw_is_folder(scratch("out")));
  }
}

static void assert_imports_quietly(const MwPack *pack, GFile *const *sources, guint n_sources) {
  g_autoptr(MwLoaded) loaded = mw_import(sources, n_sources, NULL, NULL);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  assert_same_levels(pack, loaded->pack);
}

static void assert_says_what_it_is(GFile *file, const char *what) {
  assert_file_refused(file, what);
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_import(&file, 1, NULL, &error));
  assert_contains(error->message, what);
}

static void test_importing(void) {
  g_autoptr(MwPack) pack = pack_from_json(AB);
  g_autoptr(GPtrArray) files = export_as(pack, with_everything);
  assert_says_what_it_is(scratch("out/a.vectors.json"), "an export’s test vectors");
  assert_says_what_it_is(scratch("out/sprites.atlas.json"), "an export’s sprite sheet");

  GFile *folder = scratch("out");
  GFile *every_json[] = {scratch("out/a.json"),     scratch("out/a.vectors.json"),
                         scratch("out/b.json"),     scratch("out/b.vectors.json"),
                         scratch("out/index.json"), scratch("out/sprites.atlas.json")};
  assert_imports_quietly(pack, every_json, G_N_ELEMENTS(every_json));
  g_assert_true(g_file_delete(scratch("out/index.json"), NULL, NULL));
  assert_imports_quietly(pack, &folder, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/companions/come-and-go", test_come_and_go);
  g_test_add_func("/companions/other-formats-refuse", test_other_formats_refuse);
  g_test_add_func("/companions/importing", test_importing);
  return g_test_run();
}

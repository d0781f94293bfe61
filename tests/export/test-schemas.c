/* A real validator passes what Matchwright writes, and fails what is wrong. */

#include "export/art.h"
#include "export/reading.h"
#include "pack/random-packs.h"

/* The system's own comes first, since that is where a distribution installs jsonschema. */
static const char *find_python(void) {
  static const char *const pythons[] = {"/usr/bin/python3", "python3"};
  for (gsize i = 0; i < G_N_ELEMENTS(pythons); i++) {
    const char *argv[] = {pythons[i], "-c", "import jsonschema", NULL};
    int status = 0;
    if (g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                     NULL, NULL, NULL, NULL, &status, NULL) &&
        status == 0)
      return pythons[i];
  }
  return NULL;
}

static const char *python;

/* A line for each fault of the files (GFile). */
static char *validate(const char *schema, const GPtrArray *files) {
  g_assert_cmpuint(files->len, >, 0);
  g_autofree char *path = g_strdup_printf("data/schemas/%s.schema.json", schema);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, python,
                          g_file_peek_path(project_file("tests/export/validate.py")),
                          g_file_peek_path(project_file(path)), NULL);
  for (guint i = 0; i < files->len; i++)
    g_strv_builder_add(builder, g_file_peek_path(files->pdata[i]));
  g_auto(GStrv) argv = g_strv_builder_end(builder);
  return run_program((const char *const *)argv);
}

static void assert_valid(const char *schema, const GPtrArray *files) {
  g_autofree char *faults = validate(schema, files);
  g_assert_cmpstr(faults, ==, "");
}

static GFile *keep_as(GPtrArray *files, const char *prefix, const char *text) {
  g_autofree char *name = g_strdup_printf("%s-%u.json", prefix, files->len);
  g_ptr_array_add(files, write_bytes(name, text, -1));
  return files->pdata[files->len - 1];
}

static void test_packs(void) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_ptr_array_add(files, project_file("tests/support/sample.mwpack"));
  g_ptr_array_add(files, project_file("docs/legend.mwpack"));
  g_ptr_array_add(files, write_json("mechanics.json", MECHANICS));
  g_ptr_array_add(files, write_json("short.json", PACK("'$schema': 'x', 'defaults': {"
                                                       "'specialChance': 0}, 'levels': []")));
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  for (int round = 0; round < 60; round++) {
    g_autoptr(MwPack) pack = random_pack(rand);
    save_pack(pack, keep_as(files, "random", ""));
  }
  assert_valid("pack", files);
}

enum { LEVELS, INDEXES, VECTORS, ATLASES, N_KINDS };

static const char *const kinds[N_KINDS] = {"level", "index", "vectors", "atlas"};

/* Copies each file to the list of its kind, since the next export replaces it. */
static void gather_export(const MwPack *pack, gboolean with_art, GPtrArray *const lists[N_KINDS]) {
  g_autoptr(GPtrArray) files = export_as(
      pack, (MwExportOptions){&mw_format_portable_json, .vectors = TRUE, .art = with_art});
  for (guint i = 0; i < files->len; i++) {
    if (g_str_has_suffix(g_file_peek_path(files->pdata[i]), MW_ART_IMAGE_NAME))
      continue;
    const char *format = text_of(read_object(files->pdata[i]), "format");
    g_autofree char *text = read_text(files->pdata[i]);
    for (int kind = 0; kind < N_KINDS; kind++)
      if (g_str_has_suffix(format, kinds[kind]))
        keep_as(lists[kind], kinds[kind], text);
  }
}

static void test_exports(void) {
  GPtrArray *lists[N_KINDS];
  for (int kind = 0; kind < N_KINDS; kind++)
    lists[kind] = g_ptr_array_new();
  g_autoptr(MwPack) sample = project_pack("tests/support/sample.mwpack");
  g_autoptr(MwPack) legend = project_pack("docs/legend.mwpack");
  gather_export(sample, TRUE, lists);
  gather_export(legend, FALSE, lists);
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  for (int round = 0; round < 6; round++) {
    g_autoptr(MwPack) pack = random_pack(rand);
    gather_export(pack, FALSE, lists);
    if (round == 0)
      g_ptr_array_add(lists[ATLASES], write_atlas(pack));
  }
  for (int kind = 0; kind < N_KINDS; kind++) {
    assert_valid(kinds[kind], lists[kind]);
    g_ptr_array_unref(lists[kind]);
  }
}

typedef struct {
  const char *good, *bad; /* text of the file, and what replaces it */
  const char *place;      /* where the validator must find a fault */
} Mistake;

/* The mistakes end with an empty one. */
static void assert_catches(const char *schema, GFile *valid, const Mistake *mistakes) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_autofree char *original = read_text(valid);
  for (const Mistake *mistake = mistakes; mistake->good; mistake++) {
    g_autoptr(GString) text = g_string_new(original);
    g_autofree char *good = with_quotes(mistake->good), *bad = with_quotes(mistake->bad);
    g_assert_cmpuint(g_string_replace(text, good, bad, 1), ==, 1);
    keep_as(files, "bad", text->str);
  }
  keep_as(files, "good", original);
  g_autofree char *faults = validate(schema, files);
  g_assert_null(strstr(faults, "good-"));
  for (int i = 0; mistakes[i].good; i++) {
    g_autofree char *line = g_strdup_printf("bad-%d.json#/%s: ", i, mistakes[i].place);
    assert_contains(faults, line);
  }
}

static void test_bad_packs(void) {
  static const Mistake mistakes[] = {
      {"'version': 1", "'version': 2", "version"},
      {"'id': 'z'", "'id': 'index'", "levels/0/id"},
      {"'id': 'z'", "'id': '../z'", "levels/0/id"},
      {"'id': 'z'", "'colours': {}", "levels/0"},
      {"'id': 'z'", "'colors': {'red': 1001}", "levels/0/colors/red"},
      {"'id': 'z'", "'specialChance': 5", "levels/0/specialChance"},
      {"'id': 'z'", "'rules': {'refill': 'wild'}", "levels/0/rules/refill"},
      {"'id': 'z'", "'boosters': {'fish': 100}", "levels/0/boosters/fish"},
      {"'id': 'z'", "'limit': {'kind': 'moves'}", "levels/0/limit"},
      {"'id': 'z'", "'stars': [1, 2]", "levels/0/stars"},
      {"'id': 'z'", "'properties': {'a': 1}", "levels/0/properties/a"},
      {"'cells': ['Mo']", "'name': ''", "levels/1"},
      {"CF K2 K2", "CF K2 F6", "levels/0/cells/0"},
      {"CF K2 K2", "rg K2 K2", "levels/0/cells/0"},
      {"CF K2 K2", ". . . . . . . . . . . . . . . . .", "levels/0/cells/0"},
      {"'exits': ['1,0']", "'exits': ['16,0']", "levels/0/exits/0"},
      {"'things': ['N']", "'things': ['#']", "levels/0/spawners/0/things/0"},
      {"'what': 'cake'", "'what': 'red'", "levels/0/goals/0"},
      {"'like': 'ingredient'", "'like': 'fish'", "things/1/like"},
      {"'emblem': 'key'", "'emblem': 'lock'", "things/1/emblem"},
      {"#00aa00", "green", "things/0/tint"},
      {NULL},
  };
  assert_catches("pack", write_json("pack.json", MECHANICS), mistakes);
}

static void test_bad_exports(void) {
  g_autoptr(MwPack) pack = pack_from_json(MECHANICS);
  g_ptr_array_unref(export_as(pack, (MwExportOptions){&mw_format_portable_json, .vectors = TRUE}));
  assert_catches("level", scratch("out/z.json"),
                 (Mistake[]){{"'notes': '',", "", ""},
                             {"'notes': ''", "'notes': null", "notes"},
                             {"'seed': -1", "'seed': 2147483648", "seed"},
                             {"'weight': 100", "'weight': 0.5", "colors/0/weight"},
                             {"'flow': 'down'", "'flow': 'in'", "cells/0/flow"},
                             {"'cells': [ 1, 2 ]", "'cells': [ [1], 2 ]", "spawners/0/cells/0"},
                             {NULL}});
  assert_catches("index", scratch("out/index.json"),
                 (Mistake[]){{"matchwright-index", "matchwright-level", "format"},
                             {"'z.json'", "'../z.json'", "levels/0/file"},
                             {"'sha256': '", "'sha256': '0", "files/0/sha256"},
                             {NULL}});
  assert_catches("vectors", scratch("out/z.vectors.json"),
                 (Mistake[]){{"'score': '0'", "'score': 0", "games/0/opening/score"},
                             {"'outputs': [ '", "'outputs': [ '-", "streams/0/outputs/0"},
                             {NULL}});
  assert_catches("atlas", write_atlas(pack),
                 (Mistake[]){{"'kind': 'tile'", "'kind': 'roof'", "sprites/0/kind"},
                             {"'x': ", "'x': -", "sprites/0/x"},
                             {NULL}});
}

static void skip(void) {
  g_test_skip("Python's jsonschema is not installed");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  python = find_python();
  g_test_add_func("/schemas/packs", python ? test_packs : skip);
  g_test_add_func("/schemas/exports", python ? test_exports : skip);
  g_test_add_func("/schemas/bad-packs", python ? test_bad_packs : skip);
  g_test_add_func("/schemas/bad-exports", python ? test_bad_exports : skip);
  return g_test_run();
}

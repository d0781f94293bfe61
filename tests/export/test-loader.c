/* The JavaScript of docs/export.md, exactly as it stands there, on what matchwright-cli exports. */

#include "export/reading.h"

/* Each block of code begins with a comment that names its file. */
static void write_scripts(void) {
  g_autofree char *page = read_text(project_file("docs/export.md"));
  g_autoptr(GRegex) block =
      g_regex_new("^```js\n(// (\\S+)\n.*?)^```$", G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(block, page, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *code = g_match_info_fetch(match, 1), *name = g_match_info_fetch(match, 2);
    write_bytes(name, code, -1);
  }
}

static void export_with_cli(GFile *pack) {
  g_free(run_program((const char *[]){g_getenv("MW_CLI"), "export", g_file_peek_path(pack), "-o",
                                      "out", "--vectors", "--art", NULL}));
  write_scripts();
}

static char *run_example(void) {
  return run_program((const char *[]){"node", "example.mjs", "out", NULL});
}

static void test_sample_pack(void) {
  export_with_cli(project_file("tests/support/sample.mwpack"));
  g_autofree char *output = run_example();
  g_auto(GStrv) lines = g_strsplit(g_strchomp(output), "\n", -1);
  g_autoptr(MwPack) pack = project_pack("tests/support/sample.mwpack");
  g_assert_cmpuint(g_strv_length(lines), ==, pack->entries->len);
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    g_autofree char *start = g_strdup_printf("%s: %d x %d, ", entry->name, entry->level.layout.rows,
                                             entry->level.layout.cols);
    g_assert_true(g_str_has_prefix(lines[i], start));
    g_assert_true(g_str_has_suffix(lines[i], "the generator agrees"));
  }
}

static void spoil(const char *name, const char *good, const char *bad) {
  g_autofree char *original = read_text(scratch(name));
  g_autoptr(GString) text = g_string_new(original);
  g_assert_cmpuint(g_string_replace(text, good, bad, 1), ==, 1);
  write_bytes(name, text->str, -1);
}

static void assert_example_prints(const char *part) {
  g_autofree char *output = run_example();
  assert_contains(output, part);
}

static void test_sprites_and_mistakes(void) {
  export_with_cli(write_json(
      "pack.json", PACK("'things': [{'name': 'Ice/2', 'token': 'Z', 'like': 'lock'}], 'levels': [{"
                        "'id': 'a', 'name': '<b>', 'cells': ['r!3 # K2 K2', '_ = K2 K2'],"
                        "'jelly': ['2 . . .', '. . . .'], 'covers': ['Z . . .', '. . . .']}]")));
  /* 7 tiles, jelly, a countdown, its cover, the gap and one cake. */
  assert_example_prints("<b>: 2 x 4, 12 sprites, the generator agrees\n");
  spoil("out/a.vectors.json", "\"outputs\": [ \"", "\"outputs\": [ \"1");
  assert_example_prints("the generator differs");

  spoil("out/a.json", "\"rulesVersion\": 1", "\"rulesVersion\": 2");
  g_autofree char *refusal = run_program(
      (const char *[]){"node", "-e", "import('./example.mjs').catch(e => console.log(e.message))",
                       "-", "out", NULL});
  assert_contains(refusal, "a.json is not version 1 of matchwright-level");
}

static void skip(void) {
  g_test_skip("Node.js is not installed");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree char *node = g_find_program_in_path("node");
  g_test_add_func("/loader/sample-pack", node ? test_sample_pack : skip);
  g_test_add_func("/loader/sprites-and-mistakes", node ? test_sprites_and_mistakes : skip);
  return g_test_run();
}

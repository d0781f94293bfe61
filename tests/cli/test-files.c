/* The commands that write files: import, export and render. */
#include "cli/harness.h"

#include <string.h>

static void assert_file(const char *name, const char *pattern) {
  g_autofree char *text = read_file(name);
  assert_matches(text, pattern);
}

static void test_import(void) {
  write_file("One.json", COOKIE_LEVEL);
  write_file("Two.json", COOKIE_LEVEL);
  g_autoptr(JsonNode) root = run_json(0, "import One.json Two.json -o a.mwpack");
  assert_json(root, "levels.1.id", "'two'");
  assert_matches(json_node_get_string(json_at(root, "levels.1.source")), "*Two.json");
  g_assert_nonnull(json_node_get_string(json_at(root, "levels.1.differences.0")));
  assert_file("a.mwpack", "*\"one\"*\"two\"*");

  g_auto(Output) output = run_cli(0, "import . -o b.mwpack --from cookie-crunch --level two");
  assert_matches(output.out,
                 "What differs from the source game:\n  *\nImported 1 level into b.mwpack\n*");
  g_autofree char *pack = read_file("b.mwpack");
  g_assert_null(strstr(pack, "\"one\""));
}

static void test_numbered_files_are_put_in_order(void) {
  static const char *const names[] = {"z.json", "L10.json", "L2.json", "a.json"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    write_file(names[i], COOKIE_LEVEL);
  g_auto(Output) output = run_cli(0, "import z.json L10.json L2.json a.json -o a.mwpack");
  assert_file("a.mwpack", "*\"z\"*\"l2\"*\"l10\"*\"a\"*");
}

static void test_import_into_a_pack(void) {
  write_file("One.json", COOKIE_LEVEL);
  write_pack("a.mwpack", "{'id': 'one', 'cells': ['F5']}");
  g_autoptr(JsonNode) root = run_json(0, "import One.json -o a.mwpack --append");
  assert_json(root, "levels.0.id", "'one-2'");
  assert_file("a.mwpack", "*\"one\"*F5*\"one-2\"*");
  assert_refused("import One.json -o absent.mwpack --append", "*absent.mwpack*cannot be read*");
  assert_refused("import a.mwpack -o One.json --append", "*One.json*not in the format*");
}

static void test_export_warns_beforehand(void) {
  write_pack("a.mwpack", "{'id': 'fine', " OPEN_CELLS "}, {'id': 'stuck', 'cells': ['. .']}");
  g_autoptr(JsonNode) strict = run_json(1, "export a.mwpack -o out --strict");
  assert_json(strict, "files", "[]");
  assert_json(strict, "problems.0.levels", "['stuck']");
  g_autoptr(JsonNode) dry = run_json(0, "export a.mwpack -o out --dry-run");
  assert_matches(json_node_get_string(json_at(dry, "files.2")), "*/out/index.json");
  g_autofree char *folder = path_of("out");
  g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
  g_auto(Output) output = run_cli(0, "export a.mwpack -o out");
  assert_matches(output.err, "*warning: Impossible to win: *(1 level: stuck)\n");
  g_auto(Output) one = run_cli(0, "export a.mwpack -o out --strict --level fine");
  g_assert_cmpstr(one.err, ==, "");
}

static void test_what_all_levels_lose_comes_last(void) {
  write_pack("a.mwpack", "{'id': 'bare', " OPEN_CELLS "}, {'id': 'icy', 'cells': ['F1']}");
  g_autoptr(JsonNode) root = run_json(0, "export a.mwpack -o out --to cookie-crunch --dry-run");
  assert_matches(json_node_get_string(json_at(root, "losses.0.message")), "“Frosting” becomes*");
}

static void test_an_empty_folder_gets_a_hint(void) {
  assert_refused("import . -o a.mwpack", "*no level to import. Subfolders are not searched.*");
}

static void test_no_command_overwrites_its_source(void) {
  write_file("one.json", COOKIE_LEVEL);
  g_autofree char *path = path_of("link.mwpack");
  g_autoptr(GFile) link = g_file_new_for_path(path);
  g_assert_true(g_file_make_symbolic_link(link, "one.json", NULL, NULL));
  assert_refused("import one.json -o ./one.json", "*one of the imported files*");
  assert_refused("import one.json -o link.mwpack", "*one of the imported files*");
  assert_refused("export one.json -o .", "*one.json: This file is in the way*--replace*");
  assert_file("one.json", COOKIE_LEVEL);
  write_file("broken.json", "{");
  g_auto(Output) skipping = run_cli(2, "import one.json broken.json -o broken.json");
  assert_file("broken.json", "{");
  g_auto(Output) exported = run_cli(0, "export one.json -o out");
  assert_refused("import out -o out/index.json", "*one of the imported files*");
}

static void test_export(void) {
  write_pack("a.mwpack", "{'id': 'a', 'cells': ['.']}, {'id': 'b', 'cells': ['.']}");
  g_autoptr(JsonNode) root = run_json(0, "export a.mwpack -o all");
  assert_matches(json_node_get_string(json_at(root, "files.0")), "*/all/a.json");
  assert_file("all/index.json", "*a.json*b.json*");
  g_auto(Output) output = run_cli(0, "export a.mwpack -o one --level b --to json");
  g_assert_cmpstr(output.out, ==, "Exported 1 level to one\n");
  assert_file("one/b.json", "*matchwright-level*");
}

static void test_export_says_what_it_removes(void) {
  write_pack("a.mwpack", "{'id': 'a', 'cells': ['.']}, {'id': 'b', 'cells': ['.']}");
  g_auto(Output) first = run_cli(0, "export a.mwpack -o out");
  write_pack("a.mwpack", "{'id': 'a', 'cells': ['.']}");
  g_auto(Output) dry = run_cli(0, "export a.mwpack -o out --dry-run");
  assert_matches(dry.out, "Would write: */a.json\n*Would remove: */b.json\n*nothing was changed\n");
  g_auto(Output) real = run_cli(0, "export a.mwpack -o out");
  assert_matches(real.out, "Stale, and so removed: */b.json\nExported 1 level to out\n");
  write_file("out/a.json", "{}");
  write_pack("a.mwpack", "{'id': 'c', 'cells': ['.']}");
  g_autoptr(JsonNode) root = run_json(0, "export a.mwpack -o out");
  assert_matches(json_node_get_string(json_at(root, "warnings.0")), "*a.json*not deleted.");
}

static void test_import_replaces_only_a_pack(void) {
  write_file("1.json", COOKIE_LEVEL);
  write_file("2.json", COOKIE_LEVEL);
  write_file("3.json", "{");
  assert_refused("import -o 1.json 2.json", "*1.json: This file is not a pack*");
  assert_file("1.json", COOKIE_LEVEL);
  write_pack("pack.json", "{'cells': ['.']}");
  g_auto(Output) output = run_cli(0, "import -o pack.json 1.json 2.json 3.json");
  assert_matches(output.out, "*\nImported 2 levels into pack.json\nSkipped 1 file*");
}

static void test_render(void) {
  write_pack("a.mwpack", "{'cells': ['r g- @']}");
  g_autoptr(JsonNode) root = run_json(0, "render a.mwpack -o a.png --cell-size 8 --dark");
  assert_matches(json_node_get_string(json_at(root, "files.0")), "*/a.png");
  g_autofree char *png = read_file("a.png");
  g_assert_true(g_str_has_prefix(png, "\x89PNG"));
  g_auto(Output) svg = run_cli(0, "render a.mwpack -o a.svg");
  assert_matches(svg.out, "Wrote a.svg\n");
  assert_file("a.svg", "*<svg*");
  g_auto(Output) printed = run_cli(0, "render a.mwpack -o a.pdf");
  g_autofree char *pdf = read_file("a.pdf");
  g_assert_true(g_str_has_prefix(pdf, "%PDF"));
}

static void test_a_theme_goes_along(void) {
  write_file("a.mwpack", "{\"format\": \"matchwright-pack\", \"version\": 1, \"theme\": \"t.json\","
                         "\"levels\": [{\"id\": \"a\", \"cells\": [\"r g b\"]}]}");
  g_auto(Output) missing = run_cli(0, "render a.mwpack -o plain.png");
  assert_matches(missing.err, "*/t.json: *No such file*");
  write_file("t.json", "{\"format\": \"matchwright-atlas\", \"version\": 1, \"cellSize\": 8,"
                       "\"image\": \"plain.png\", \"sprites\": [{\"kind\": \"tile\","
                       "\"x\": 0, \"y\": 0, \"width\": 8, \"height\": 8}]}");
  g_auto(Output) drawn = run_cli(0, "render a.mwpack -o a.svg");
  assert_file("a.svg", "*<image *width=\"8\" height=\"8\"*");
  g_auto(Output) exported = run_cli(0, "export a.mwpack --art -o out");
  assert_file("out/sprites.atlas.json", "*\"cellSize\": 8,*");
  g_auto(Output) imported = run_cli(0, "import a.mwpack --level a -o out/b.mwpack");
  assert_file("out/b.mwpack", "*\"theme\": \"../t.json\"*");
}

static void test_strict_fails_on_a_broken_theme(void) {
  write_file("a.mwpack",
             "{\"format\": \"matchwright-pack\", \"version\": 1, \"theme\": \"t.json\","
             "\"levels\": [{\"cells\": [\"r r g r\"], \"rules\": {\"refill\": \"none\"}}]}");
  g_auto(Output) lenient = run_cli(0, "check a.mwpack");
  assert_matches(lenient.err, "*/t.json: *No such file*");
  g_autoptr(JsonNode) checked = run_json(1, "check a.mwpack --strict");
  assert_matches(json_node_get_string(json_at(checked, "themeProblems.0")), "*/t.json: *");
  g_autoptr(JsonNode) refused = run_json(1, "export a.mwpack --art --strict -o out");
  assert_matches(json_node_get_string(json_at(refused, "warnings.0")), "*/t.json: *");
  g_auto(Output) artless = run_cli(0, "export a.mwpack --strict -o out");
  write_file("t.json", "{\"format\": \"matchwright-atlas\", \"version\": 1}");
  g_auto(Output) mended = run_cli(0, "check a.mwpack --strict");
}

static void test_refusals(void) {
  write_pack("a.mwpack", "{'cells': ['.']}");
  assert_refused("export a.mwpack", "*-o is missing*");
  assert_refused("export a.mwpack -o out --to xml", "*xml*");
  assert_refused("export a.mwpack -o a.mwpack", "*a.mwpack*folder*");
  assert_refused("import a.mwpack -o b.mwpack --from xml", "*xml*");
  assert_refused("render a.mwpack -o a.gif", "*.png, .svg or .pdf\n");
  assert_refused("render a.mwpack -o a.png --cell-size 1", "*--cell-size*");
  assert_refused("render a.mwpack -o absent/a.png", "*absent/a.png*");
}

static void test_a_hostile_name_stays_text(void) {
  write_pack("a.mwpack", "{'name': '../%s%n <b>\\u001b[2J', 'cells': ['.']}");
  g_auto(Output) checked = run_cli(1, "check a.mwpack");
  g_assert_null(strchr(checked.out, '\033'));
  g_autoptr(JsonNode) root = run_json(0, "export a.mwpack -o out");
  const char *path = json_node_get_string(json_at(root, "files.0"));
  g_autofree char *folder = g_path_get_dirname(path);
  assert_matches(folder, "*/out");
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *exported = g_build_filename("out", name, NULL);
  assert_file(exported, "*\"../%s%n <b>\\u001b[2J\"*");
}

static void test_a_hostile_file_name_stays_text(void) {
  write_pack("a.mwpack", "{'cells': ['.']}");
  g_auto(Output) text = run_cli(0, "export a.mwpack -o '%s'", "%n\033\037\377");
  g_auto(Output) json = run_cli(0, "export a.mwpack --json -o '%s'", "%n\033\037\377");
  assert_matches(text.out, "* to %n  �\n");
  assert_matches(json.out, "*/%n\\u001b\\u001f�/index.json*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/files/import", test_import);
  add_cli_test("/files/numbered-files", test_numbered_files_are_put_in_order);
  add_cli_test("/files/import-into-a-pack", test_import_into_a_pack);
  add_cli_test("/files/export-warns-beforehand", test_export_warns_beforehand);
  add_cli_test("/files/what-all-levels-lose-comes-last", test_what_all_levels_lose_comes_last);
  add_cli_test("/files/an-empty-folder-gets-a-hint", test_an_empty_folder_gets_a_hint);
  add_cli_test("/files/no-command-overwrites-its-source", test_no_command_overwrites_its_source);
  add_cli_test("/files/export", test_export);
  add_cli_test("/files/export-says-what-it-removes", test_export_says_what_it_removes);
  add_cli_test("/files/import-replaces-only-a-pack", test_import_replaces_only_a_pack);
  add_cli_test("/files/render", test_render);
  add_cli_test("/files/a-theme-goes-along", test_a_theme_goes_along);
  add_cli_test("/files/strict-fails-on-a-broken-theme", test_strict_fails_on_a_broken_theme);
  add_cli_test("/files/refusals", test_refusals);
  add_cli_test("/files/a-hostile-name-stays-text", test_a_hostile_name_stays_text);
  add_cli_test("/files/a-hostile-file-name-stays-text", test_a_hostile_file_name_stays_text);
  return g_test_run();
}

/* What a file may look like before any format sees it: encodings, JSON syntax and limits. */

#include "pack/fixtures.h"
#include "pack/formats/format.h"
#include "pack/json/guard.h"

#include <locale.h>

#define CLEAN                                                                                          \
  PACK("'name': 'Café 🍬', 'levels': [{'id': 'a', 'cells': ['r g', '. #'], 'colors': {'red': 20}, " \
       "'rules': {'diagonal': false}, 'goals': [{'kind': 'collect', 'what': 'red', 'amount': "         \
       "20}]}]")

static void assert_reads_as_clean(GFile *file) {
  g_autoptr(MwPack) clean = pack_from_json(CLEAN);
  g_autoptr(MwLoaded) loaded = load_file(file);
  g_autofree char *expected = pack_text(clean);
  g_autofree char *actual = pack_text(loaded->pack);
  g_assert_cmpstr(actual, ==, expected);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
}

static void test_encodings(void) {
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
  static const char *const texts[] = {CLEAN, "\xef\xbb\xbf" CLEAN};
  for (gsize e = 0; e < G_N_ELEMENTS(encodings); e++) {
    for (gsize t = 0; t < G_N_ELEMENTS(texts); t++) {
      g_autofree char *text = with_quotes(texts[t]);
      gsize size = 0;
      g_autofree char *bytes = g_convert(text, -1, encodings[e], "UTF-8", NULL, &size, NULL);
      assert_reads_as_clean(write_bytes("encoded.txt", bytes, size));
    }
  }
}

static void test_hand_editing(void) {
  GFile *file = write_json(
      "edited.mwpack",
      "// A comment\r\n{\t'Format': ' Matchwright-Pack', 'version': '1', /* } */\r\n"
      "'name': 'Caf\\u00e9 \\ud83c\\udf6c', 'levels': [{'id': ' a ', 'cells': [' r\tg ', '.   #',],"
      "'colors': {' Red ': 2e1,}, 'rules': {'diagonal': 'False'},\r\n"
      "'goals': [{'kind': 'COLLECT', 'what': ' Red', 'amount': '20.0'}, // one\r],},],}\r\n// end");
  assert_reads_as_clean(file);
  g_autoptr(MwLoaded) loaded = load_file(file);
  g_assert_true(loaded->had_comments);
}

static void test_no_break_spaces(void) {
  g_autoptr(GString) text = g_string_new(CLEAN);
  g_string_replace(text, ", ", ",\n\u00a0 \u00a0", 0);
  g_string_replace(text, "r g", "r\u00a0 g", 0);
  g_string_replace(text, ". #", ".\u00a0#\u00a0", 0);
  assert_reads_as_clean(write_json("pasted.mwpack", text->str));
}

static void test_text_is_left_alone(void) {
  g_autoptr(MwLoaded) loaded = load_json(LEVEL("'name': ' // a, ] /* b */ '"));
  g_assert_cmpstr(mw_pack_entry(loaded->pack, 0)->name, ==, " // a, ] /* b */ ");
  g_assert_false(loaded->had_comments);
}

static void test_faults(void) {
  static const Refusal refusals[] = {
      {"", "is empty"},
      {" \r\n", "is empty"},
      {"[1, 2]", "none of the formats"},
      {"{'a': 1}", "none of the formats"},
      {"{'a': 1}\n{'a': 1}", "line 2, column 1: Nothing may follow"},
      {"{'a': 1,\r\n 'é': 2, '\\u0061': 3}", "line 2, column 10: The key “a” is given twice"},
      {"{'a': 010}", "column 7: A number cannot begin"},
      {"{'a': 1e999}", "too large"},
      {"{'a': 9223372036854775808}", "too large"},
      {"{'a': 1, 'a': 1e999, ", "ends too early"}, /* found before anything is copied */
      {"{'a': 0x10}", "not a number"},
      {"{'a': 1.}", "not a number"},
      {LEVEL("'stars': ['1.000', '2.000', '3.000']"), "“stars[0]”: This must be a whole number"},
      {"{'a': -}", "not a number"},
      {"{'a': 'x\\u0000'}", "column 9: This \\u escape"},
      {"{'a': '\\ud83c'}", "\\u escape"},
      {"{'a': '\\udf6c\\ud83c'}", "\\u escape"},
      {"{'a': '\\ud83c\\u0041'}", "\\u escape"},
      {"{'a': '\\u12'}", "\\u escape"},
      {"{'a': 'C:\\Games'}", "backslash"},
      {"{'a': 'x\n'}", "column 7: This text has no closing"},
      {"{'a': 'caf\xe9'}", "column 11: This is not Unicode"},
      {"{'a': 'caf\xc3", "column 11: The file ends within a character"},
      {"{'a': moves}", "A value belongs here"},
      {"{'a': [1,,2]}", "A value belongs here"},
      {"{,}", "A key"},
      {"{'a' 1}", "A colon"},
      {"{'a': 1 'b': 2}", "column 9: A comma or a closing “}”"},
      {"{'a': [1}", "closing “]”"},
      {"{'a': 1 /* ", "never closed"},
      {"{\n<<<<<<< HEAD\n}", "line 2, column 1: A merge has left a conflict"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
  assert_file_refused(write_bytes("zero", "{\"a\": 1}\0{", 10), "not Unicode");
  assert_file_refused(write_bytes("odd", "\xff\xfe{\0}", 5), "UTF-16");
  assert_file_refused(scratch("absent"), "cannot be read");
}

static void test_every_truncation(void) {
  g_autofree char *text = with_quotes(LEVEL("'x': [-1.5e3, true, null, '\\u00e9\\n'] /* c */"));
  for (gsize length = 1; length < strlen(text); length++)
    assert_file_refused(write_bytes("cut", text, length), "line 1, column ");
}

/* Finds each value, nested ones too, and puts one of every type in its place. */
static void assert_survives_wrong_types(const char *text) {
  static const char *const values[] = {"null", "-1", "1e30", "\"\"", "true", "[]", "[{}]", "{}"};
  g_autoptr(GRegex) value = g_regex_new(
      "(?=[:,\\[]\\s*((?:\"[^\"]*\"(?!:)|[-\\w]+|([\\[{](?:[^][{}]|(?2))*[]}]))))", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_assert_true(g_regex_match(value, text, 0, &match));
  for (int start, end; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_match_info_fetch_pos(match, 1, &start, &end);
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
      char *changed = g_strdup_printf("%.*s%s%s", start, text, values[i], text + end);
      g_autoptr(GBytes) bytes = g_bytes_new_take(changed, strlen(changed));
      g_autoptr(MwSource) source = mw_source_new(scratch("changed"), bytes, NULL);
      g_assert_nonnull(source);
      g_autoptr(GError) error = NULL;
      g_autoptr(MwLoaded) loaded = mw_format_read(NULL, source, &error);
      g_assert_true(!loaded != !error);
    }
  }
}

static void test_wrong_types(void) {
  g_autoptr(MwPack) pack = pack_from_json(
      LEVEL("'seed': 1, 'stars': [1, 2, 3], 'jelly': ['1 .'], 'properties': {'k': 'v'},"
            "'specialChance': {'striped': 1}, 'rules': {'match': 'lines', 'squares': false},"
            "'goals': [{'kind': 'jelly'}, {'kind': 'collect', 'what': 'red', 'amount': 1}]"));
  g_autofree char *saved = pack_text(pack);
  assert_survives_wrong_types(saved);
  g_autoptr(GPtrArray) files = export_pack(pack, NULL);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *exported = read_text(files->pdata[i]);
    assert_survives_wrong_types(exported);
  }
  assert_survives_wrong_types("{\"tiles\": [[1, 0], [1, 1]], \"targetScore\": 1, \"moves\": 1}");
}

static GFile *write_nested(gsize depth) {
  g_autofree char *open = g_strnfill(depth - 1, '[');
  g_autofree char *close = g_strnfill(depth - 1, ']');
  g_autofree char *json = g_strdup_printf(PACK("'levels': [], 'x': %s%s"), open, close);
  return write_json("nested", json);
}

static void test_depth_limit(void) {
  g_autoptr(MwLoaded) deepest = load_file(write_nested(MW_JSON_MAX_DEPTH));
  save_pack(deepest->pack, scratch("saved"));
  assert_file_refused(write_nested(MW_JSON_MAX_DEPTH + 1), "nested deeper");
  assert_file_refused(write_nested(100000), "nested deeper");
}

static GFile *write_list(const char *key, int count) {
  g_autoptr(GString) json = g_string_new(NULL);
  g_string_printf(json, "{'%s': [", key);
  for (int i = 0; i < count; i++)
    g_string_append(json, "0,");
  return write_json("list", g_string_append(json, "]}")->str);
}

static void test_size_limits(void) {
  assert_file_refused(write_list("levels", MW_MAX_LEVELS), "“format”");
  assert_file_refused(write_list("levels", MW_MAX_LEVELS + 1), "number of levels");
  assert_file_refused(write_list("x", MW_JSON_MAX_VALUES), "number of values");
  g_autofree char *spaces = g_strnfill((64 << 20) + 1, ' ');
  assert_file_refused(write_bytes("huge", spaces, -1), "64 MiB");
}

static gboolean use_decimal_comma(void) {
  static const char *const names[] = {"de_DE.UTF-8", "fr_FR.UTF-8", "tr_TR.UTF-8"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (setlocale(LC_NUMERIC, names[i]))
      return TRUE;
  return FALSE;
}

static void test_decimal_comma(void) {
  if (!use_decimal_comma()) {
    g_test_skip("No locale with a decimal comma is installed");
    return;
  }
  g_autoptr(MwPack) pack = pack_from_json(LEVEL("'stars': [1.0, '2.0', 3e3], 'x': [1,5, 0.25]"));
  g_autofree char *text = pack_text(pack);
  assert_contains(text, "'stars': [ 1, 2, 3000 ]");
  assert_contains(text, "'x': [ 1, 5, 0.25 ]");
  assert_file_refused(write_json("comma", LEVEL("'seed': '2,0'")), "whole number");
  setlocale(LC_NUMERIC, "C");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/syntax/encodings", test_encodings);
  g_test_add_func("/syntax/hand-editing", test_hand_editing);
  g_test_add_func("/syntax/no-break-spaces", test_no_break_spaces);
  g_test_add_func("/syntax/text-is-left-alone", test_text_is_left_alone);
  g_test_add_func("/syntax/faults", test_faults);
  g_test_add_func("/syntax/every-truncation", test_every_truncation);
  g_test_add_func("/syntax/wrong-types", test_wrong_types);
  g_test_add_func("/syntax/depth-limit", test_depth_limit);
  g_test_add_func("/syntax/size-limits", test_size_limits);
  g_test_add_func("/syntax/decimal-comma", test_decimal_comma);
  return g_test_run();
}

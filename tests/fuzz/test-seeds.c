/* Every format has seeds for its fuzzer. They are also the samples on which each is held to the
 * rules of reading, so that a new format cannot be left out. */

#include "fuzz/oracle.h"
#include "pack/fixtures.h"
#include "pack/folder.h"

#include <locale.h>

static GPtrArray *list_seeds(const MwFormat *format) {
  g_autoptr(GFile) folder = g_file_new_build_filename(g_getenv("MW_SEEDS"), format->name, NULL);
  GPtrArray *files = mw_folder_list(folder, NULL);
  g_assert_true(files && files->len > 0);
  return files;
}

/* A seed that the fuzzer once failed on is named "found-…", and may be one to refuse. */
static gboolean is_sample(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return !g_str_has_prefix(name, "found-");
}

static void test_seeds(gconstpointer format) {
  g_autoptr(GPtrArray) files = list_seeds(format);
  for (guint i = 0; i < files->len; i++) {
    g_autoptr(GBytes) bytes = mw_load_bytes(files->pdata[i], NULL);
    gboolean read = check_reading(format, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_assert_true(read || !is_sample(files->pdata[i]));
  }
}

static char *pack_of_bytes(const char *bytes, gssize length) {
  g_autoptr(MwLoaded) loaded = load_file(write_bytes("sample", bytes, length));
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  return pack_text(loaded->pack);
}

static void assert_reads_as(const char *expected, const char *text, const char *encoding) {
  gsize length = 0;
  g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &length, NULL);
  g_autofree char *actual = pack_of_bytes(bytes, (gssize)length);
  g_assert_cmpstr(actual, ==, expected);
}

static char *replaced(const char *text, const char *old, const char *new) {
  GString *string = g_string_new(text);
  g_string_replace(string, old, new, 0);
  return g_string_free(string, FALSE);
}

static char *as_edited_by_hand(const char *text) {
  if (*text != '{')
    return g_strdup(text);
  g_autoptr(GRegex) last_line = g_regex_new("([^,\\s[{])(\\n\\s*[]}])", 0, 0, NULL);
  g_autofree char *edited = g_regex_replace(last_line, text, -1, 0, "\\1, // end\\2", 0, NULL);
  return g_strconcat("/* mine */\n", edited, NULL);
}

static void assert_variants_read_alike(const char *text) {
  g_autofree char *expected = pack_of_bytes(text, -1);
  g_autofree char *edited = as_edited_by_hand(text);
  g_autofree char *tabbed = replaced(edited, "\n  ", "\n\t");
  g_autofree char *windows = replaced(tabbed, "\n", "\r\n");
  g_autofree char *marked = g_strconcat("\xef\xbb\xbf", windows, NULL);
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
    assert_reads_as(expected, windows, encodings[i]);
    assert_reads_as(expected, marked, encodings[i]);
  }
  if (setlocale(LC_NUMERIC, "de_DE.UTF-8"))
    assert_reads_as(expected, text, "UTF-8");
  else
    g_test_skip("No locale has a decimal comma");
  setlocale(LC_NUMERIC, "C");
}

static void test_however_saved(gconstpointer format) {
  g_autoptr(GPtrArray) files = list_seeds(format);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *text = read_text(files->pdata[i]);
    if (is_sample(files->pdata[i]))
      assert_variants_read_alike(text);
  }
}

static void test_cut_short(gconstpointer format) {
  g_autoptr(GPtrArray) files = list_seeds(format);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *text = g_strchomp(read_text(files->pdata[i]));
    for (gsize length = 0; is_sample(files->pdata[i]) && text[length]; length++)
      g_assert_false(check_reading(format, (const guint8 *)text, length));
  }
}

static void test_theme_seed(void) {
  g_autoptr(GFile) index =
      g_file_new_build_filename(g_getenv("MW_SEEDS"), "theme", "index.json", NULL);
  g_autofree char *text = g_strchomp(read_text(index));
  for (gsize length = 0; length <= strlen(text); length++)
    g_assert_cmpint(check_theme(index, (const guint8 *)text, length), ==, !text[length]);
}

static void test_replay_seed(void) {
  g_autoptr(GFile) file =
      g_file_new_build_filename(g_getenv("MW_SEEDS"), "replay", "every-move.txt", NULL);
  g_autofree char *text = g_strchomp(read_text(file));
  for (gsize length = 0; length <= strlen(text); length++)
    g_assert_cmpint(check_replay((const guint8 *)text, length), ==, !text[length]);
}

static void add_test(const MwFormat *format, const char *name, GTestDataFunc test) {
  g_autofree char *path = g_strdup_printf("/%s/%s", format->name, name);
  g_test_add_data_func(path, format, test);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const MwFormat *const *format = mw_formats; *format; format++) {
    add_test(*format, "seeds", test_seeds);
    add_test(*format, "however-saved", test_however_saved);
    add_test(*format, "cut-short", test_cut_short);
  }
  g_test_add_func("/theme/seed", test_theme_seed);
  g_test_add_func("/replay/seed", test_replay_seed);
  return g_test_run();
}

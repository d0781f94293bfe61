#include "pack/fixtures.h"
#include "pack/recording.h"

#define MOVES                                                                                      \
  "start:colorBomb 3,4-3,5 15,15-14,15 0,1-0,0@0 0,0-1,0@1200 shuffle@1300 +5 hammer:3,4@2000 "    \
  "free:1,1-1,2 2,2-2,3@34767 2,2-2,3@67535 2,2-2,3@9 0,0-5,5 wait@9999000"
#define SHORT_MOVES "3,4-3,5 0,0-1,0@1200 +5"
#define SHORT_TEXT "MWREPLAY1R1LjellyHwellF5795be9716S4821M6j00T15gXQ2b5YZ28b9d0"

static char *print(const char *id, MwSeed seed, const char *notation) {
  MwLevel level;
  mw_level_init(&level, 9, 9);
  g_autoptr(MwEntry) entry = mw_entry_new(id, &level);
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  g_auto(GStrv) words = g_strsplit(notation, " ", -1);
  g_array_set_size(moves, g_strv_length(words));
  for (guint i = 0; i < moves->len; i++)
    g_assert_true(mw_move_from_notation(words[i], &g_array_index(moves, MwMove, i)));
  return mw_recording_print(entry, seed, moves);
}

static void assert_reads(const char *text, const char *id, MwSeed seed, const char *notation) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MwRecording) recording = mw_recording_read(text, &error);
  g_assert_no_error(error);
  g_autoptr(GString) moves = g_string_new(NULL);
  for (guint i = 0; i < recording->moves->len; i++)
    g_string_append_printf(moves, "%s%s", i ? " " : "",
                           mw_move_notation(g_array_index(recording->moves, MwMove, i)).text);
  g_assert_cmpstr(recording->level_id, ==, id);
  g_assert_cmpint(recording->seed, ==, seed);
  g_assert_cmpstr(moves->str, ==, notation);
}

static void assert_not_read(const char *text, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_recording_read(text, &error));
  assert_contains(error->message, cause);
}

static void test_format_is_pinned(void) {
  g_autofree char *text = print("jelly-well", 4821, SHORT_MOVES);
  g_assert_cmpstr(text, ==, SHORT_TEXT);
  assert_reads(SHORT_TEXT, "jelly-well", 4821, SHORT_MOVES);
}

static void test_keeps_every_kind_of_move(void) {
  g_autofree char *text = print("a__b--c_", MW_MAX_SEED, MOVES);
  g_assert_true(g_regex_match_simple("^[A-Za-z0-9]+$", text, 0, 0));
  assert_reads(text, "a__b--c_", MW_MAX_SEED, MOVES);
  g_autofree char *empty = print("0", 0, "");
  assert_reads(empty, "0", 0, "");
}

static void test_survives_a_chat(void) {
  static const char *const breaks[] = {"\n", "\r\n> ", "-\n", "\u00ad", "\u200b", "`\n`", " "};
  g_autofree char *text = print("jelly-well", 7, MOVES);
  for (size_t i = 0; i < G_N_ELEMENTS(breaks); i++) {
    g_autoptr(GString) chat = g_string_new("Zoe 10:42: my MWREPLAY1R1Lje… I mean “**`");
    for (const char *at = text; *at; at++)
      g_string_append_printf(chat, "%c%s", *at, (at - text) % (i + 1) == 0 ? breaks[i] : "");
    g_string_append(chat, "`**” and 3 more. Zut! \xff");
    assert_reads(chat->str, "jelly-well", 7, MOVES);
  }
}

static void test_tells_any_cut_or_change(void) {
  g_autofree char *text = print("jelly-well", 7, MOVES);
  for (size_t at = strlen("MWREPLAY1R"); text[at]; at++) {
    g_autofree char *cut = g_strndup(text, at);
    g_autofree char *gapped = g_strconcat(cut, text + at + 1, NULL);
    g_autofree char *altered = g_strconcat(cut, text[at] == '0' ? "1" : "0", text + at + 1, NULL);
    assert_not_read(cut, "The end of this replay is missing");
    assert_not_read(gapped, "missing");
    assert_not_read(altered, "missing");
  }
  assert_not_read("", "no replay");
  assert_not_read("3,4-3,5", "no replay");
  assert_not_read("MWREPLAY", "missing");
  assert_not_read("MWREPLAY2Kanything", "newer version");
}

static char *with_check(const char *text) {
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  return g_strdup_printf("%s%.6s", text, digest);
}

static void test_refuses_nonsense_that_passes_the_check(void) {
  static const char *const texts[] = {
      "MWREPLAY1Z",
      "MWREPLAY1R1LQffF0123456789S1MZ",
      "MWREPLAY1R1LaF012S1MZ",
      "MWREPLAY1R1LaF0123456789S2147483648MZ",
      "MWREPLAY1R1LaF0123456789S1M0Z",
      "MWREPLAY1R1LaF0123456789S1MXdanceYZ",
      "MWREPLAY1R1LaF0123456789S1MXwaitQ402147483647Y00T001Z",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autofree char *text = with_check(texts[i]);
    assert_not_read(text, "altered");
  }
}

static void test_caveats(void) {
  g_autofree char *text = print("a", 1, "");
  g_autoptr(MwRecording) recording = mw_recording_read(text, NULL);
  MwLevel level;
  mw_level_init(&level, 9, 9);
  g_assert_null(mw_recording_caveat(recording, &level));
  recording->rules_version++;
  assert_contains(mw_recording_caveat(recording, &level), "version of the rules");
  level.limit.amount++;
  assert_contains(mw_recording_caveat(recording, &level), "level has changed");
}

static void assert_finds(const MwRecording *recording, const MwPack *pack, const char *id) {
  g_assert_cmpstr(mw_recording_find_level(recording, pack, NULL)->id, ==, id);
}

static void test_finds_its_level_under_another_id(void) {
  g_autoptr(MwPack) pack = pack_from_json(
      PACK("'levels': [{'id': 'a', 'cells': ['r .']}, {'id': 'b', 'cells': ['g .']}]"));
  g_autoptr(MwEntry) played = mw_entry_new("old", &mw_pack_entry(pack, 1)->level);
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  g_autofree char *text = mw_recording_print(played, 1, moves);
  g_autoptr(MwRecording) recording = mw_recording_read(text, NULL);
  assert_finds(recording, pack, "b");
  mw_set_text(&recording->level_id, "a");
  assert_finds(recording, pack, "a");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recording/pinned", test_format_is_pinned);
  g_test_add_func("/recording/every-move", test_keeps_every_kind_of_move);
  g_test_add_func("/recording/chat", test_survives_a_chat);
  g_test_add_func("/recording/cut", test_tells_any_cut_or_change);
  g_test_add_func("/recording/nonsense", test_refuses_nonsense_that_passes_the_check);
  g_test_add_func("/recording/caveats", test_caveats);
  g_test_add_func("/recording/another-id", test_finds_its_level_under_another_id);
  return g_test_run();
}

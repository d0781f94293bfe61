/* What the editor makes in Chinese: its words differ from the English, and nothing else. */

#include "app/details/batch.h"
#include "app/files/starter.h"
#include "app/map/progress.h"
#include "pack/error.h"
#include "pack/fingerprint.h"
#include "pack/fixtures.h"
#include "pack/levels-text.h"
#include "pack/things/table.h"
#include "resources.h"
#include "support/chinese.h"

static void assert_named(MwSheet *sheet, const char *name, const char *id) {
  g_assert_cmpstr(mw_sheet_get_entry(sheet)->name, ==, name);
  g_assert_cmpstr(mw_sheet_get_entry(sheet)->id, ==, id);
}

static void test_new_levels_have_the_usual_ids(void) {
  if (!speak_chinese())
    return;
  g_autoptr(MwDocument) document = mw_document_new(pack_from_json(LEVEL("'seed': 1")), NULL, FALSE);
  MwSheet *added = mw_document_append(document, level_in(document, 0));
  assert_named(added, "第 2 关", "level-2");
  assert_named(duplicate_level(document, added), "第 2 关 (2)", "level-2-2");
}

static void test_pasted_text_has_no_file_name(void) {
  if (!speak_chinese())
    return;
  g_autofree char *text = with_quotes(LEVEL("'stars': [1]"));
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_levels_from_text(text, &error));
  g_assert_cmpstr(error->message, ==, "关卡“a”，键“stars”：必须有三个分数，每个星级一个。");
}

static void test_reason_follows_a_wide_colon(void) {
  if (!speak_chinese())
    return;
  g_autoptr(GFile) file = g_file_new_for_path("/a");
  g_autoptr(GError) fault =
      g_error_new_literal(G_IO_ERROR, G_IO_ERROR_NO_SPACE, "写入“.tmp”失败：write() 失败：已满");
  g_autoptr(GError) error = NULL;
  mw_set_disk_error(&error, file, "无法写入。", fault);
  g_assert_cmpstr(error->message, ==, "/a: 无法写入。已满。");
}

static void test_wide_commas_part_tags(void) {
  g_auto(GStrv) tags = mw_split_tags("甲，乙、丙,丁");
  const char *const expected[] = {"甲", "乙", "丙", "丁", NULL};
  g_assert_cmpstrv(tags, expected);
}

static void assert_translated(const char *text, const char *english) {
  g_assert_cmpint(g_str_is_ascii(text), ==, !*english);
  g_assert_true(!*english || !g_str_equal(text, english));
}

static void assert_entry_translated(const MwEntry *entry, const MwEntry *english) {
  g_assert_cmpstr(entry->id, ==, english->id);
  MwFingerprint translated = mw_level_fingerprint(&entry->level);
  MwFingerprint original = mw_level_fingerprint(&english->level);
  g_assert_cmpstr(translated.text, ==, original.text);
  assert_translated(entry->name, english->name);
  assert_translated(entry->notes, english->notes);
  g_assert_cmpuint(g_strv_length(entry->tags), ==, g_strv_length(english->tags));
  for (int i = 0; entry->tags[i]; i++)
    assert_translated(entry->tags[i], english->tags[i]);
  for (int i = 0; i < english->tutorial.n_steps; i++)
    assert_translated(entry->tutorial.steps[i].text, english->tutorial.steps[i].text);
}

static void test_starter_pack(void) {
  speak_english();
  g_autoptr(MwPack) english = mw_starter_pack_new();
  g_autoptr(MwProgress) in_english = mw_progress_new(english, NULL);
  if (!speak_chinese())
    return;
  g_autoptr(MwPack) pack = mw_starter_pack_new();
  g_autoptr(MwProgress) in_chinese = mw_progress_new(pack, NULL);
  g_assert_cmpstr(pack->name, ==, "入门关卡包");
  g_assert_true(mw_progress_is_same(in_english, in_chinese));
  MW_FOR_EACH_OWN_THING(thing, english->things)
    assert_translated(mw_thing(pack->things, thing)->name, mw_thing(english->things, thing)->name);

  g_autofree char *saved = pack_text(pack);
  g_autoptr(MwPack) reopened = mw_levels_from_text(saved, NULL);
  for (guint i = 0; i < english->entries->len; i++)
    assert_entry_translated(mw_pack_entry(reopened, i), mw_pack_entry(english, i));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  mw_register_resource();
  g_test_add_func("/languages/new-levels-have-the-usual-ids", test_new_levels_have_the_usual_ids);
  g_test_add_func("/languages/pasted-text-has-no-file-name", test_pasted_text_has_no_file_name);
  g_test_add_func("/languages/reason-follows-a-wide-colon", test_reason_follows_a_wide_colon);
  g_test_add_func("/languages/wide-commas-part-tags", test_wide_commas_part_tags);
  g_test_add_func("/languages/starter-pack", test_starter_pack);
  return g_test_run();
}

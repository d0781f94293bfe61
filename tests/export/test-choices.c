/* What the application remembers of a pack's export, and for which file. */

#include "export/choices.h"
#include "pack/fixtures.h"

static MwDocument *open_on(GFile *file) {
  return mw_document_new(pack_from_json(LEVEL("'name': 'A'")), file, FALSE);
}

static void choose(MwDocument *document) {
  MwExportChoices choices = {scratch("my game/\xff"), &mw_format_portable_json, .art = TRUE,
                             .on_save = TRUE};
  g_assert_true(mw_export_choices_set(document, &choices, NULL));
}

static void save_as(MwDocument *document, GFile *file) {
  g_autoptr(GFile) old_file = NULL;
  g_set_object(&old_file, mw_document_get_file(document));
  g_assert_true(mw_document_save(document, file, NULL));
  g_assert_true(mw_export_choices_move(document, old_file, NULL));
}

static void assert_recalled(GFile *file, gboolean on_save) {
  g_autoptr(MwDocument) document = open_on(file);
  const MwExportChoices *choices = mw_export_choices_of(document);
  g_assert_true(g_file_equal(choices->folder, scratch("my game/\xff")));
  g_assert_true(choices->art && !choices->vectors);
  g_assert_cmpint(choices->on_save, ==, on_save);
}

/* One test, since GLib looks the state folder up only once. */
static void test_choices_follow_the_file(void) {
  g_setenv("XDG_STATE_HOME", g_file_peek_path(scratch("state")), TRUE);
  g_autoptr(MwDocument) document = open_on(NULL);
  choose(document);
  save_as(document, scratch("first.mwpack"));
  assert_recalled(scratch("first.mwpack"), TRUE);
  g_autofree char *text = read_text(scratch("first.mwpack"));
  g_assert_null(strstr(text, "game"));

  g_assert_true(g_file_make_symbolic_link(scratch("link.mwpack"), "first.mwpack", NULL, NULL));
  assert_recalled(scratch("link.mwpack"), TRUE);

  g_autoptr(MwDocument) reopened = open_on(scratch("first.mwpack"));
  save_as(reopened, scratch("copy.mwpack"));
  assert_recalled(scratch("copy.mwpack"), FALSE);
  assert_recalled(scratch("first.mwpack"), TRUE);

  g_autoptr(MwDocument) stranger = open_on(NULL);
  save_as(stranger, scratch("first.mwpack"));
  g_autoptr(MwDocument) overwritten = open_on(scratch("first.mwpack"));
  g_assert_null(mw_export_choices_of(overwritten)->folder);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export-choices/follow-the-file", test_choices_follow_the_file);
  return g_test_run();
}

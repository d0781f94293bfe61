/* Thousands of edits of every kind, all undone and all redone. */

#include "pack/fixtures.h"

static void edit_sheet_at_random(MwDocument *document, MwSheet *sheet, guint position,
                                 GRand *rand) {
  const char *gesture = g_rand_boolean(rand) ? "gesture" : NULL;
  MwLevel level = random_pack_level(rand);
  switch (g_rand_int_range(rand, 0, 8)) {
  case 0:
    mw_document_set_level(document, sheet, &level, gesture);
    break;
  case 1:
    mw_document_rename_level(document, sheet, random_text(rand), gesture);
    break;
  case 2:
    mw_document_rename_pack(document, random_text(rand), gesture);
    break;
  case 3:
    mw_document_add(document, position, &level, random_text(rand));
    break;
  case 4:
    duplicate_level(document, sheet);
    break;
  case 5:
    move_level(document, sheet, position);
    break;
  default:
    delete_level(document, sheet);
  }
}

static void edit_things_at_random(MwDocument *document, GRand *rand) {
  const MwThings *things = mw_document_get_pack(document)->things;
  MwThing thing = g_rand_int_range(rand, FIRST_OWN, things->count + 1);
  MwRecipe recipe = random_recipe(rand);
  if ((int)thing == things->count) {
    mw_document_add_thing(document, &recipe, NULL);
  } else if (g_rand_boolean(rand)) {
    mw_document_remove_thing(document, thing);
  } else {
    recipe.name = mw_thing(things, thing)->name;
    recipe.token = mw_thing(things, thing)->token;
    mw_document_set_thing(document, thing, &recipe, g_rand_boolean(rand) ? "gesture" : NULL, NULL);
  }
}

static void edit_at_random(MwDocument *document, GRand *rand) {
  gint32 count = g_list_model_get_n_items(G_LIST_MODEL(document));
  int choice = g_rand_int_range(rand, 0, 100);
  if (count == 0 || choice < 2) {
    g_autoptr(MwPack) other = random_pack(rand);
    append_pack(document, other, NULL, NULL);
  } else if (choice < 20) {
    mw_document_undo(document);
  } else if (choice < 30) {
    mw_document_redo(document);
  } else if (choice < 40) {
    edit_things_at_random(document, rand);
  } else {
    MwSheet *sheet = sheet_at(document, g_rand_int_range(rand, 0, count));
    edit_sheet_at_random(document, sheet, g_rand_int_range(rand, 0, count + 1), rand);
  }
}

/* Keeps a list as a view would, from the signals alone. */
static void mirror_change(GListModel *model, guint position, guint removed, guint added,
                          GPtrArray *mirror) {
  g_ptr_array_remove_range(mirror, position, removed);
  for (guint i = position; i < position + added; i++)
    g_ptr_array_insert(mirror, i, sheet_at(MW_DOCUMENT(model), i));
}

static void assert_mirrors(MwDocument *document, const GPtrArray *mirror) {
  const MwPack *pack = mw_document_get_pack(document);
  g_assert_cmpuint(mirror->len, ==, pack->entries->len);
  for (guint i = 0; i < mirror->len; i++) {
    g_assert_cmpuint(mw_document_find(document, mirror->pdata[i]), ==, i);
    g_assert_true(mw_sheet_get_entry(mirror->pdata[i]) == mw_pack_entry(pack, i));
    g_assert_true(mw_pack_entry(pack, i)->level.layout.things == pack->things);
  }
}

/* This also proves that the ids are valid and unique, and that every item fits its table. */
static void assert_reopens(MwDocument *document) {
  save_pack(mw_document_get_pack(document), scratch("saved"));
  g_autoptr(MwLoaded) loaded = load_file(scratch("saved"));
  assert_same_levels(mw_document_get_pack(document), loaded->pack);
}

static void test_random_edits(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  g_autoptr(GPtrArray) mirror = g_ptr_array_new();
  g_autoptr(MwDocument) document = mw_document_new(pack_from_json(MECHANICS), NULL, FALSE);
  mirror_change(G_LIST_MODEL(document), 0, 0, 3, mirror);
  g_signal_connect(document, "items-changed", G_CALLBACK(mirror_change), mirror);
  g_autofree char *first = pack_text(mw_document_get_pack(document));
  for (int edit = 0; edit < 5000; edit++) {
    edit_at_random(document, rand);
    assert_mirrors(document, mirror);
    if (edit % 250 == 0)
      assert_reopens(document);
  }
  assert_reopens(document);
  g_autofree char *last = pack_text(mw_document_get_pack(document));

  int steps = undo_all(document);
  assert_text(document, first);
  g_assert_false(mw_document_is_modified(document));
  while (steps-- > 0)
    mw_document_redo(document);
  assert_text(document, last);
  assert_mirrors(document, mirror);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/random-edits", test_random_edits);
  return g_test_run();
}

/* Thousands of edits of every kind, all undone and all redone. */

#include "pack/fixtures.h"
#include "pack/random-packs.h"
#include "pack/reshape/clip.h"
#include "pack/reshape/size.h"

enum { EDITS = 5000, MOST_LEVELS = 12 };

static const char *random_gesture(GRand *rand) {
  return g_rand_boolean(rand) ? "gesture" : NULL;
}

static guint random_position(MwDocument *document, GRand *rand) {
  return g_rand_int_range(rand, 0, (int)mw_document_count_levels(document) + 1);
}

static MwSheet *random_sheet(MwDocument *document, GRand *rand) {
  return sheet_at(document, g_rand_int_range(rand, 0, (int)mw_document_count_levels(document)));
}

/* Backwards, since their order must not matter. */
static GPtrArray *random_sheets(MwDocument *document, GRand *rand) {
  GPtrArray *sheets = mw_sheets_new(NULL);
  for (guint i = mw_document_count_levels(document); i-- > 0;)
    if (g_rand_int_range(rand, 0, 3) == 0)
      g_ptr_array_add(sheets, g_object_ref(sheet_at(document, i)));
  return sheets;
}

static void reshape_at_random(MwLayout *layout, GRand *rand) {
  int a = g_rand_int_range(rand, 0, MW_MAX_SIZE), b = g_rand_int_range(rand, 0, MW_MAX_SIZE);
  switch (g_rand_int_range(rand, 0, 5)) {
  case 0:
    mw_layout_set_size(layout, a + 1, b + 1, g_rand_int_range(rand, 0, MW_N_ANCHORS));
    break;
  case 1:
    mw_layout_insert(layout, b % 2 ? MW_ROWS : MW_COLUMNS, a, 1);
    break;
  case 2:
    mw_layout_delete(layout, b % 2 ? MW_ROWS : MW_COLUMNS, a, 1);
    break;
  case 3:
    mw_layout_turn(layout, a % 8);
    break;
  default: {
    MwClip clip = mw_clip_lift(layout, mw_mask_rectangle(0, a + 1, b + 1));
    mw_clip_stamp(&clip, layout, b % 4 - 1, a % 4 - 1);
  }
  }
}

static void edit_level_at_random(MwDocument *document, GRand *rand) {
  MwSheet *sheet = random_sheet(document, rand);
  MwLevel level = mw_sheet_get_entry(sheet)->level;
  int choice = g_rand_int_range(rand, 0, 6);
  if (choice == 0)
    level = random_pack_level(rand);
  else if (choice == 1)
    mw_document_rename_level(document, sheet, random_text(rand), random_gesture(rand));
  else if (choice == 2)
    mw_document_set_id(document, sheet, g_rand_boolean(rand) ? "z" : random_text(rand), NULL);
  else
    reshape_at_random(&level.layout, rand);
  mw_document_set_level(document, sheet, &level, random_gesture(rand));
}

typedef struct {
  GRand *rand;
  const MwSettings *defaults;
} Whim;

static void edit_entry_at_random(MwEntry *entry, gconstpointer data) {
  const Whim *whim = data;
  GRand *rand = whim->rand;
  switch (g_rand_int_range(rand, 0, 7)) {
  case 0:
    mw_entry_add_tag(entry, random_text(rand));
    break;
  case 1:
    mw_entry_remove_tag(entry, random_text(rand));
    break;
  case 2:
    entry->status = g_rand_int_range(rand, 0, MW_N_STATUSES);
    break;
  case 3:
    mw_set_text(&entry->notes, random_text(rand));
    break;
  case 4:
    mw_entry_set_property(entry, random_text(rand), g_rand_boolean(rand) ? "value" : NULL);
    break;
  case 5:
    mw_entry_inherit(entry, g_rand_int(rand), whim->defaults);
    break;
  default:
    entry->level.settings.scoring.base = g_rand_int_range(rand, 99, 102);
  }
}

static void edit_many_at_random(MwDocument *document, GRand *rand) {
  g_autoptr(GPtrArray) sheets = random_sheets(document, rand);
  Whim whim = {rand, &mw_document_get_pack(document)->defaults};
  mw_document_edit_entries(document, sheets, edit_entry_at_random, &whim, random_gesture(rand));
}

static void import_at_random(MwDocument *document, GRand *rand) {
  g_autoptr(MwPack) other = random_pack(rand);
  g_autoptr(GPtrArray) added =
      mw_document_insert_pack(document, random_position(document, rand), other, NULL, NULL);
  g_assert_true(!added || added->len == other->entries->len);
}

static void edit_list_at_random(MwDocument *document, GRand *rand) {
  g_autoptr(GPtrArray) sheets = random_sheets(document, rand);
  int choice = g_rand_int_range(rand, 0, 6);
  if (choice == 0 || mw_document_count_levels(document) > MOST_LEVELS) {
    mw_document_delete(document, sheets);
  } else if (choice == 1) {
    g_ptr_array_unref(mw_document_duplicate(document, sheets));
  } else if (choice == 2) {
    MwLevel level = random_pack_level(rand);
    mw_document_add(document, random_position(document, rand), &level, random_text(rand));
  } else if (choice == 3) {
    import_at_random(document, rand);
  } else {
    mw_document_move(document, sheets, random_position(document, rand));
  }
}

static MwTargetCurve *random_curve(GRand *rand) {
  MwTargetCurve *curve = g_array_new(FALSE, FALSE, sizeof(MwTargetPoint));
  for (int level = 1; level < MOST_LEVELS; level += g_rand_int_range(rand, 1, MOST_LEVELS))
    g_array_append_vals(curve, &(MwTargetPoint){level, g_rand_int_range(rand, 0, 101)}, 1);
  return curve;
}

static void edit_pack_at_random(MwDocument *document, GRand *rand) {
  int choice = g_rand_int_range(rand, 0, 20);
  if (choice == 0) {
    mw_document_replace(document, random_pack(rand));
  } else if (choice < 5) {
    mw_document_rename_pack(document, random_text(rand), random_gesture(rand));
  } else if (choice == 9) {
    mw_document_set_target_bot(document, g_rand_int_range(rand, 0, MW_N_TARGET_BOTS));
  } else if (choice < 9) {
    g_autoptr(MwTargetCurve) curve = choice == 5 ? NULL : random_curve(rand);
    mw_document_set_curve(document, curve, random_gesture(rand));
  } else {
    MwLevel level = random_pack_level(rand);
    mw_document_set_defaults(document, &level.settings, random_gesture(rand));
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
    mw_document_set_thing(document, thing, &recipe, random_gesture(rand), NULL);
  }
}

static void undo_or_redo(MwDocument *document, GRand *rand) {
  (g_rand_int_range(rand, 0, 3) ? mw_document_undo : mw_document_redo)(document);
}

static void edit_at_random(MwDocument *document, GRand *rand) {
  static void (*const edits[])(MwDocument *, GRand *) = {
      edit_level_at_random, edit_level_at_random,  edit_many_at_random, edit_list_at_random,
      edit_pack_at_random,  edit_things_at_random, undo_or_redo,
  };
  if (mw_document_count_levels(document) == 0)
    import_at_random(document, rand);
  else
    edits[g_rand_int_range(rand, 0, G_N_ELEMENTS(edits))](document, rand);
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

/* `texts` has the file as it was with each number of steps done. */
static void note_or_compare(MwDocument *document, GPtrArray *texts, gboolean was_edited) {
  guint steps = mw_document_count_steps(document);
  if (!was_edited) {
    assert_text(document, texts->pdata[steps]);
    return;
  }
  g_ptr_array_set_size(texts, (int)steps);
  g_ptr_array_add(texts, pack_text(mw_document_get_pack(document)));
}

static void test_random_edits(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  g_autoptr(GPtrArray) mirror = g_ptr_array_new();
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(MwDocument) document = mw_document_new(pack_from_json(MECHANICS), NULL, FALSE);
  mirror_change(G_LIST_MODEL(document), 0, 0, 3, mirror);
  g_signal_connect(document, "items-changed", G_CALLBACK(mirror_change), mirror);
  note_or_compare(document, texts, TRUE);
  for (int edit = 0; edit < EDITS; edit++) {
    edit_at_random(document, rand);
    assert_mirrors(document, mirror);
    note_or_compare(document, texts, !mw_document_can_redo(document));
    if (edit % 250 == 0)
      assert_reopens(document);
  }

  while (mw_document_can_undo(document))
    mw_document_undo(document);
  note_or_compare(document, texts, FALSE);
  g_assert_false(mw_document_is_modified(document));
  while (mw_document_can_redo(document))
    mw_document_redo(document);
  note_or_compare(document, texts, FALSE);
  assert_mirrors(document, mirror);
  assert_reopens(document);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/random-edits", test_random_edits);
  return g_test_run();
}

#include "app/map/scorecard.h"

#include "pack/error.h"
#include "pack/json/field.h"
#include "pack/json/printer.h"

#include <glib/gi18n.h>

#define FORMAT "matchwright-progress"

/* It rises with any new key, since a release drops the keys that it does not know. */
enum { VERSION = 1 };

MwScorecard *mw_scorecard_new(const char *pack_name, const char *pack_uri) {
  MwScorecard card = {g_strdup(pack_name), g_strdup(pack_uri), FALSE,
                      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  return g_memdup2(&card, sizeof card);
}

void mw_scorecard_free(MwScorecard *card) {
  g_free(card->pack_name);
  g_free(card->pack_uri);
  g_hash_table_unref(card->bests);
  g_free(card);
}

void mw_scorecard_add(MwScorecard *card, const char *id, MwBest best) {
  const MwBest *old = g_hash_table_lookup(card->bests, id);
  if (old)
    best = (MwBest){old->is_won || best.is_won, MAX(old->score, best.score)};
  g_hash_table_insert(card->bests, g_strdup(id), g_memdup2(&best, sizeof best));
}

void mw_scorecard_merge(MwScorecard *card, const MwScorecard *other) {
  GHashTableIter bests;
  gpointer id, best;
  g_hash_table_iter_init(&bests, other->bests);
  while (g_hash_table_iter_next(&bests, &id, &best))
    mw_scorecard_add(card, id, *(MwBest *)best);
}

static void read_level(MwField level, gpointer card) {
  g_autofree char *id = g_ascii_strdown(mw_field_text(mw_field_member(&level, "id")), -1);
  MwField won = mw_field_member(&level, "won");
  gint64 score = mw_field_score(mw_field_member(&level, "score"));
  mw_scorecard_add(card, g_strstrip(id), (MwBest){!won.node || mw_field_bool(won), score});
}

static MwScorecard *read_card(MwField root) {
  MwScorecard *card = mw_scorecard_new(mw_field_optional_text(mw_field_member(&root, "name")),
                                       mw_field_optional_text(mw_field_member(&root, "file")));
  MwField unlocked = mw_field_member(&root, "unlocked");
  card->all_unlocked = unlocked.node && mw_field_bool(unlocked);
  mw_field_each_level(&root, read_level, card);
  return card;
}

static MwScorecard *read_source(const MwSource *source, GError **error) {
  static const char *const formats[] = {FORMAT};
  MwReader reader = mw_reader_begin(source, NULL);
  MwField root = mw_reader_root(&reader);
  /* First, since nothing else of a later version need be as it is in this one. */
  if (mw_field_int(mw_field_member(&root, "version"), 1, G_MAXINT) > VERSION && !reader.error)
    g_set_error(&reader.error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "%s: %s", source->name,
                _("The file is from a later release of Matchwright."));
  mw_field_choice(mw_field_member(&root, "format"), formats, G_N_ELEMENTS(formats));
  g_autoptr(MwScorecard) card = read_card(root);
  return mw_reader_finish(&reader, error) ? g_steal_pointer(&card) : NULL;
}

MwScorecard *mw_scorecard_load(GFile *file, GError **error) {
  g_autoptr(MwSource) source = mw_source_load(file, error);
  if (source && !source->json.root) {
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_SYNTAX, "%s: %s", source->name,
                _("The file does not begin with “{”, as JSON would."));
    return NULL;
  }
  return source ? read_source(source, error) : NULL;
}

GBytes *mw_scorecard_print(const MwScorecard *card) {
  g_autoptr(GList) ids = g_list_sort(g_hash_table_get_keys(card->bests), (GCompareFunc)g_strcmp0);
  MwPrinter printer = mw_printer_begin();
  mw_print_string(&printer, "format", FORMAT);
  mw_print_int(&printer, "version", VERSION);
  mw_print_string(&printer, "name", card->pack_name);
  mw_print_string(&printer, "file", card->pack_uri);
  mw_print_bool(&printer, "unlocked", card->all_unlocked);
  mw_print_array(&printer, "levels", MW_LINE_EACH);
  for (const GList *id = ids; id; id = id->next) {
    const MwBest *best = g_hash_table_lookup(card->bests, id->data);
    mw_print_object(&printer, NULL, MW_ONE_LINE);
    mw_print_string(&printer, "id", id->data);
    mw_print_bool(&printer, "won", best->is_won);
    mw_print_int(&printer, "score", best->score);
    mw_print_close(&printer);
  }
  mw_print_close(&printer);
  return mw_printer_finish(&printer);
}

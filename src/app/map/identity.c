#include "app/map/identity.h"

#include "app/files/starter.h"
#include "pack/source.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define EXTENSION ".json"

enum { DIGEST_DIGITS = 24 };

gboolean mw_pack_has_own_name(const MwPack *pack) {
  /* It may have been made in English. */
  const char *untitled = N_("Untitled Pack");
  return *pack->name && !g_str_equal(pack->name, untitled) && !g_str_equal(pack->name, _(untitled));
}

char *mw_identify_source(GFile *source) {
  g_autoptr(GFile) real_source = source ? mw_file_resolve(source) : NULL;
  return real_source ? g_file_get_uri(real_source) : g_strdup("");
}

static char *progress_folder(void) {
  return g_build_filename(g_get_user_data_dir(), "matchwright", "progress", NULL);
}

GFile *mw_find_progress_file(const MwScorecard *card) {
  g_autofree char *identity =
      *card->pack_uri ? g_strdup(card->pack_uri) : g_strconcat("unsaved:", card->pack_name, NULL);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);
  g_autofree char *name = g_strdup_printf("%.*s" EXTENSION, DIGEST_DIGITS, digest);
  g_autofree char *folder = progress_folder();
  return g_file_new_build_filename(folder, name, NULL);
}

/* Only local files are looked for: another kind could keep the window waiting. */
static gboolean has_lost_its_file(const MwScorecard *card) {
  g_autofree char *path = g_filename_from_uri(card->pack_uri, NULL, NULL);
  return !*card->pack_uri || (path && !g_file_test(path, G_FILE_TEST_EXISTS));
}

static gboolean is_kin(const MwScorecard *card, MwKin kin) {
  if (has_lost_its_file(card))
    return kin == MW_KIN_MOVED;
  return kin == MW_KIN_COPIED && g_hash_table_size(card->bests) > 0;
}

static gboolean is_named_alike(const MwScorecard *card, const MwPack *pack, const char *uri) {
  return g_str_equal(card->pack_name, mw_untranslated_pack_name(pack)) &&
         (mw_pack_has_own_name(pack) ||
          g_strcmp0(strrchr(card->pack_uri, '/'), strrchr(uri, '/')) == 0);
}

static gboolean shares_most_levels(const MwScorecard *card, const MwPack *pack) {
  guint shared = 0;
  for (guint i = 0; i < pack->entries->len; i++)
    shared += g_hash_table_contains(card->bests, mw_pack_entry(pack, i)->id);
  return 2 * shared >= g_hash_table_size(card->bests);
}

static gint64 time_written(GFile *file) {
  GStatBuf status;
  if (g_stat(g_file_peek_path(file), &status) != 0)
    return 0;
  return status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

MwScorecard *mw_find_earlier_progress(const MwPack *pack, const char *uri, MwKin kin) {
  g_autofree char *folder = progress_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  MwScorecard *latest = NULL;
  gint64 latest_time = -1;
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    gint64 time = time_written(file);
    g_autoptr(MwScorecard) card = g_str_has_suffix(name, EXTENSION) && time > latest_time
                                      ? mw_scorecard_load(file, NULL)
                                      : NULL;
    if (card && is_named_alike(card, pack, uri) && shares_most_levels(card, pack) &&
        is_kin(card, kin)) {
      g_clear_pointer(&latest, mw_scorecard_free);
      latest = g_steal_pointer(&card);
      latest_time = time;
    }
  }
  return latest;
}

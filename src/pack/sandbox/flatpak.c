#include "pack/sandbox/flatpak.h"

#include "pack/source.h"

#include <string.h>

enum { SOURCE_FIELD = 3, PLACE_FIELD = 4 };

gboolean mw_is_flatpak(void) {
  return g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS);
}

static gboolean is_within(GFile *file, const char *escaped_folder) {
  g_autofree char *path = g_strcompress(escaped_folder);
  g_autoptr(GFile) folder = g_file_new_for_path(path);
  return g_file_equal(file, folder) || g_file_has_prefix(file, folder);
}

/* The root is held in memory. /tmp is a folder of Flatpak's, unless the user's is shared. */
static gboolean is_passing(const char *source, const char *place) {
  return g_str_equal(place, "/") || (g_str_equal(place, "/tmp") && strstr(source, "/.flatpak/"));
}

/* A mount covers those that are listed before it. */
gboolean mw_mounts_discard(const char *mounts, GFile *file) {
  gboolean discards = FALSE;
  g_auto(GStrv) lines = g_strsplit(mounts, "\n", 0);
  for (char **line = lines; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, " ", 0);
    if (g_strv_length(fields) > PLACE_FIELD && is_within(file, fields[PLACE_FIELD]))
      discards = is_passing(fields[SOURCE_FIELD], fields[PLACE_FIELD]);
  }
  return discards;
}

gboolean mw_flatpak_discards(GFile *file) {
  g_autofree char *mounts = NULL;
  if (!mw_is_flatpak() || !g_file_get_contents("/proc/self/mountinfo", &mounts, NULL, NULL))
    return FALSE;
  g_autoptr(GFile) real = mw_file_resolve(file);
  return mw_mounts_discard(mounts, real);
}

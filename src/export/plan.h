/* Which files an export consists of. Each is made only when its turn comes, so a pack of any size
 * needs the memory of one file. */
#pragma once

#include "export/options.h"

typedef struct MwPlannedFile MwPlannedFile;
struct MwPlannedFile {
  char *name;      /* within the folder */
  gboolean wanted; /* if not, it stays as an earlier export left it */
  GBytes *(*make)(const MwPlannedFile *file);

  const MwPack *pack;
  const MwTarget *target;
  const MwEntry *entry; /* NULL for a file of the whole pack */
  int number;
  const MwTheme *theme;
};

/* False if they ask for something that the format cannot have. */
gboolean mw_check_export_options(const MwExportOptions *options, GError **error);

/* MwPlannedFile. It begins with one for each of the pack's levels, in their order, and leaves out
 * the index. */
GArray *mw_plan_export(const MwPack *pack, const MwTheme *theme, const MwExportOptions *options,
                       GError **error);

/* What is asked of an export. */
#pragma once

#include "pack/formats/format.h"
#include "render/theme.h"

typedef struct {
  const MwFormat *format; /* one that has a target */
  const MwEntry *only;    /* one of the pack's levels, or NULL for all */
  gboolean replace;       /* files that no export wrote may be overwritten */
  gboolean dry_run;       /* everything but touching the folder */
  gboolean vectors;       /* seeded games of each level too; only with the portable JSON */
  gboolean art;           /* the sprite sheet and its index too; only with the portable JSON */
  const MwTheme *theme;   /* the pack's, if the caller has loaded it; otherwise the art does so */
} MwExportOptions;

/* The files that an earlier release wrote, which tests/compat/v1 keeps. See docs/compatibility.md.
 */
#pragma once

#include "export/reading.h"

#define FROZEN_PACK "every-feature.mwpack"

/* By its path in that folder. The object lasts as long as the test. */
GFile *frozen(const char *path);

/* It must open with no warning. */
MwPack *frozen_pack(const char *path);

/* The paths (char *) of all files within a folder, sorted. */
GPtrArray *list_files(GFile *folder);

/* For a test that writes to them. */
void copy_frozen(const char *folder, GFile *destination);

void assert_same_bytes(GBytes *bytes, GFile *file);

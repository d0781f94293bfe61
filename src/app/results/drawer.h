/* A small part of the cache: records in a row, the oldest first, alike in memory and in a file.
 * Each has a checksum, so damage can lose records but never change one. */
#pragma once

#include "app/results/key.h"

/* When a drawer would pass this size, its oldest records go. */
enum { MW_DRAWER_BYTES = 192 * 1024 };

typedef GByteArray MwDrawer;

/* Whatever of the file can be read, which may be nothing. */
MwDrawer *mw_drawer_load(const char *path);

/* The newest under this key that is whole, or NULL. */
GBytes *mw_drawer_find(const MwDrawer *drawer, const MwResultKey *key);

/* A value that would crowd out most others is not taken. */
void mw_drawer_add(MwDrawer *drawer, const MwResultKey *key, GBytes *value);

/* The same for a file, which other processes may be adding to. A failure only loses the value. */
void mw_drawer_add_to_file(const char *path, const MwResultKey *key, GBytes *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwDrawer, g_byte_array_unref)

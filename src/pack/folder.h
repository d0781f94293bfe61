/* The files of a folder, in the order that a person would put them in. */
#pragma once

#include <gio/gio.h>

/* Like strcmp(), but 2 comes before 10 and case matters least. GLib's collation for file names
 * would depend on the locale. */
int mw_compare_naturally(const char *a, const char *b);

/* Sorts files (GFile) in that way, by their own names. */
void mw_sort_naturally(GPtrArray *files);

/* Sorts only those neighbors whose paths differ in nothing but numbers. A shell puts 10 before 2,
 * but any other order is the user's own. */
void mw_sort_numbered_runs(GFile **files, guint count);

gboolean mw_is_folder(GFile *file);

/* Whether it names a file in a folder, on any system, and one that is not hidden. */
gboolean mw_is_plain_file_name(const char *name);

/* Its files (GFile) in natural order, without hidden files, backups and folders. */
GPtrArray *mw_folder_list(GFile *folder, GError **error);

/* Also where one is a link to the other. */
gboolean mw_is_same_file(GFile *a, GFile *b);

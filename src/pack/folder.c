#include "pack/folder.h"

#include "pack/error.h"
#include "pack/sandbox/grants.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

/* Compares the numbers at `*a` and `*b`, however long, and moves past them. */
static int compare_numbers(const char **a, const char **b) {
  const char *a_digits = *a + strspn(*a, "0");
  const char *b_digits = *b + strspn(*b, "0");
  gsize a_length = strspn(a_digits, G_CSET_DIGITS);
  gsize b_length = strspn(b_digits, G_CSET_DIGITS);
  *a = a_digits + a_length;
  *b = b_digits + b_length;
  if (a_length != b_length)
    return a_length < b_length ? -1 : 1;
  return strncmp(a_digits, b_digits, a_length);
}

int mw_compare_naturally(const char *a, const char *b) {
  int exact_order = strcmp(a, b);
  while (*a && *b) {
    int order = g_ascii_isdigit(*a) && g_ascii_isdigit(*b) ? compare_numbers(&a, &b)
                                                           : g_ascii_strncasecmp(a++, b++, 1);
    if (order != 0)
      return order;
  }
  return *a == *b ? exact_order : strcmp(a, b);
}

static int compare_files(gconstpointer a, gconstpointer b) {
  g_autofree char *a_name = g_file_get_basename(*(GFile *const *)a);
  g_autofree char *b_name = g_file_get_basename(*(GFile *const *)b);
  return mw_compare_naturally(a_name, b_name);
}

void mw_sort_naturally(GPtrArray *files) {
  g_ptr_array_sort(files, compare_files);
}

static gboolean differ_only_in_numbers(GFile *one, GFile *other) {
  g_autofree char *first = g_file_get_parse_name(one);
  g_autofree char *second = g_file_get_parse_name(other);
  for (const char *a = first, *b = second;; a++, b++) {
    a += strspn(a, G_CSET_DIGITS);
    b += strspn(b, G_CSET_DIGITS);
    if (*a != *b || *a == '\0')
      return *a == *b;
  }
}

static int compare_paths(const void *a, const void *b) {
  g_autofree char *a_path = g_file_get_parse_name(*(GFile *const *)a);
  g_autofree char *b_path = g_file_get_parse_name(*(GFile *const *)b);
  return mw_compare_naturally(a_path, b_path);
}

void mw_sort_numbered_runs(GFile **files, guint count) {
  for (guint start = 0, end = 1; start < count; start = end++) {
    while (end < count && differ_only_in_numbers(files[start], files[end]))
      end++;
    qsort(files + start, end - start, sizeof(GFile *), compare_paths);
  }
}

gboolean mw_is_folder(GFile *file) {
  return g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
}

gboolean mw_is_plain_file_name(const char *name) {
  return *name != '\0' && *name != '.' && !strpbrk(name, "/\\");
}

/* Only a link that leads nowhere has the type of one. It may stand for a level that is missing. */
static gboolean is_ordinary_file(GFileInfo *info) {
  const char *name = g_file_info_get_name(info);
  GFileType type = g_file_info_get_file_type(info);
  return (type == G_FILE_TYPE_REGULAR || type == G_FILE_TYPE_SYMBOLIC_LINK) && name[0] != '.' &&
         !g_str_has_suffix(name, "~");
}

GPtrArray *mw_folder_list(GFile *folder, GError **error) {
  g_autoptr(GError) fault = NULL;
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NONE, NULL, &fault);
  GFileInfo *info = NULL;
  GFile *child = NULL;
  while (children && g_file_enumerator_iterate(children, &info, &child, NULL, &fault) && info)
    if (is_ordinary_file(info))
      g_ptr_array_add(files, g_object_ref(child));
  if (fault) {
    mw_set_disk_error(error, folder, _("The folder cannot be read."), fault);
    return NULL;
  }
  mw_sort_naturally(files);
  return g_steal_pointer(&files);
}

/* The same for every name and link of one file. NULL if there is no such file. */
static char *identity_of(GFile *file) {
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

gboolean mw_is_same_file(GFile *a, GFile *b) {
  if ((mw_is_in_portal(a) || mw_is_in_portal(b)) && mw_portal_is_same_file(a, b))
    return TRUE;
  g_autofree char *first = identity_of(a);
  g_autofree char *second = first ? identity_of(b) : NULL;
  return second ? g_str_equal(first, second) : g_file_equal(a, b);
}

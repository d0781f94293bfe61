#include "pack/theme-link.h"

#include "pack/source.h"

#include "pack/folder.h"

#define KEY "theme"

MwThemeLink mw_theme_link_copy(const MwThemeLink *link) {
  return (MwThemeLink){link->index ? g_object_ref(link->index) : NULL, g_strdup(link->written)};
}

void mw_theme_link_clear(MwThemeLink *link) {
  g_clear_object(&link->index);
  g_clear_pointer(&link->written, g_free);
}

gboolean mw_theme_link_is(const MwThemeLink *link, GFile *index) {
  return link->index && index ? g_file_equal(link->index, index) : link->index == index;
}

static GFile *folder_of(GFile *file) {
  GFile *parent = g_file_get_parent(file);
  return parent ? parent : g_object_ref(file);
}

/* Where the pack really lies or will, so that ".." means the same however the pack was reached. */
static GFile *real_folder_of(GFile *pack_file) {
  g_autoptr(GFile) real_pack = mw_file_resolve(pack_file);
  return folder_of(real_pack);
}

static GFile *resolve(const char *written, GFile *pack_file) {
  g_autofree char *path = g_strdelimit(g_strstrip(g_strdup(written)), "\\", '/');
  g_autoptr(GFile) folder = real_folder_of(pack_file);
  return *path ? g_file_resolve_relative_path(folder, path) : NULL;
}

MwThemeLink mw_read_theme_link(const MwField *root) {
  MwField field = mw_field_member(root, KEY);
  const char *written = field.node && !JSON_NODE_HOLDS_NULL(field.node) ? mw_field_text(field) : "";
  GFile *index = resolve(written, root->reader->source->file);
  return (MwThemeLink){index, index ? g_strdup(written) : NULL};
}

/* NULL if they have no folder in common. */
static char *path_between(GFile *folder, GFile *file) {
  char *path = g_file_get_relative_path(folder, file);
  g_autoptr(GFile) parent = path ? NULL : g_file_get_parent(folder);
  g_autofree char *from_parent = parent ? path_between(parent, file) : NULL;
  return from_parent ? g_strconcat("../", from_parent, NULL) : path;
}

static gboolean leads_to(const char *path, GFile *pack_file, GFile *index) {
  g_autoptr(GFile) found = path ? resolve(path, pack_file) : NULL;
  return found && (g_file_equal(found, index) || mw_is_same_file(found, index));
}

static char *path_from(GFile *pack_file, const MwThemeLink *link) {
  if (leads_to(link->written, pack_file, link->index))
    return g_strdup(link->written);
  /* Through a link to the pack's folder, the way that the user took may be the shorter one. */
  g_autoptr(GFile) folder = folder_of(pack_file);
  g_autoptr(GFile) real_folder = real_folder_of(pack_file);
  g_autofree char *as_reached = path_between(folder, link->index);
  g_autofree char *real = path_between(real_folder, link->index);
  gboolean is_better =
      leads_to(as_reached, pack_file, link->index) && (!real || strlen(as_reached) < strlen(real));
  return is_better ? g_steal_pointer(&as_reached) : g_steal_pointer(&real);
}

void mw_print_theme_link(MwPrinter *printer, const MwThemeLink *link, GFile *pack_file) {
  if (!link->index)
    return;
  g_autofree char *path = pack_file ? path_from(pack_file, link) : g_strdup(link->written);
  if (!path)
    path = g_file_get_parse_name(link->index);
  g_autofree char *text = g_utf8_make_valid(path, -1);
  mw_print_string(printer, KEY, text);
}

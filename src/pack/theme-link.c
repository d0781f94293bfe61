#include "pack/theme-link.h"

#include "pack/folder.h"
#include "pack/sandbox/grants.h"
#include "pack/sandbox/portal.h"
#include "pack/source.h"

#define KEY "theme"

MwThemeLink mw_theme_link_copy(const MwThemeLink *link) {
  return (MwThemeLink){link->index ? g_object_ref(link->index) : NULL, g_strdup(link->written),
                       link->origin ? g_object_ref(link->origin) : NULL};
}

void mw_theme_link_clear(MwThemeLink *link) {
  g_clear_object(&link->index);
  g_clear_pointer(&link->written, g_free);
  g_clear_object(&link->origin);
}

void mw_theme_link_forget_origin(MwThemeLink *link) {
  g_clear_object(&link->origin);
  if (link->written && !g_path_is_absolute(link->written))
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
  g_autoptr(GFile) reached = mw_is_in_portal(pack_file) ? mw_portal_reach(pack_file) : NULL;
  g_autoptr(GFile) real_pack = mw_file_resolve(reached ? reached : pack_file);
  return folder_of(real_pack);
}

static GFile *resolve(const char *written, GFile *pack_file) {
  g_autofree char *path = g_strdelimit(g_strstrip(g_strdup(written)), "\\", '/');
  g_autoptr(GFile) folder = *path ? real_folder_of(pack_file) : NULL;
  return folder ? mw_portal_follow(folder, path) : NULL;
}

MwThemeLink mw_theme_link_new(const char *written, GFile *origin) {
  GFile *index = resolve(written, origin);
  return index ? (MwThemeLink){index, g_strdup(written), g_object_ref(origin)} : (MwThemeLink){0};
}

MwThemeLink mw_read_theme_link(const MwField *root) {
  MwField field = mw_field_member(root, KEY);
  const char *written = field.node && !JSON_NODE_HOLDS_NULL(field.node) ? mw_field_text(field) : "";
  return mw_theme_link_new(written, root->reader->source->file);
}

GFile *mw_theme_link_locate(const MwThemeLink *link) {
  if (!link->index)
    return NULL;
  if (!mw_sandbox_hides(link->index))
    return g_object_ref(link->index);
  g_autoptr(GFile) index =
      link->origin ? resolve(link->written, link->origin) : g_object_ref(link->index);
  return mw_sandbox_hides(index) ? mw_portal_reach(index) : g_steal_pointer(&index);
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

static char *path_within_grant(GFile *pack_file, GFile *index) {
  g_autoptr(GFile) folder = folder_of(pack_file);
  g_autoptr(GFile) pack_grant = mw_portal_grant_of(pack_file), grant = mw_portal_grant_of(index);
  gboolean is_one = grant && pack_grant && mw_is_same_file(grant, pack_grant);
  g_autoptr(GFile) real_folder = mw_file_resolve(folder), real_index = mw_file_resolve(index);
  return is_one ? path_between(real_folder, real_index) : NULL;
}

/* A path from one grant into another would lead nowhere outside the sandbox. NULL if the portal
 * tells of no other. */
static char *path_past_portal(GFile *pack_file, GFile *index) {
  g_autoptr(GFile) folder = folder_of(pack_file);
  g_autoptr(GFile) host_folder = mw_portal_host_file(folder), host = mw_portal_host_file(index);
  if (host_folder && host)
    return path_between(host_folder, host);
  g_autoptr(GFile) reached_pack = mw_portal_reach(pack_file), reached = mw_portal_reach(index);
  char *path = path_within_grant(reached_pack, reached);
  return path ? path : path_within_grant(pack_file, index);
}

gboolean mw_can_link_theme(GFile *pack_file, GFile *index) {
  if (!mw_is_in_portal(pack_file))
    return TRUE;
  g_autofree char *path = path_past_portal(pack_file, index);
  return path != NULL;
}

/* Failing all else, the theme is taken to lie to this pack as it did to the last, or to have come
 * with the pack's own folder. */
static char *path_in_portal(GFile *pack_file, const MwThemeLink *link, GFile *index) {
  char *path = path_past_portal(pack_file, index);
  if (path)
    return path;
  if (link->origin && mw_is_in_portal(link->origin))
    return g_strdup(link->written);
  g_autoptr(GFile) grant = mw_portal_grant_of(index);
  g_autoptr(GFile) chosen = grant ? mw_portal_chosen_in(grant) : NULL;
  return chosen ? g_file_get_relative_path(mw_is_folder(chosen) ? chosen : grant, index) : NULL;
}

/* Through a link to the pack's folder, the way that the user took may be the shorter one. */
static char *path_on_disk(GFile *pack_file, GFile *index) {
  g_autoptr(GFile) folder = folder_of(pack_file);
  g_autoptr(GFile) real_folder = real_folder_of(pack_file);
  g_autofree char *as_reached = path_between(folder, index);
  g_autofree char *real = path_between(real_folder, index);
  gboolean is_better =
      leads_to(as_reached, pack_file, index) && (!real || strlen(as_reached) < strlen(real));
  return is_better ? g_steal_pointer(&as_reached) : g_steal_pointer(&real);
}

static char *path_from(GFile *pack_file, const MwThemeLink *link) {
  g_autoptr(GFile) index = mw_theme_link_locate(link);
  if (leads_to(link->written, pack_file, index))
    return g_strdup(link->written);
  if (mw_is_in_portal(pack_file))
    return path_in_portal(pack_file, link, index);
  g_autoptr(GFile) host = mw_portal_host_file(index);
  /* Nobody knows where it lies, so the old text is the best that there is. */
  if (!host && link->written && mw_sandbox_hides(index))
    return g_strdup(link->written);
  return path_on_disk(pack_file, host ? host : index);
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

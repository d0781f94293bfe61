#include "cli/command.h"
#include "cli/json.h"
#include "cli/text.h"
#include "pack/formats/format.h"
#include "phrases.h"

#include <glib/gi18n.h>

static const MwOrigin *origin_of(const MwLoaded *loaded, const MwEntry *entry, guint index) {
  if (mw_pack_entry(loaded->pack, index) != entry)
    g_ptr_array_find(loaded->pack->entries, entry, &index);
  return loaded->origins->pdata[index];
}

static void print_json(const MwInvocation *call) {
  g_autoptr(JsonObject) root = json_object_new();
  JsonArray *levels = mw_add_array(root, "levels");
  for (guint i = 0; i < call->levels->len; i++) {
    const MwEntry *entry = call->levels->pdata[i];
    const MwOrigin *origin = origin_of(call->loaded, entry, i);
    JsonObject *level = mw_append_object(levels);
    json_object_set_string_member(level, "id", entry->id);
    json_object_set_string_member(level, "source", origin->source);
    mw_add_strings(level, "differences", origin->differences);
  }
  mw_add_strings(root, "warnings", call->loaded->warnings);
  mw_print_json(root);
}

static void print_differences(const MwInvocation *call) {
  g_autoptr(MwCauses) causes = mw_causes_new();
  for (guint i = 0; i < call->levels->len; i++) {
    const MwEntry *entry = call->levels->pdata[i];
    mw_causes_add_all(causes, origin_of(call->loaded, entry, i)->differences, entry->id);
  }
  mw_print_causes(causes, _("What differs from the source game:"), call->levels->len);
}

/* The outcome comes last, where a long report does not push it out of sight. */
static void print_text(const MwInvocation *call) {
  guint count = call->levels->len, skipped = call->loaded->skipped->len;
  print_differences(call);
  mw_print_line(ngettext("Imported %u level into %s", "Imported %u levels into %s", count), count,
                call->output);
  if (skipped > 0)
    mw_print_line(ngettext("Skipped %u file, which a warning names",
                           "Skipped %u files, which the warnings name", skipped),
                  skipped);
}

/* The levels take the ids that they get there, so that the report names them rightly. */
static gboolean append(MwInvocation *call, MwLoaded *into, GError **error) {
  MwPack *pack = into->pack;
  MwMapping mapping;
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  if (!mw_pack_adopt_things(pack, call->loaded->pack->things, &mapping, notes, error))
    return FALSE;
  if (into->had_comments)
    mw_note(notes, _("The pack has comments, and saving does not keep them."));
  mw_print_warnings(notes);
  g_autoptr(MwIds) ids = mw_ids_new(pack->entries);
  for (guint i = 0; i < call->levels->len; i++) {
    MwEntry *entry = call->levels->pdata[i];
    MwEntry *copy = mw_pack_fit(pack, entry, &mapping, ids);
    g_ptr_array_add(pack->entries, copy);
    mw_set_text(&entry->id, copy->id);
  }
  return TRUE;
}

static gboolean save(MwInvocation *call, gboolean appending, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(call->output);
  if (!mw_spares_sources(file, call->loaded->sources, error) ||
      (!appending && !mw_spares_other_files(file, error)))
    return FALSE;
  if (!appending && !call->level_id)
    return mw_save(call->loaded->pack, file, error);
  g_autoptr(MwLoaded) into =
      appending ? mw_format_load(&mw_format_pack, file, error) : mw_loaded_new();
  if (into && !appending) {
    mw_set_text(&into->pack->name, call->loaded->pack->name);
    into->pack->theme = mw_theme_link_copy(&call->loaded->pack->theme);
  }
  return into && append(call, into, error) && mw_save(into->pack, file, error);
}

static char *describe_formats(void) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (const MwFormat *const *format = mw_formats; *format; format++)
    mw_append_listed(names, (*format)->name);
  /* Translators: %s is a list of names. */
  return g_strdup_printf(_("Accept only one of %s (default: any, told by a file’s content)"),
                         names->str);
}

static MwExit run(MwInvocation *call, GError **error) {
  g_autofree char *format = NULL;
  g_autofree char *formats_help = describe_formats();
  gboolean appending = FALSE;
  const GOptionEntry options[] = {
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &format, formats_help, N_("FORMAT")},
      {"append", 0, 0, G_OPTION_ARG_NONE, &appending,
       N_("Add the levels to the pack that -o names, in place of replacing it")},
      {NULL},
  };
  if (!mw_invocation_parse(call, options, error) || !mw_invocation_load(call, format, error) ||
      !save(call, appending, error))
    return MW_EXIT_USAGE;
  (call->json ? print_json : print_text)(call);
  return MW_EXIT_OK;
}

const MwCommand mw_import_command = {"import",
                                     N_("FILE_OR_FOLDER… -o PACK"),
                                     N_("Gather levels from other formats into a pack"),
                                     .output = N_("PACK"),
                                     .many_files = TRUE,
                                     .run = run};

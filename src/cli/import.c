#include "cli/command.h"
#include "cli/json.h"
#include "cli/text.h"
#include "pack/origins.h"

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
  if (causes->list->len > 0)
    mw_print_line("%s", _("What differs from the source game:"));
  for (guint i = 0; i < causes->list->len; i++) {
    const MwCause *cause = causes->list->pdata[i];
    g_autofree char *levels = mw_cause_describe_levels(cause, call->levels->len);
    mw_print_line("  %s", cause->message);
    mw_print_line("    %s", levels);
  }
}

static void print_text(const MwInvocation *call) {
  g_autoptr(MwTable) table = mw_table_new("ll");
  for (guint i = 0; i < call->levels->len; i++) {
    const MwEntry *entry = call->levels->pdata[i];
    mw_table_add(table, "%s", entry->id);
    mw_table_add(table, "%s", origin_of(call->loaded, entry, i)->source);
  }
  mw_table_print(table);
  print_differences(call);
}

static gboolean save(const MwInvocation *call, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(call->output);
  if (mw_loaded_came_from(call->loaded, file))
    return mw_usage_error(
        error, _("%s is one of the files to import, and is left as it is. Give -o another name"),
        call->output);
  if (!call->level_id)
    return mw_save(call->loaded->pack, file, error);
  g_autoptr(MwPack) pack = mw_pack_new(call->loaded->pack->name);
  mw_pack_adopt(pack, call->levels->pdata[0]);
  return mw_save(pack, file, error);
}

static MwExit run(MwInvocation *call, GError **error) {
  g_autofree char *format = NULL;
  const GOptionEntry options[] = {
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &format,
       N_("The files’ format (default: told by their content)"), N_("FORMAT")},
      {NULL},
  };
  if (!mw_invocation_parse(call, options, error) || !mw_invocation_load(call, format, error) ||
      !save(call, error))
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

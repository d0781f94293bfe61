#include "cli/command.h"

#include "cli/help.h"
#include "cli/text.h"
#include "pack/formats/format.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

gboolean mw_usage_error(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error,
                    g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean mw_option_number(const char *option, const char *text, int least, int most, int *number,
                          GError **error) {
  gint64 value = *number;
  if (text && !g_ascii_string_to_signed(text, 10, least, most, &value, NULL))
    return mw_usage_error(error, _("%s takes a whole number from %d to %d, not “%s”"), option,
                          least, most, text);
  *number = (int)value;
  return TRUE;
}

GOptionEntry mw_threads_option(char **text) {
  return (GOptionEntry){"threads", 0,
                        0,         G_OPTION_ARG_FILENAME,
                        text,      N_("Threads to work on (default: one for each core)"),
                        "N"};
}

gboolean mw_option_threads(const char *text, int *threads, GError **error) {
  enum { MAX_THREADS = 1024 };
  *threads = (int)g_get_num_processors();
  return mw_option_number("--threads", text, 1, MAX_THREADS, threads, error);
}

static gboolean check_operands(const MwInvocation *call, GError **error) {
  const MwCommand *command = call->command;
  guint n_files = call->files ? g_strv_length(call->files) : 0;
  if (n_files == 0 || g_strv_contains((const char *const *)call->files, ""))
    return mw_usage_error(error, _("No file was named. Usage: %s %s"), command->name,
                          _(command->usage));
  if (n_files > 1 && !command->many_files)
    return mw_usage_error(error, _("%s reads one file, but “%s” is a second"), command->name,
                          call->files[1]);
  if (command->output && (!call->output || !*call->output))
    return mw_usage_error(error, _("-o is missing. Usage: %s %s"), command->name,
                          _(command->usage));
  if (call->level_id && call->level_ids[1])
    return mw_usage_error(error, _("--level picks one level. Leave it out for all of them."));
  return TRUE;
}

static gboolean parse_options(GStrv *arguments, const GOptionEntry *const *lists, GError **error) {
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_help_enabled(context, FALSE);
  for (; *lists; lists++)
    g_option_context_add_main_entries(context, *lists, NULL);
  return g_option_context_parse_strv(context, arguments, error);
}

gboolean mw_invocation_parse(MwInvocation *call, const GOptionEntry *options, GError **error) {
  const MwCommand *command = call->command;
  const GOptionEntry shared[] = {
      {"level", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->level_ids,
       N_("Only the level with this id"), N_("ID")},
      {"json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_("Print one JSON object")},
      {"help", 'h', 0, G_OPTION_ARG_NONE, &call->wants_help, N_("Show this help")},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->files},
      {NULL},
  };
  const GOptionEntry output[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &call->output, N_("Where to write"),
       command->output},
      {NULL},
  };
  const GOptionEntry *const none = (GOptionEntry[]){{NULL}};
  const GOptionEntry *const lists[] = {command->output ? output : none, options, shared, NULL};
  if (!parse_options(&call->arguments, lists, error))
    return FALSE;
  if (call->wants_help) {
    mw_print_command_help(command, lists);
    return FALSE;
  }
  call->level_id = call->level_ids ? call->level_ids[0] : NULL;
  return check_operands(call, error);
}

static MwLoaded *read_files(GStrv names, const char *format, GError **error) {
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
  for (; *names; names++)
    g_ptr_array_add(files, g_file_new_for_path(*names));
  if (files->len == 1 && !format)
    return mw_load(files->pdata[0], error);
  return mw_import((GFile *const *)files->pdata, files->len, format, error);
}

/* The window shows a level's name, so that is what people try first. */
static gboolean refuse_level_id(const MwInvocation *call, GError **error) {
  const MwPack *pack = call->loaded->pack;
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    if (*entry->name && g_ascii_strcasecmp(entry->name, call->level_id) == 0)
      return mw_usage_error(error, _("--level takes an id, and that of “%s” is %s"), entry->name,
                            entry->id);
  }
  return mw_usage_error(error, _("%s has no level with the id “%s”"), call->files[0],
                        call->level_id);
}

gboolean mw_invocation_load(MwInvocation *call, const char *format, GError **error) {
  call->loaded = read_files(call->files, format, error);
  if (!call->loaded)
    return FALSE;
  mw_print_warnings(call->loaded->warnings);

  const MwPack *pack = call->loaded->pack;
  if (!call->level_id) {
    call->levels = g_ptr_array_ref(pack->entries);
    return TRUE;
  }
  const MwEntry *entry = mw_pack_find(pack, call->level_id);
  if (!entry)
    return refuse_level_id(call, error);
  call->levels = g_ptr_array_new();
  g_ptr_array_add(call->levels, (gpointer)entry);
  return TRUE;
}

GPtrArray *mw_invocation_list_warnings(const MwInvocation *call) {
  GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < call->loaded->warnings->len; i++)
    g_ptr_array_add(warnings, g_strdup(call->loaded->warnings->pdata[i]));
  if (call->levels->len == 0)
    g_ptr_array_add(warnings, g_strdup_printf(_("%s has no levels"), call->files[0]));
  return warnings;
}

gboolean mw_spares_other_files(GFile *file, GError **error) {
  const char *path = g_file_peek_path(file);
  GStatBuf status;
  if (g_str_has_suffix(path, mw_format_pack.extension) || g_stat(path, &status) != 0 ||
      !S_ISREG(status.st_mode) || status.st_size == 0)
    return TRUE;
  g_autoptr(MwLoaded) pack = mw_format_load(&mw_format_pack, file, NULL);
  g_autofree char *name = g_file_get_parse_name(file);
  return pack ||
         mw_usage_error(
             error,
             _("%s: This file is not a pack, and is left as it is. Give the pack another name."),
             name);
}

void mw_invocation_clear(MwInvocation *call) {
  g_strfreev(call->arguments);
  g_strfreev(call->level_ids);
  g_free(call->output);
  g_strfreev(call->files);
  g_clear_pointer(&call->levels, g_ptr_array_unref);
  g_clear_pointer(&call->loaded, mw_loaded_free);
}

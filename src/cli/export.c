#include "export/export.h"
#include "cli/command.h"
#include "cli/json.h"
#include "cli/text.h"
#include "export/plan.h"
#include "export/review.h"
#include "export/theme-file.h"

#include <glib/gi18n.h>

static void warn_of(const MwCauses *causes, guint n_levels) {
  for (guint i = 0; i < causes->list->len; i++) {
    const MwCause *cause = causes->list->pdata[i];
    g_autofree char *levels = mw_cause_describe_levels(cause, n_levels);
    g_autofree char *message = g_strdup_printf(_("%s (%s)"), cause->message, levels);
    mw_print_warning(message);
  }
}

/* Without `exported`, nothing was written. */
static void print_json(const MwReview *review, const MwExported *exported,
                       const GPtrArray *warnings) {
  g_autoptr(GPtrArray) none = g_ptr_array_new();
  g_autoptr(JsonObject) root = json_object_new();
  mw_add_files(root, "files", exported ? exported->files : none);
  mw_add_files(root, "removed", exported ? exported->removed : none);
  mw_add_causes(root, "losses", review->losses);
  mw_add_causes(root, "problems", review->problems);
  mw_add_strings(root, "warnings", warnings);
  mw_print_json(root);
}

static void print_each(const char *label, const GPtrArray *files) {
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_file_get_parse_name(files->pdata[i]);
    mw_print_line("%s %s", label, name);
  }
}

static void print_text(const MwInvocation *call, const MwExported *exported, gboolean dry_run) {
  guint count = call->levels->len;
  if (dry_run) {
    print_each(_("Would write:"), exported->files);
    print_each(_("Would remove:"), exported->removed);
    mw_print_line("%s", _("With --dry-run, nothing was changed"));
    return;
  }
  print_each(_("Stale, and so removed:"), exported->removed);
  mw_print_line(ngettext("Exported %u level to %s", "Exported %u levels to %s", count), count,
                call->output);
}

static gboolean parse(MwInvocation *call, MwExportOptions *export, gboolean *strict,
                      GError **error) {
  g_autofree char *format = NULL;
  const GOptionEntry options[] = {
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &format,
       N_("The format to write: json (the default), cookie-crunch or candy-kit"), N_("FORMAT")},
      {"vectors", 0, 0, G_OPTION_ARG_NONE, &export->vectors,
       N_("Add games of each level, move by move, to test a port of the rules against")},
      {"art", 0, 0, G_OPTION_ARG_NONE, &export->art,
       N_("Add the sprites, as a PNG sheet with a JSON index")},
      {"strict", 0, 0, G_OPTION_ARG_NONE, strict,
       N_("Write nothing if a level has an error, the format cannot hold all of it, or the file or "
          "the art’s theme draws a warning")},
      {"replace", 0, 0, G_OPTION_ARG_NONE, &export->replace,
       N_("Overwrite files that are not from an earlier export")},
      {"dry-run", 0, 0, G_OPTION_ARG_NONE, &export->dry_run,
       N_("Say what would happen, and change nothing")},
      {NULL},
  };
  if (!mw_invocation_parse(call, options, error))
    return FALSE;
  export->format = format ? mw_format_for_export(format, error) : &mw_format_portable_json;
  return export->format && mw_check_export_options(export, error);
}

static void add_warnings(GPtrArray *warnings, const GPtrArray *more) {
  mw_print_warnings(more);
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add(warnings, g_strdup(more->pdata[i]));
}

/* An unknown key counts too: it may be a rule, without which the export is another game. */
static gboolean passes_strictly(const MwInvocation *call, const MwReview *review,
                                const GPtrArray *warnings) {
  if (mw_review_is_clean(review) && warnings->len == 0)
    return TRUE;
  mw_print_error(_("With --strict, nothing was written."));
  if (call->json)
    print_json(review, NULL, warnings);
  return FALSE;
}

static MwExit fail(const GError *fault, GError **error) {
  if (g_error_matches(fault, MW_PACK_ERROR, MW_PACK_ERROR_IN_THE_WAY))
    mw_usage_error(error, _("%s Nothing was written. Choose another folder, or add --replace."),
                   fault->message);
  else
    g_propagate_error(error, g_error_copy(fault));
  return MW_EXIT_USAGE;
}

static MwExit run(MwInvocation *call, GError **error) {
  MwExportOptions options = {0};
  gboolean strict = FALSE;
  if (!parse(call, &options, &strict, error) || !mw_invocation_load(call, NULL, error))
    return MW_EXIT_USAGE;
  options.only = call->level_id ? call->levels->pdata[0] : NULL;

  g_autoptr(GPtrArray) warnings = mw_invocation_list_warnings(call);
  if (call->levels->len == 0)
    mw_print_warning(warnings->pdata[warnings->len - 1]);
  g_autoptr(MwReview) review = mw_review_export(call->loaded->pack, &options, NULL);
  warn_of(review->problems, review->n_levels);
  warn_of(review->losses, review->n_levels);
  g_autoptr(GPtrArray) theme_problems = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(MwTheme) theme =
      strict && options.art ? mw_pack_load_theme(call->loaded->pack, theme_problems) : NULL;
  add_warnings(warnings, theme_problems);
  if (strict && !passes_strictly(call, review, warnings))
    return MW_EXIT_FINDING;
  options.theme = theme;

  g_autoptr(GFile) folder = g_file_new_for_path(call->output);
  g_autoptr(GError) fault = NULL;
  g_autoptr(MwExported) exported = mw_export(call->loaded->pack, folder, &options, NULL, &fault);
  if (!exported)
    return fail(fault, error);
  add_warnings(warnings, exported->warnings);
  if (call->json)
    print_json(review, exported, warnings);
  else
    print_text(call, exported, options.dry_run);
  return MW_EXIT_OK;
}

const MwCommand mw_export_command = {"export", N_("FILE -o FOLDER"),
                                     N_("Write the levels for a game to load"),
                                     .output = N_("FOLDER"), .run = run};

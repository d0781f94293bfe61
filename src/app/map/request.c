#include "app/map/request.h"

#include "pack/files.h"
#include "phrases.h"

#include <glib/gi18n.h>

enum { PLAY, LEVEL, SEED, N_OPTIONS };

/* All are read as file names, which no locale can refuse. */
static const GOptionEntry options[N_OPTIONS] = {
    [PLAY] = {"play", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("Play a pack, without the editor"),
              N_("FILE")},
    [LEVEL] = {"level", 0, 0, G_OPTION_ARG_FILENAME, NULL,
               N_("With --play: start this level, even if it is locked"), N_("ID")},
    [SEED] = {"seed", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("With --play: deal from this seed"),
              N_("N")},
};

void mw_play_request_list_options(GApplication *application) {
  for (const GOptionEntry *option = options; option < options + N_OPTIONS; option++)
    g_application_add_main_option(application, option->long_name, 0, 0, option->arg,
                                  _(option->description), _(option->arg_description));
}

void mw_play_request_free(MwPlayRequest *request) {
  g_object_unref(request->file);
  g_free(request->level);
  g_free(request);
}

static MwPlayRequest *new_request(GFile *file, const char *level, MwSeed seed) {
  MwPlayRequest request = {file, level ? g_utf8_make_valid(level, -1) : NULL, seed};
  return g_memdup2(&request, sizeof request);
}

G_GNUC_PRINTF(2, 3) static MwPlayRequest *refuse(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(
      error, g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end(arguments);
  return NULL;
}

static MwPlayRequest *check(char *const *values, const char *extra, GError **error) {
  gint64 seed = MW_NO_SEED;
  if (!values[PLAY])
    return refuse(error, _("%s needs --play FILE."), values[LEVEL] ? "--level" : "--seed");
  if (!*values[PLAY])
    return refuse(error, _("%s needs the name of a file."), "--play");
  if (extra)
    return refuse(error, _("--play takes one file, --level and --seed, but not “%s”."), extra);
  if (values[SEED] && !g_ascii_string_to_signed(values[SEED], 10, 0, MW_MAX_SEED, &seed, NULL))
    return refuse(error, _("--seed must be a whole number from 0 to 2147483647, not “%s”."),
                  values[SEED]);
  return new_request(g_file_new_for_commandline_arg(values[PLAY]), values[LEVEL], (MwSeed)seed);
}

static gboolean take_options(GStrv *arguments, char **values, GError **error) {
  GOptionEntry entries[N_OPTIONS + 1] = {0};
  for (int i = 0; i < N_OPTIONS; i++) {
    entries[i] = options[i];
    entries[i].arg_data = &values[i];
  }
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_set_ignore_unknown_options(context, TRUE);
  g_option_context_add_main_entries(context, entries, NULL);
  return g_option_context_parse_strv(context, arguments, error);
}

static gboolean asks_for_help(char *const *arguments) {
  for (; *arguments; arguments++)
    if (g_str_has_prefix(*arguments, "--help") || g_str_equal(*arguments, "-h"))
      return TRUE;
  return FALSE;
}

MwPlayRequest *mw_play_request_parse(char **arguments, GError **error) {
  g_auto(GStrv) rest = g_strdupv(arguments);
  char *values[N_OPTIONS] = {0};
  MwPlayRequest *request = NULL;
  if (!asks_for_help(rest) && take_options(&rest, values, error) &&
      (values[PLAY] || values[LEVEL] || values[SEED]))
    request = check(values, rest[1], error);
  for (int i = 0; i < N_OPTIONS; i++)
    g_free(values[i]);
  return request;
}

static char *list_some_ids(const MwPack *pack) {
  enum { MOST = 8 };
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(pack->entries->len, MOST + 1); i++)
    mw_append_listed(list, i < MOST ? mw_pack_entry(pack, i)->id : "…");
  return g_string_free(list, FALSE);
}

MwLoaded *mw_play_request_load(const MwPlayRequest *request, GError **error) {
  g_autoptr(MwLoaded) loaded = mw_load(request->file, error);
  if (!loaded)
    return NULL;
  g_autofree char *ids = list_some_ids(loaded->pack);
  if (loaded->pack->entries->len == 0)
    g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE, _("The pack has no levels."));
  else if (request->level && !mw_pack_find(loaded->pack, request->level))
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE,
                _("No level has the id “%s”. The ids are: %s"), request->level, ids);
  else
    return g_steal_pointer(&loaded);
  mw_prefix_error_with_file(error, request->file);
  return NULL;
}

GVariant *mw_play_request_to_variant(const MwPlayRequest *request) {
  g_autofree char *uri = g_file_get_uri(request->file);
  return g_variant_new(MW_PLAY_REQUEST_FORMAT, uri, request->level ? request->level : "",
                       request->seed);
}

MwPlayRequest *mw_play_request_from_variant(GVariant *variant) {
  const char *uri, *level;
  MwSeed seed;
  g_variant_get(variant, "(&s&si)", &uri, &level, &seed);
  return new_request(g_file_new_for_uri(uri), *level ? level : NULL, MAX(seed, MW_NO_SEED));
}

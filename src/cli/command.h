/* What a command is, and the options and input that all commands share. */
#pragma once

#include "pack/files.h"

typedef enum { MW_EXIT_OK, MW_EXIT_FINDING, MW_EXIT_USAGE } MwExit;

typedef struct MwCommand MwCommand;

/* One run of a command. */
typedef struct {
  const MwCommand *command;
  GStrv arguments; /* the command's name, then the rest; parsing takes the options out */

  /* From mw_invocation_parse(). */
  gboolean wants_help, json;
  GStrv level_ids;
  const char *level_id; /* the only one of those, or NULL */
  char *output;
  GStrv files;

  /* From mw_invocation_load(). */
  MwLoaded *loaded;
  GPtrArray *levels; /* MwEntry: the one that --level names, or all */
} MwInvocation;

struct MwCommand {
  const char *name;
  const char *usage;   /* what follows the name; pass it to gettext */
  const char *summary; /* likewise */
  const char *output;  /* what -o names, if the command needs one; likewise */
  gboolean many_files;
  /* With MW_EXIT_USAGE it sets the error, unless help was all that the call wanted. */
  MwExit (*run)(MwInvocation *call, GError **error);
};

extern const MwCommand mw_check_command, mw_play_command, mw_simulate_command, mw_tune_command,
    mw_import_command, mw_export_command, mw_render_command;

/* Reads the shared options, the command's own and the file names. After --help, which it answers,
 * it returns FALSE with no error. */
gboolean mw_invocation_parse(MwInvocation *call, const GOptionEntry *options, GError **error);

/* Reads the files as `format`, or as their content says if it is NULL, and prints the warnings. */
gboolean mw_invocation_load(MwInvocation *call, const char *format, GError **error);

/* What --strict holds against the input as a whole: the warnings of its reading, which are printed
 * already, and last that it has no levels. A new list of messages. */
GPtrArray *mw_invocation_list_warnings(const MwInvocation *call);

void mw_invocation_clear(MwInvocation *call);

/* Reads an option's value as a decimal number. Leaves `number` alone if there is no value. */
gboolean mw_option_number(const char *option, const char *text, int least, int most, int *number,
                          GError **error);

/* The --threads option, whose value goes to `text`. */
GOptionEntry mw_threads_option(char **text);

/* Reads that value. Without one, it is a thread a core. */
gboolean mw_option_threads(const char *text, int *threads, GError **error);

/* Refuses to write a pack over a file that is something else, as `-o *.json` would. */
gboolean mw_spares_other_files(GFile *file, GError **error);

/* Sets the error, and returns FALSE. */
gboolean mw_usage_error(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwInvocation, mw_invocation_clear)

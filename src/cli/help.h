/* What --help prints. GLib's own would put the options before the command's name, leave long lines
 * unwrapped, and lose every character that the locale lacks. */
#pragma once

#include "cli/command.h"

/* Each list ends with NULL, or with an entry of zeros. */
void mw_print_commands(const MwCommand *const *commands);
void mw_print_command_help(const MwCommand *command, const GOptionEntry *const *option_lists);

/* The libFuzzer target of each reader. The build makes one program a format, named fuzz-FORMAT. */

#include "fuzz/oracle.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static const MwFormat *format;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  g_autofree char *program = g_path_get_basename(**argv);
  g_assert_true(g_str_has_prefix(program, "fuzz-"));
  format = mw_format_for_import(program + strlen("fuzz-"), NULL);
  g_assert_nonnull(format);
  return 0;
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size) {
  check_reading(format, data, size);
  return 0;
}

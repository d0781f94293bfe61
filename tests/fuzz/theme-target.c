/* The libFuzzer target of a theme's index. It lies beside the seed's sheet. */

#include "fuzz/oracle.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size) {
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  g_autoptr(GFile) index = g_file_new_for_path(SEEDS "/theme/index.json");
  check_theme(index, data, size);
  return 0;
}

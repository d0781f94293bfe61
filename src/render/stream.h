/* Files that Cairo writes into memory. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t, whose closure is a GByteArray. */
static inline cairo_status_t mw_append_bytes(void *file, const unsigned char *data,
                                             unsigned length) {
  g_byte_array_append(file, data, length);
  return CAIRO_STATUS_SUCCESS;
}

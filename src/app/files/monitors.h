/* Hearing that files have changed. */
#pragma once

#include <gio/gio.h>

/* They fall silent when the array is freed. */
GPtrArray *mw_monitors_new(void);

/* Calls `changed(listener)`, which is a GObject, for the file and for what it is a link to now. */
void mw_monitors_add(GPtrArray *monitors, GFile *file, GCallback changed, gpointer listener);

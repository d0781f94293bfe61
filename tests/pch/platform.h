/* Precompiled for the tests that need no GTK. Each still includes what it uses. */
#include <json-glib/json-glib.h>

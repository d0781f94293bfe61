/* Precompiled for the tests of the application. Each still includes what it uses. */
#include <adwaita.h>
#include <json-glib/json-glib.h>

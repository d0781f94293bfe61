/* Precompiled for the files of this layer, most of whose compile time it would otherwise take. Each
 * still includes what it uses, as the linter reads them without this. */
#include <adwaita.h>
#include <json-glib/json-glib.h>

/* Precompiled for the layers between the engine and the window. Each file still includes what it
 * uses, as the linter reads them without this. */
#include <gio/gio.h>

/* What must hold for any bytes that are read as a format. */
#pragma once

#include "pack/formats/format.h"

/* Aborts if something does not. Returns whether they were read, as against refused. */
gboolean check_reading(const MwFormat *format, const guint8 *data, gsize size);

/* The same for the index of a theme. Returns whether it had no problem. */
gboolean check_theme(GFile *index, const guint8 *data, gsize size);

/* The same for a replay. It is tried with the right check digits too, which no fuzzer could guess.
 * Returns whether it was read as it stands. */
gboolean check_replay(const guint8 *data, gsize size);

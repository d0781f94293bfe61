/* Bringing the things of one pack into another. */
#pragma once

#include "pack/entry.h"
#include "pack/things/mapping.h"

/* Adds to `into` the things of `other` that it lacks, so that a level plays the same after the
 * mapping. A thing is there already if one has its name, its rules and its look. Otherwise a name
 * or a token that is taken is changed, and a message in `notes`, which may be NULL, says so. Fails
 * if there is no room. Given `entries` (MwEntry), it brings only the things that those need. */
gboolean mw_things_merge(const MwThings *into, const MwThings *other, const GPtrArray *entries,
                         MwMapping *mapping, GPtrArray *notes, GError **error);

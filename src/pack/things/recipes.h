/* What a pack's own thing may be, for files and for the dialog alike. `self` is the row that is
 * being changed, whose own name and token are no clash, or MW_NOTHING for a new thing. Errors are
 * whole translated sentences. */
#pragma once

#include "engine/item.h"
#include "pack/things/table.h"

enum { MW_MAX_NAME_LENGTH = 40 };

/* In an export it stands where other formats would have null, so no thing may have this name. */
#define MW_NONE "none"

/* A built-in that came after release 1.0.0 has this before its name and its goal's name, and no own
 * thing may. So a new one never takes a name that a stored pack has given to something else. */
#define MW_LATER_BUILT_IN_PREFIX "mw_"

/* Spaces around a name do not count. */
gboolean mw_check_thing_name(const MwThings *things, MwThing self, const char *name,
                             GError **error);
gboolean mw_check_thing_token(const MwThings *things, MwThing self, const char *token,
                              GError **error);
gboolean mw_check_room_for_thing(const MwThings *things, GError **error);

/* All of the above, and that the rest is in range. */
gboolean mw_check_recipe(const MwThings *things, MwThing self, const MwRecipe *recipe,
                         GError **error);

/* A free token, made of the name's letters if they give one. */
MwToken mw_suggest_token(const MwThings *things, MwThing self, const char *name);

typedef struct {
  const char *label; /* pass it to gettext */
  guint32 tint;
  int turn; /* its place, from 1, among those that are suggested; or 0 */
} MwNamedTint;

/* The tints on offer, by hue. A thing may have any other too. */
enum { MW_N_NAMED_TINTS = 11 };
extern const MwNamedTint mw_named_tints[MW_N_NAMED_TINTS];

/* A tint that as few of the table's things have as can be. */
guint32 mw_suggest_tint(const MwThings *things);

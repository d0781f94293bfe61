#include "app/results/key.h"

#include "analysis/check.h"
#include "config.h"
#include "pack/things/mapping.h"

#include <locale.h>

#define add_numbers(checksum, ...)                                                                 \
  g_checksum_update((checksum), (const guchar *)(gint64[]){__VA_ARGS__},                           \
                    sizeof((gint64[]){__VA_ARGS__}))

static void add_text(GChecksum *checksum, const char *text) {
  g_checksum_update(checksum, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* The wording of messages can change with any release. */
static void add_circumstances(GChecksum *checksum) {
  add_numbers(checksum, MW_RULES_VERSION, MW_BOTS_VERSION, MW_CHECK_VERSION, sizeof(MwLevel));
  add_text(checksum, MW_VERSION);
  add_text(checksum, setlocale(LC_ALL, NULL));
  for (const char *const *language = g_get_language_names(); *language; language++)
    add_text(checksum, *language);
}

/* Going by its bytes, no field can be forgotten. Most are zeros, which are not worth hashing. */
static void add_level(GChecksum *checksum, const MwLevel *level) {
  union {
    MwLevel level;
    gint64 words[sizeof(MwLevel) / sizeof(gint64)];
  } bare;
  G_STATIC_ASSERT(sizeof bare.words == sizeof bare.level);
  memcpy(&bare.level, level, sizeof *level);
  bare.level.layout.things = NULL;
  memset(bare.level.settings.boosters, 0, sizeof level->settings.boosters);
  memset(bare.level.goals + level->n_goals, 0, (MW_MAX_GOALS - level->n_goals) * sizeof(MwGoal));
  for (int i = 0; i < (int)G_N_ELEMENTS(bare.words); i++)
    if (bare.words[i])
      add_numbers(checksum, i, bare.words[i]);
  add_numbers(checksum, -1);
}

/* How it looks and is written makes no difference, but messages have its name. */
static void add_thing(GChecksum *checksum, MwThing thing, const MwThingInfo *info) {
  add_numbers(checksum, thing, info->like, info->layer, info->traits, info->max_layers,
              info->family, info->grows, info->resists);
  add_text(checksum, info->label);
}

MwResultKey mw_result_key(const MwLevel *level) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  add_circumstances(checksum);
  add_level(checksum, level);
  const MwThings *things = level->layout.things;
  for (int thing = MW_N_BUILT_INS; thing < things->count; thing++)
    if (mw_level_uses(level, thing))
      add_thing(checksum, thing, mw_thing(things, thing));

  guint8 digest[32];
  g_checksum_get_digest(checksum, digest, &(gsize){sizeof digest});
  MwResultKey key;
  memcpy(key.bytes, digest, sizeof key.bytes);
  return key;
}

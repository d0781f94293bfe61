/* A level as a pack holds it: what the rules see, and what only people and files care about. */
#pragma once

#include "pack/things/mapping.h"
#include "pack/tutorial.h"

#include <json-glib/json-glib.h>

/* A bit for each int of MwSettings. */
typedef guint64 MwSettingsMask;

enum { MW_MAX_TAGS = 64 };

/* How far along its designer says that a level is. */
typedef enum { MW_NO_STATUS, MW_DRAFT, MW_IN_REVIEW, MW_FINAL, MW_N_STATUSES } MwWorkStatus;

/* For people, translated. */
const char *mw_work_status_label(MwWorkStatus status);

/* Reference counted. Never change one that anything else can see: edit a copy. That is what lets
 * undo steps and background jobs share entries. */
typedef struct {
  char *id;
  char *name;  /* never NULL */
  char *notes; /* never NULL */
  GStrv tags;  /* never NULL; none is empty or stands twice */
  MwWorkStatus status;
  MwLevel level;
  MwTutorial tutorial;

  /* The settings that the level states itself. The others are copies of the pack's defaults. */
  MwSettingsMask stated;

  JsonObject *properties; /* strings only; NULL for none */
  JsonObject *unknown;    /* keys that this version does not know, kept for the next save */
} MwEntry;

MwEntry *mw_entry_new(const char *id, const MwLevel *level);
MwEntry *mw_entry_copy(const MwEntry *entry);

/* A copy that has another level, and states the settings in which that differs. Its tutorial
 * loses the swaps that are off that board. */
MwEntry *mw_entry_edit(const MwEntry *entry, const MwLevel *level);

/* A copy that has another table of things. */
MwEntry *mw_entry_map(const MwEntry *entry, const MwMapping *mapping);

/* What a level has besides its name, its board and its settings. */
typedef enum {
  MW_ASPECT_ID = 1 << 0,
  MW_ASPECT_STATUS = 1 << 1,
  MW_ASPECT_TAGS = 1 << 2,
  MW_ASPECT_NOTES = 1 << 3,
  MW_ASPECT_PROPERTIES = 1 << 4,
  MW_ASPECT_SEED = 1 << 5,
  MW_ASPECT_TUTORIAL = 1 << 6,
  MW_ASPECT_LIMIT = 1 << 7,
  MW_ASPECT_GOALS = 1 << 8,
  MW_ASPECT_STARS = 1 << 9,

  MW_DETAILS = MW_ASPECT_LIMIT - 1, /* those before the limit */
  MW_ALL_ASPECTS = (MW_ASPECT_STARS << 1) - 1,
} MwAspects;

/* Those of `among` in which the two differ. */
MwAspects mw_entry_compare(const MwEntry *a, const MwEntry *b, MwAspects among);

/* Whether the two would be saved alike, but for their unknown keys. */
gboolean mw_entry_equal(const MwEntry *a, const MwEntry *b);

MwEntry *mw_entry_ref(const MwEntry *entry);
void mw_entry_unref(MwEntry *entry);

/* The name, or the id if it has none. */
const char *mw_entry_title(const MwEntry *entry);

/* NULL if it has none of that name. */
const char *mw_entry_property(const MwEntry *entry, const char *key);

/* A `value` of NULL removes it. */
void mw_entry_set_property(MwEntry *entry, const char *key, const char *value);

/* Spaces around a tag are dropped. One that is then empty, or is there already, or is past
 * MW_MAX_TAGS, is not added. */
void mw_entry_add_tag(MwEntry *entry, const char *tag);
void mw_entry_remove_tag(MwEntry *entry, const char *tag);

/* Makes these settings follow the pack's `defaults` again. */
void mw_entry_inherit(MwEntry *entry, MwSettingsMask settings, const MwSettings *defaults);

/* Replaces a string that an entry or a pack owns. */
void mw_set_text(char **field, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwEntry, mw_entry_unref)

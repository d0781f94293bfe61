/* Which levels the Pack view shows. */
#pragma once

#include "app/pack/facts.h"

typedef enum {
  MW_ANY_VERDICT,
  MW_ONLY_WINNABLE,
  MW_ONLY_UNKNOWN,
  MW_ONLY_IMPOSSIBLE,
  MW_ONLY_PROBLEMS, /* errors or warnings */
  MW_N_VERDICT_FILTERS,
} MwVerdictFilter;

/* A level must pass every part. All zeros passes every level. */
typedef struct {
  GStrv words; /* from mw_split_search() */
  MwVerdictFilter verdict;
  bool has_status;
  MwWorkStatus status;
  char *tag;
  MwMechanic mechanic;
  bool is_off;
  bool overrides; /* any of the pack's defaults */
} MwFilter;

/* Each must be somewhere in a level's number, name, id, notes, tags, properties or mechanics,
 * whatever the case and the accents. NULL if there are none. */
GStrv mw_split_search(const char *text);

void mw_filter_clear(MwFilter *filter);
bool mw_filter_is_set(const MwFilter *filter);
bool mw_filter_passes(const MwFilter *filter, const MwFacts *facts);

const char *mw_verdict_filter_label(MwVerdictFilter verdict);
const char *mw_status_filter_label(MwWorkStatus status);

/* Every tag of the pack once, in alphabetical order. The pack owns them. */
GPtrArray *mw_list_pack_tags(const MwPack *pack);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwFilter, mw_filter_clear)

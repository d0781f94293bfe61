/* A pack together with a player's progress in it: what is open, what is won, and what is next. */
#pragma once

#include "app/map/progress.h"
#include "render/map/stop.h"

/* It owns neither. The pack has at least one level. */
typedef struct {
  const MwPack *pack;
  MwProgress *progress;
} MwCampaign;

static inline guint mw_campaign_count_levels(const MwCampaign *campaign) {
  return campaign->pack->entries->len;
}

/* NULL if the level was never won. */
const MwBest *mw_campaign_get_best(const MwCampaign *campaign, guint position);

/* A level is open if it is the first, or follows one that was won. */
MwStop mw_campaign_get_stop(const MwCampaign *campaign, guint position);

/* The first level that is not won, or the number of levels if all are. */
guint mw_campaign_find_current(const MwCampaign *campaign);

typedef struct {
  int earned, possible;
} MwStarCount;

MwStarCount mw_campaign_count_stars(const MwCampaign *campaign);

/* For a screen reader, such as "Level 3, Deep Freeze, 2 of 3 stars". */
char *mw_campaign_describe(const MwCampaign *campaign, guint position);

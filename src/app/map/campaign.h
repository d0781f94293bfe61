/* A pack together with a player's progress in it: what is open, what is won, and what is next. */
#pragma once

#include "app/map/progress.h"
#include "engine/game.h"
#include "render/map/stop.h"

/* It owns neither. The pack has at least one level. */
typedef struct {
  const MwPack *pack;
  MwProgress *progress;
} MwCampaign;

static inline guint mw_campaign_count_levels(const MwCampaign *campaign) {
  return campaign->pack->entries->len;
}

/* NULL if the player is not past the level. */
const MwBest *mw_campaign_get_best(const MwCampaign *campaign, guint position);

/* A level is open if it is the first, or follows one that the player is past. */
MwStop mw_campaign_get_stop(const MwCampaign *campaign, guint position);

/* The first level that the player is not past, or else the number of levels. */
guint mw_campaign_find_current(const MwCampaign *campaign);

static inline gboolean mw_campaign_is_complete(const MwCampaign *campaign) {
  return mw_campaign_find_current(campaign) == mw_campaign_count_levels(campaign);
}

/* Counts a game that has ended or is being left. A win takes the player past its level, and so does
 * a try at one that is endless or cannot be won. Returns whether it beats an earlier score. */
gboolean mw_campaign_add_game(const MwCampaign *campaign, guint position, const MwGame *game);

typedef struct {
  int earned, possible;
} MwStarCount;

MwStarCount mw_campaign_count_stars(const MwCampaign *campaign);

/* The pack's name, or its file's if it has none. */
char *mw_campaign_name_pack(const MwCampaign *campaign);

/* Such as "Level 3: Deep Freeze". */
char *mw_campaign_name_level(const MwCampaign *campaign, guint position);

/* That, and a second line such as "2 of 3 stars". */
char *mw_campaign_describe(const MwCampaign *campaign, guint position);

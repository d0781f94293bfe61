#include "app/map/campaign.h"

#include <glib/gi18n.h>

const MwBest *mw_campaign_get_best(const MwCampaign *campaign, guint position) {
  return mw_progress_get_best(campaign->progress, mw_pack_entry(campaign->pack, position)->id);
}

MwStop mw_campaign_get_stop(const MwCampaign *campaign, guint position) {
  const MwBest *best = mw_campaign_get_best(campaign, position);
  /* A win is one star even in a level that sets no scores for them. */
  int most = mw_level_has_stars(&mw_pack_entry(campaign->pack, position)->level) ? MW_N_STARS : 1;
  if (best)
    return (MwStop){position + 1, MW_STOP_WON, MIN(best->stars, most), most};
  gboolean is_open = position == 0 || mw_campaign_get_best(campaign, position - 1) ||
                     mw_progress_is_all_unlocked(campaign->progress);
  return (MwStop){position + 1, is_open ? MW_STOP_OPEN : MW_STOP_LOCKED, 0, most};
}

guint mw_campaign_find_current(const MwCampaign *campaign) {
  guint position = 0;
  while (position < mw_campaign_count_levels(campaign) && mw_campaign_get_best(campaign, position))
    position++;
  return position;
}

MwStarCount mw_campaign_count_stars(const MwCampaign *campaign) {
  MwStarCount count = {0};
  for (guint i = 0; i < mw_campaign_count_levels(campaign); i++) {
    MwStop stop = mw_campaign_get_stop(campaign, i);
    count.earned += stop.stars;
    count.possible += stop.most_stars;
  }
  return count;
}

char *mw_campaign_describe(const MwCampaign *campaign, guint position) {
  MwStop stop = mw_campaign_get_stop(campaign, position);
  const char *title = mw_entry_title(mw_pack_entry(campaign->pack, position));
  if (stop.state == MW_STOP_LOCKED)
    return g_strdup_printf(_("Level %u, %s, locked"), stop.number, title);
  if (stop.state == MW_STOP_OPEN)
    return g_strdup_printf(_("Level %u, %s, not won yet"), stop.number, title);
  return g_strdup_printf(
      ngettext("Level %u, %s, %d of %d star", "Level %u, %s, %d of %d stars", stop.most_stars),
      stop.number, title, stop.stars, stop.most_stars);
}

#include "app/map/campaign.h"

#include "analysis/check.h"
#include "app/files/file-names.h"
#include "app/map/identity.h"
#include "engine/mode.h"

#include <glib/gi18n.h>

const MwBest *mw_campaign_get_best(const MwCampaign *campaign, guint position) {
  return mw_progress_get_best(campaign->progress, mw_pack_entry(campaign->pack, position)->id);
}

MwStop mw_campaign_get_stop(const MwCampaign *campaign, guint position) {
  const MwBest *best = mw_campaign_get_best(campaign, position);
  const MwLevel *level = &mw_pack_entry(campaign->pack, position)->level;
  int most = mw_level_most_stars(level);
  if (best && best->is_won) {
    int stars = mw_level_stars_for(level, best->score);
    return (MwStop){position + 1, MW_STOP_WON, MAX(stars, 1), most};
  }
  gboolean is_open = best || position == 0 || mw_campaign_get_best(campaign, position - 1) ||
                     mw_progress_is_all_unlocked(campaign->progress);
  return (MwStop){position + 1, is_open ? MW_STOP_OPEN : MW_STOP_LOCKED, 0, most};
}

guint mw_campaign_find_current(const MwCampaign *campaign) {
  guint position = 0;
  while (position < mw_campaign_count_levels(campaign) && mw_campaign_get_best(campaign, position))
    position++;
  return position;
}

static gboolean cannot_be_won(const MwGame *game) {
  if (mw_game_is_opening(game) && game->n_swaps == 0)
    return TRUE;
  g_autoptr(MwReport) report = mw_check_without_play(&game->stage->level);
  return report->verdict == MW_IMPOSSIBLE;
}

gboolean mw_campaign_add_game(const MwCampaign *campaign, guint position, const MwGame *game) {
  const char *id = mw_pack_entry(campaign->pack, position)->id;
  const MwLevel *level = &game->stage->level;
  gboolean ran_endlessly = mw_mode_of(level) == MW_MODE_ENDLESS && !mw_game_is_opening(game);
  if (game->status == MW_WON)
    return mw_progress_add(campaign->progress, id, (MwBest){TRUE, game->score});
  /* To leave an endless game is to end it. Only a countdown forfeits its score. */
  if (ran_endlessly && game->ending != MW_END_COUNTDOWN)
    return mw_progress_add(campaign->progress, id,
                           (MwBest){game->score >= level->stars[0], game->score});
  if (!mw_campaign_get_best(campaign, position) && (ran_endlessly || cannot_be_won(game)))
    mw_progress_add(campaign->progress, id, (MwBest){FALSE, 0});
  return FALSE;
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

char *mw_campaign_name_pack(const MwCampaign *campaign) {
  const char *uri = mw_progress_get_pack_uri(campaign->progress);
  if (mw_pack_has_own_name(campaign->pack))
    return g_strdup(campaign->pack->name);
  g_autoptr(GFile) file = *uri ? g_file_new_for_uri(uri) : NULL;
  return file ? mw_file_display_name(file) : g_strdup(_("Untitled Pack"));
}

char *mw_campaign_name_level(const MwCampaign *campaign, guint position) {
  const char *title = mw_entry_title(mw_pack_entry(campaign->pack, position));
  g_autofree char *number = g_strdup_printf(_("Level %u"), position + 1);
  g_autofree char *as_imported = g_strdup_printf("Level %u", position + 1);
  if (g_str_equal(title, number) || g_str_equal(title, as_imported))
    return g_steal_pointer(&number);
  /* Translators: as in "Level 3: Deep Freeze". */
  return g_strdup_printf(_("Level %u: %s"), position + 1, title);
}

static char *describe_state(MwStop stop) {
  if (stop.state != MW_STOP_WON)
    return g_strdup(stop.state == MW_STOP_LOCKED ? _("Locked") : _("Not won yet"));
  return g_strdup_printf(ngettext("%d of %d star", "%d of %d stars", stop.most_stars), stop.stars,
                         stop.most_stars);
}

char *mw_campaign_describe(const MwCampaign *campaign, guint position) {
  g_autofree char *name = mw_campaign_name_level(campaign, position);
  g_autofree char *state = describe_state(mw_campaign_get_stop(campaign, position));
  return g_strjoin("\n", name, state, NULL);
}

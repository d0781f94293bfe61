/* The parts of the Analysis panel, a file each. Until a part has new figures, it shows its old ones
 * dimmed, and none changes its height. */
#pragma once

#include "app/view.h"

/* Each bot's win rate. Choosing a row chooses the bot for the other cards. */
#define MW_TYPE_RATES_CARD (mw_rates_card_get_type())
G_DECLARE_FINAL_TYPE(MwRatesCard, mw_rates_card, MW, RATES_CARD, MwView)

/* The win rate by hand, under the bots', and the way to those games. */
#define MW_TYPE_HAND_ROW (mw_hand_row_get_type())
G_DECLARE_FINAL_TYPE(MwHandRow, mw_hand_row, MW, HAND_ROW, MwView)

/* The change since the last edit, or against another level. */
#define MW_TYPE_CHANGE_CARD (mw_change_card_get_type())
G_DECLARE_FINAL_TYPE(MwChangeCard, mw_change_card, MW, CHANGE_CARD, MwView)

/* Win rate against the limit, which is set by dragging. */
#define MW_TYPE_LIMIT_CARD (mw_limit_card_get_type())
G_DECLARE_FINAL_TYPE(MwLimitCard, mw_limit_card, MW, LIMIT_CARD, MwView)

/* The choice of what is laid over the board. */
#define MW_TYPE_HEAT_CARD (mw_heat_card_get_type())
G_DECLARE_FINAL_TYPE(MwHeatCard, mw_heat_card, MW, HEAT_CARD, MwView)

/* How the games went, and why they were lost. */
#define MW_TYPE_GAMES_CARD (mw_games_card_get_type())
G_DECLARE_FINAL_TYPE(MwGamesCard, mw_games_card, MW, GAMES_CARD, MwView)

#define MW_TYPE_SCORES_CARD (mw_scores_card_get_type())
G_DECLARE_FINAL_TYPE(MwScoresCard, mw_scores_card, MW, SCORES_CARD, MwView)

/* The report's problems. It takes no room while there are none. */
#define MW_TYPE_PROBLEM_LIST (mw_problem_list_get_type())
G_DECLARE_FINAL_TYPE(MwProblemList, mw_problem_list, MW, PROBLEM_LIST, MwView)

/* These two belong to the editor: the heat on its board, and the legend under that. */
#define MW_TYPE_HEAT_VIEW (mw_heat_view_get_type())
G_DECLARE_FINAL_TYPE(MwHeatView, mw_heat_view, MW, HEAT_VIEW, MwView)

#define MW_TYPE_HEAT_LEGEND (mw_heat_legend_get_type())
G_DECLARE_FINAL_TYPE(MwHeatLegend, mw_heat_legend, MW, HEAT_LEGEND, MwView)

/* One bot's win rate, as a bar and in figures. */
#pragma once

#include "analysis/games/study.h"
#include "app/boilerplate.h"

#define MW_TYPE_BOT_ROW (mw_bot_row_get_type())
G_DECLARE_FINAL_TYPE(MwBotRow, mw_bot_row, MW, BOT_ROW, GtkListBoxRow)

MwBotRow *mw_bot_row_new(const MwBot *bot);

/* NULL dims what it shows. */
void mw_bot_row_show(MwBotRow *self, const MwStudy *outcomes);
void mw_bot_row_clear(MwBotRow *self);

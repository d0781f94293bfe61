/* What a window's Analysis panel looks into: the survey of the level in view, the bot that is
 * chosen, what the level is compared with, and what is shown on the board. */
#pragma once

#include "app/analysis/survey.h"
#include "app/playlog/logbook.h"
#include "pack/edits.h"

typedef enum {
  MW_HEAT_NONE,
  MW_HEAT_GOALS_LEFT,
  MW_HEAT_MATCHES,
  MW_HEAT_FLOW,
} MwHeatKind;

/* It emits "changed" when any of that does, and when games come in. */
#define MW_TYPE_LAB (mw_lab_get_type())
G_DECLARE_FINAL_TYPE(MwLab, mw_lab, MW, LAB, GObject)

MwLab *mw_lab_new(MwWorkers *workers);

/* Call after each change to the document, or of the level in view. That may be NULL, or else its
 * assessment must be up to date. */
void mw_lab_follow(MwLab *self, MwDocument *document, MwSheet *sheet);

/* While nobody looks, only the skilled bot plays, and the board shows no heat. */
void mw_lab_set_open(MwLab *self, gboolean is_open);

/* For the end of a game: all the bots play, even if it is not open. */
void mw_lab_set_consulted(MwLab *self, gboolean is_consulted);

/* The games by hand of the level in view, until the next "changed". NULL if there is no level, or
 * while nobody looks. */
const MwLogbook *mw_lab_get_logbook(MwLab *self);

/* For when another process may have logged games. It hears of this one's by itself. */
void mw_lab_reread_log(MwLab *self);

/* NULL if there is no level in view. */
MwSurvey *mw_lab_get_survey(MwLab *self);

const MwBot *mw_lab_get_bot(MwLab *self);
void mw_lab_set_bot(MwLab *self, const MwBot *bot);

/* The chosen bot's, in that survey; NULL until there is an estimate. */
const MwStudy *mw_lab_get_study(MwLab *self);

/* Whether the level was edited since it came into view. Until then, old figures are another's. */
gboolean mw_lab_has_seen_edit(MwLab *self);

/* The level to compare with, or NULL for the level in view as it was before the last edit. */
MwSheet *mw_lab_get_rival(MwLab *self);
void mw_lab_set_rival(MwLab *self, MwSheet *rival);

/* The survey of that. NULL if there has been no edit, or if the rival is itself in view. */
MwSurvey *mw_lab_get_reference(MwLab *self);

MwHeatKind mw_lab_get_heat(MwLab *self);
void mw_lab_set_heat(MwLab *self, MwHeatKind kind);

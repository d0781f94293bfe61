/* One level's report, put together from the proofs, a won game and the full check, which may come
 * in any order. It starts no work. */
#pragma once

#include "app/analysis/survey.h"
#include "app/results/result.h"

/* All zeros is an empty one. */
typedef struct {
  MwReport *report; /* on show; about an earlier state of the level unless `is_reported` */
  MwReport *draft;  /* not on show, since it has no verdict yet */
  MwReplay *win;    /* from the survey */
  MwStats skilled;  /* from the full check or a forgotten survey, whichever had more games */
  gboolean is_reported, is_checked;
} MwDossier;

void mw_dossier_clear(MwDossier *self);

/* For another state of the level. Only the report on show stays. */
void mw_dossier_reopen(MwDossier *self);

/* Each takes what it is given, and returns whether the report on show has changed. */
gboolean mw_dossier_add_proofs(MwDossier *self, MwReport *proofs);
gboolean mw_dossier_add_win(MwDossier *self, MwReplay *win);
gboolean mw_dossier_add_check(MwDossier *self, MwReport *report);

/* Whether a game that a bot has won would tell it anything. */
gboolean mw_dossier_wants_a_win(const MwDossier *self);

/* Keeps the skilled bot's figures, if they are of more games than its own. */
void mw_dossier_add_games(MwDossier *self, const MwStats *skilled);

/* Gives the report the figures of a survey, which may be NULL, if that `is_preferred` or has more
 * games; and else its own. */
void mw_dossier_show_games(MwDossier *self, const MwStudy *surveyed, gboolean is_preferred);

/* The casual bot's is not known before the full check, which brings its games. */
MwResult mw_dossier_get_result(const MwDossier *self, MwTargetBot bot);

/* Players that stand in for people. None of them can see the refills to come, and none looks at
 * the limit, so that a game under one limit begins as it would under any other. */
#pragma once

#include "analysis/effort.h"

/* Rises whenever any bot's choices change, since win rates then do too. */
enum { MW_BOTS_VERSION = 4 };

typedef struct {
  const char *name;
  /* One of the game's legal swaps, of which there must be some. Unless `foreseen` is NULL, the work
   * of any forecasts is added to it, for budgets. */
  MwMove (*choose)(const MwGame *game, MwRandom *random, MwWork *foreseen);
  const char *label, *description; /* untranslated; see below */
} MwBot;

/* For people, translated: a word, and a line on how it plays. */
const char *mw_bot_label(const MwBot *bot);
const char *mw_bot_description(const MwBot *bot);

/* Takes any legal swap, in either direction, with equal chance. */
extern const MwBot mw_random_bot;

/* Notices a few swaps, the obvious ones first, and takes the best of those. */
extern const MwBot mw_casual_bot;

/* Takes the swap whose foreseeable result does most for the goals. */
extern const MwBot mw_skilled_bot;

/* Plays its best few swaps on with refills that it guesses, and looks at its next move too. */
extern const MwBot mw_expert_bot;

enum { MW_N_BOTS = 4 };

/* From the weakest to the strongest, ending in NULL. */
extern const MwBot *const mw_bots[MW_N_BOTS + 1];

/* NULL if there is none of that name. */
const MwBot *mw_bot_by_name(const char *name);

/* The first page of the tuning dialog: the target, the bot, what to fit, and which levels. */
#pragma once

#include "app/boilerplate.h"
#include "app/tuning/batch.h"
#include "app/workspace.h"

/* It emits "changed". */
#define MW_TYPE_TUNING_CHOICES (mw_tuning_choices_get_type())
G_DECLARE_FINAL_TYPE(MwTuningChoices, mw_tuning_choices, MW, TUNING_CHOICES, AdwBin)

/* Once, before anything else. */
void mw_tuning_choices_attach(MwTuningChoices *self, MwWorkspace *workspace);

/* Sets the levels to suit the selection, and whether the target is the pack's curve. The other
 * choices are kept from the last time. */
void mw_tuning_choices_offer(MwTuningChoices *self, gboolean follows_curve);

gboolean mw_tuning_choices_follows_curve(MwTuningChoices *self);
MwTuningOrder mw_tuning_choices_get_order(MwTuningChoices *self);

/* MwSheet: at least one. */
GPtrArray *mw_tuning_choices_list_levels(MwTuningChoices *self);

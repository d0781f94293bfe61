/* What the window says of a finished tuning. */
#pragma once

#include "app/tuning/batch.h"

#include <adwaita.h>

/* Replaces the box's children with a list of the levels, those that need a look first. */
void mw_show_tuning_results(GtkBox *box, MwTuningBatch *batch);

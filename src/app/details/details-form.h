/* The id, status, tags, notes, properties and seed of the selected levels. */
#pragma once

#include "app/view.h"

#define MW_TYPE_DETAILS_FORM (mw_details_form_get_type())
G_DECLARE_FINAL_TYPE(MwDetailsForm, mw_details_form, MW, DETAILS_FORM, MwView)

/* The button that adds a level from a template. */
#pragma once

#include "app/view.h"

#define MW_TYPE_TEMPLATE_BUTTON (mw_template_button_get_type())
G_DECLARE_FINAL_TYPE(MwTemplateButton, mw_template_button, MW, TEMPLATE_BUTTON, MwView)

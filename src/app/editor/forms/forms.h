/* The popovers that strokes lead to. */
#pragma once

#include "app/editor/forms/form.h"
#include "app/editor/stroke.h"

#define MW_TYPE_COUNTDOWN_FORM (mw_countdown_form_get_type())
G_DECLARE_FINAL_TYPE(MwCountdownForm, mw_countdown_form, MW, COUNTDOWN_FORM, MwForm)

#define MW_TYPE_SPAWNER_FORM (mw_spawner_form_get_type())
G_DECLARE_FINAL_TYPE(MwSpawnerForm, mw_spawner_form, MW, SPAWNER_FORM, MwForm)

#define MW_TYPE_SCRIPT_FORM (mw_script_form_get_type())
G_DECLARE_FINAL_TYPE(MwScriptForm, mw_script_form, MW, SCRIPT_FORM, MwForm)

static inline MwForm *mw_form_new(MwFormKind kind) {
  static GType (*const types[MW_N_FORMS])(void) = {
      [MW_FORM_COUNTDOWN] = mw_countdown_form_get_type,
      [MW_FORM_SPAWNER] = mw_spawner_form_get_type,
      [MW_FORM_SCRIPT] = mw_script_form_get_type,
  };
  return g_object_new(types[kind](), NULL);
}

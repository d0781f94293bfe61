/* The base of each part of the properties panel. It keeps controls and level in step, both ways.
 * Its "subject" property can make it a part of the Pack view's inspector instead. */
#pragma once

#include "app/panels/overrides.h"
#include "app/view.h"
#include "app/widgets/controls.h"

/* Ties a spin button, slider, drop-down or switch of the template to an int of MwLevel. */
typedef struct {
  const char *id;
  size_t offset;
} MwBinding;

#define MW_BINDING(id, member)                                                                     \
  { id, offsetof(MwLevel, member) }

/* What a section shows and edits. */
typedef enum {
  MW_SUBJECT_LEVEL,     /* the level in view */
  MW_SUBJECT_SELECTION, /* it shows the first, and `edit` is called for each */
  MW_SUBJECT_DEFAULTS,  /* a level that stands in for the pack, of which only the settings count */
} MwSubject;

GType mw_subject_get_type(void);

#define MW_TYPE_SECTION (mw_section_get_type())
G_DECLARE_DERIVABLE_TYPE(MwSection, mw_section, MW, SECTION, MwView)

struct _MwSectionClass {
  MwViewClass parent_class;
  const MwBinding *bindings;

  /* Each may be NULL. `show` sets the controls that are not bound. `edit` follows the user's change
   * to a control, after a bound one has been written to the level. */
  void (*show)(MwSection *self, const MwLevel *level);
  void (*edit)(MwSection *self, GtkWidget *control, MwLevel *level);

  /* For a section that resizes the level in view: the tutorial that goes with an edited level. */
  MwTutorial (*carry)(MwSection *self, const MwLevel *level);
};

/* Call after setting the template. The list ends with a NULL id. */
void mw_section_class_bind(gpointer klass, const MwBinding *bindings);

/* The control of a binding. */
gpointer mw_section_get_control(MwSection *self, const char *id);

MwSubject mw_section_get_subject(gpointer self);

/* The levels that it is about, which for the defaults are all. Free the array. */
GPtrArray *mw_section_list_sheets(gpointer self);
MwOverrides *mw_section_find_overrides(gpointer self);

/* Sends the changes of every control within a widget to the section. A button that has an action is
 * left to that. */
void mw_section_watch(gpointer self, gpointer widget);

/* Whether the controls are being set from the level, so that their signals are not the user's. */
gboolean mw_section_is_showing(gpointer self);

/* The base of every widget that shows or edits a workspace. */
#pragma once

#include "app/boilerplate.h"
#include "app/workspace.h"

#define MW_TYPE_VIEW (mw_view_get_type())
G_DECLARE_DERIVABLE_TYPE(MwView, mw_view, MW, VIEW, AdwBin)

struct _MwViewClass {
  AdwBinClass parent_class;

  /* Each is called on the workspace's signal of that name, and may be NULL. */
  void (*document_replaced)(MwView *self);
  void (*document_changed)(MwView *self);
  void (*level_changed)(MwView *self);
  void (*selection_changed)(MwView *self);
  void (*revealed)(MwView *self, const MwChange *change);
  void (*report_changed)(MwView *self);
  void (*figures_changed)(MwView *self);
  void (*marks_changed)(MwView *self);
};

/* Hands a workspace to every view within a widget. They hear of what happens from then on. */
void mw_views_attach(GtkWidget *root, MwWorkspace *workspace);

/* These take any kind of view. */
MwWorkspace *mw_view_get_workspace(gpointer self);
MwLab *mw_view_get_lab(gpointer self);
MwDocument *mw_view_get_document(gpointer self);
MwSheet *mw_view_get_sheet(gpointer self);
const MwLevel *mw_view_get_level(gpointer self);
const GPtrArray *mw_view_get_selection(gpointer self);

/* NULL if there is no level in view, or no report on it yet. */
const MwReport *mw_view_get_report(gpointer self);

/* Whether that report is about an earlier state of the level. */
gboolean mw_view_report_is_stale(gpointer self);

#include "app/view.h"

typedef struct {
  MwWorkspace *workspace;
} MwViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(MwView, mw_view, ADW_TYPE_BIN)

static void follow(MwView *self, const char *signal, void (*handler)(MwView *)) {
  if (handler)
    mw_listen(mw_view_get_workspace(self), signal, handler, self);
}

static void attach(MwView *self, MwWorkspace *workspace) {
  MwViewPrivate *priv = mw_view_get_instance_private(self);
  const MwViewClass *klass = MW_VIEW_GET_CLASS(self);
  priv->workspace = g_object_ref(workspace);
  follow(self, "document-replaced", klass->document_replaced);
  follow(self, "document-changed", klass->document_changed);
  follow(self, "level-changed", klass->level_changed);
  follow(self, "selection-changed", klass->selection_changed);
  follow(self, "report-changed", klass->report_changed);
  follow(self, "figures-changed", klass->figures_changed);
  follow(self, "marks-changed", klass->marks_changed);
  if (klass->revealed)
    mw_listen(workspace, "revealed", klass->revealed, self);
}

void mw_views_attach(GtkWidget *root, MwWorkspace *workspace) {
  if (MW_IS_VIEW(root))
    attach(MW_VIEW(root), workspace);
  for (GtkWidget *child = gtk_widget_get_first_child(root); child;
       child = gtk_widget_get_next_sibling(child))
    mw_views_attach(child, workspace);
}

MwWorkspace *mw_view_get_workspace(gpointer self) {
  const MwViewPrivate *priv = mw_view_get_instance_private(MW_VIEW(self));
  return priv->workspace;
}

MwLab *mw_view_get_lab(gpointer self) {
  return mw_workspace_get_lab(mw_view_get_workspace(self));
}

MwDocument *mw_view_get_document(gpointer self) {
  return mw_workspace_get_document(mw_view_get_workspace(self));
}

MwSheet *mw_view_get_sheet(gpointer self) {
  return mw_workspace_get_sheet(mw_view_get_workspace(self));
}

const MwLevel *mw_view_get_level(gpointer self) {
  return mw_workspace_get_level(mw_view_get_workspace(self));
}

const GPtrArray *mw_view_get_selection(gpointer self) {
  return mw_workspace_get_selection(mw_view_get_workspace(self));
}

const MwReport *mw_view_get_report(gpointer self) {
  MwAssessment *assessment = mw_workspace_get_assessment(mw_view_get_workspace(self));
  return assessment ? mw_assessment_get_report(assessment) : NULL;
}

gboolean mw_view_report_is_stale(gpointer self) {
  MwAssessment *assessment = mw_workspace_get_assessment(mw_view_get_workspace(self));
  return !assessment || mw_assessment_is_stale(assessment);
}

static void mw_view_finalize(GObject *object) {
  MwViewPrivate *priv = mw_view_get_instance_private(MW_VIEW(object));
  g_clear_object(&priv->workspace);
  G_OBJECT_CLASS(mw_view_parent_class)->finalize(object);
}

static void mw_view_class_init(MwViewClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_view_finalize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void mw_view_init(MwView *self) {}

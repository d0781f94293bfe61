#include "app/tutorial/section.h"

#include "app/panels/following.h"
#include "app/panels/revealing.h"
#include "app/tutorial/step-row.h"

struct _MwTutorialSection {
  MwView parent_instance;
  GtkWidget *content, *add, *advice;
  GtkBox *list;
  /* Made when first needed, and then only hidden: a row may be in the middle of its own signal. */
  MwStepRow *rows[MW_MAX_TUTORIAL_STEPS];
};

G_DEFINE_FINAL_TYPE(MwTutorialSection, mw_tutorial_section, MW_TYPE_VIEW)

static MwStepRow *ensure_row(MwTutorialSection *self, int step) {
  if (!self->rows[step]) {
    self->rows[step] = g_object_new(MW_TYPE_STEP_ROW, NULL);
    gtk_box_append(self->list, GTK_WIDGET(self->rows[step]));
  }
  return self->rows[step];
}

/* The keyboard would be left nowhere. */
static void leave_vanishing_rows(MwTutorialSection *self, int n_steps) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  for (int step = n_steps; focus && step < MW_MAX_TUTORIAL_STEPS && self->rows[step]; step++)
    if (gtk_widget_is_ancestor(focus, GTK_WIDGET(self->rows[step])))
      gtk_widget_grab_focus(self->add);
}

static void show_flaw(MwView *view) {
  MwTutorialSection *self = MW_TUTORIAL_SECTION(view);
  MwAssessment *assessment = mw_workspace_get_assessment(mw_view_get_workspace(self));
  for (int step = 0; assessment && step < MW_MAX_TUTORIAL_STEPS && self->rows[step]; step++)
    mw_step_row_show_flaw(self->rows[step], mw_assessment_get_rehearsal(assessment));
}

static void show(MwTutorialSection *self) {
  const GPtrArray *selection = mw_view_get_selection(self);
  gtk_widget_set_visible(self->content, selection->len == 1);
  if (selection->len != 1)
    return;
  g_autoptr(MwEntry) entry = mw_entry_ref(mw_entry_at(selection, 0));
  int n_steps = entry->tutorial.n_steps;
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "tutorial.add", n_steps < MW_MAX_TUTORIAL_STEPS);
  gtk_widget_set_visible(self->advice, n_steps == 0);
  for (int step = 0; step < MW_MAX_TUTORIAL_STEPS && (step < n_steps || self->rows[step]); step++)
    mw_step_row_show(ensure_row(self, step), entry, step);
  show_flaw(MW_VIEW(self));
  leave_vanishing_rows(self, n_steps);
}

static void on_add(GtkWidget *widget, const char *action, GVariant *unused) {
  MwBatch batch = mw_flushed_selection(widget);
  mw_author_add_step(batch.document, batch.sheets->pdata[0]);
  int last = mw_entry_at(batch.sheets, 0)->tutorial.n_steps - 1;
  mw_step_row_focus(ensure_row(MW_TUTORIAL_SECTION(widget), last));
}

static void mw_tutorial_section_class_init(MwTutorialSectionClass *klass) {
  MW_VIEW_CLASS(klass)->report_changed = show_flaw;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "tutorial.add", NULL, on_add);
  mw_class_set_template(klass, "tutorial-section");
  mw_class_bind_child(klass, MwTutorialSection, content);
  mw_class_bind_child(klass, MwTutorialSection, add);
  mw_class_bind_child(klass, MwTutorialSection, advice);
  mw_class_bind_child(klass, MwTutorialSection, list);
}

static void mw_tutorial_section_init(MwTutorialSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_widget_shows_aspects(self, MW_ASPECT_TUTORIAL);
  mw_follow_while_mapped(self, show);
}

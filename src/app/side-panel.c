#include "app/side-panel.h"

#include "app/analysis/panel.h"
#include "app/details/details-form.h"
#include "app/lazy-view.h"
#include "app/panels/focus.h"
#include "app/panels/revealing.h"
#include "app/panels/sections.h"
#include "app/widgets/appearance.h"

struct _MwSidePanel {
  MwView parent_instance;
  GtkWidget *side_switcher;
  GtkStack *side_pages;
  MwLazyView *analysis, *details;
};

G_DEFINE_FINAL_TYPE(MwSidePanel, mw_side_panel, MW_TYPE_VIEW)

void mw_side_panel_show_problems(MwSidePanel *self) {
  gtk_stack_set_visible_child_name(self->side_pages, "analysis");
  const MwReport *report = mw_view_get_report(self);
  if (report && report->problems->len > 0)
    mw_workspace_mark(mw_view_get_workspace(self), mw_report_problem(report, 0));
}

/* The Analysis tab shows and edits the limit and the stars too, and so stays for those. */
static void show_change(MwView *view, const MwChange *change) {
  GtkStack *pages = MW_SIDE_PANEL(view)->side_pages;
  gboolean is_analyzing = g_str_equal(gtk_stack_get_visible_child_name(pages), "analysis");
  MwAspects in_sight = is_analyzing ? MW_ASPECT_LIMIT | MW_ASPECT_STARS : 0;
  if (!gtk_widget_get_mapped(GTK_WIDGET(view)))
    return;
  /* A tutorial that only went along with the board is not what the step was about. */
  if (change->topic == MW_TOPIC_LEVEL)
    in_sight |= MW_ASPECT_TUTORIAL;
  if (change->aspects & MW_DETAILS & ~in_sight)
    mw_reveal_on_page(pages, "notes", change);
  else if (change->settings || (change->aspects & ~in_sight))
    mw_reveal_on_page(pages, "level", change);
}

/* Large text can make a tab wider than the style sheet's panel. It must then count from the start,
 * or its first visit would shrink the board. */
static void mw_side_panel_map(GtkWidget *widget) {
  enum { PERCENT = 100 };
  if (mw_widget_grow(widget, PERCENT) > PERCENT) {
    mw_lazy_view_get_content(MW_SIDE_PANEL(widget)->analysis);
    mw_lazy_view_get_content(MW_SIDE_PANEL(widget)->details);
  }
  GTK_WIDGET_CLASS(mw_side_panel_parent_class)->map(widget);
}

static void mw_side_panel_class_init(MwSidePanelClass *klass) {
  GTK_WIDGET_CLASS(klass)->map = mw_side_panel_map;
  MW_VIEW_CLASS(klass)->revealed = show_change;
  mw_ensure_types(MW_TYPE_ANALYSIS_PANEL, MW_TYPE_BASICS_SECTION, MW_TYPE_COLORS_SECTION,
                  MW_TYPE_DETAILS_FORM, MW_TYPE_GOALS_SECTION, MW_TYPE_LAZY_VIEW,
                  MW_TYPE_RULES_SECTION, MW_TYPE_STARS_SECTION);
  mw_class_set_template(klass, "side-panel");
  mw_class_bind_child(klass, MwSidePanel, side_switcher);
  mw_class_bind_child(klass, MwSidePanel, side_pages);
  mw_class_bind_child(klass, MwSidePanel, analysis);
  mw_class_bind_child(klass, MwSidePanel, details);
}

static void mw_side_panel_init(MwSidePanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_panel_add_key(GTK_WIDGET(self), self->side_pages, "level");
  /* The theme makes each of these 100 pixels wide, and three would widen the panel. */
  for (GtkWidget *button = gtk_widget_get_first_child(self->side_switcher); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_widget_remove_css_class(button, "text-button");
}

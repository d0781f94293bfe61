#include "app/pack/level-cell.h"

#include "app/levels/lookout.h"
#include "app/levels/thumbnail.h"
#include "app/pack/faces.h"
#include "app/widgets/appearance.h"

#include <math.h>

enum { THUMBNAIL_WIDTH = 120, THUMBNAIL_HEIGHT = 102, THUMBNAIL_MARGIN = 3 };

struct _MwLevelCell {
  GtkWidget parent_instance;
  GtkWidget *thumbnail; /* NULL in a row */
  MwLookout lookout;    /* which holds the sheet */
  MwFacts facts;
  MwEntry *entry; /* theirs, with a reference */
  MwEdges edges;
  GArray *tips;
};

G_DEFINE_FINAL_TYPE(MwLevelCell, mw_level_cell, GTK_TYPE_WIDGET)

MwLevelCell *mw_level_cell_new(MwWorkers *workers, gboolean is_card) {
  MwLevelCell *self = g_object_new(MW_TYPE_LEVEL_CELL, "focusable", TRUE, "focus-on-click", FALSE,
                                   "has-tooltip", TRUE, NULL);
  self->lookout.workers = workers;
  if (is_card) {
    self->thumbnail = g_object_new(MW_TYPE_THUMBNAIL, "can-target", FALSE, NULL);
    gtk_widget_set_parent(self->thumbnail, GTK_WIDGET(self));
  }
  return self;
}

GtkRequisition mw_level_cell_size(gboolean is_card, double em) {
  if (!is_card)
    return (GtkRequisition){0, MAX((int)ceil(1.9 * em), 26)};
  return (GtkRequisition){MAX((int)ceil(10 * em), THUMBNAIL_WIDTH),
                          THUMBNAIL_MARGIN + THUMBNAIL_HEIGHT + mw_caption_height(em)};
}

static void show_selected(GtkWidget *widget, gboolean is_selected) {
  if (is_selected == ((gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_SELECTED) != 0))
    return;
  if (is_selected)
    gtk_widget_set_state_flags(widget, GTK_STATE_FLAG_SELECTED, FALSE);
  else
    gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_SELECTED);
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_SELECTED, is_selected,
                              -1);
}

void mw_level_cell_show(MwLevelCell *self, const MwFacts *facts, gboolean is_selected) {
  show_selected(GTK_WIDGET(self), is_selected);
  if (mw_facts_equal(facts, &self->facts))
    return;
  if (facts->sheet != self->facts.sheet || facts->entry != self->entry) {
    mw_lookout_watch(&self->lookout, facts->sheet);
    g_clear_pointer(&self->entry, mw_entry_unref);
    self->entry = mw_entry_ref(facts->entry);
  }
  self->facts = *facts;
  if (self->thumbnail)
    mw_thumbnail_set_entry(MW_THUMBNAIL(self->thumbnail), facts->entry);
  g_autofree char *words = mw_describe_facts(facts);
  mw_widget_set_label(GTK_WIDGET(self), words);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void mw_level_cell_set_edges(MwLevelCell *self, const MwEdges *edges) {
  if (memcmp(edges, &self->edges, sizeof *edges) == 0)
    return;
  self->edges = *edges;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

MwSheet *mw_level_cell_get_sheet(MwLevelCell *self) {
  return self->facts.sheet;
}

static void forget(MwLevelCell *self) {
  mw_lookout_watch(&self->lookout, NULL);
  g_clear_pointer(&self->entry, mw_entry_unref);
  self->facts = (MwFacts){0};
}

static void mw_level_cell_unmap(GtkWidget *widget) {
  forget(MW_LEVEL_CELL(widget));
  GTK_WIDGET_CLASS(mw_level_cell_parent_class)->unmap(widget);
}

static void mw_level_cell_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GtkWidget *thumbnail = MW_LEVEL_CELL(widget)->thumbnail;
  GtkAllocation place = {(width - THUMBNAIL_WIDTH) / 2, THUMBNAIL_MARGIN, THUMBNAIL_WIDTH,
                         THUMBNAIL_HEIGHT};
  if (thumbnail) {
    gtk_widget_get_preferred_size(thumbnail, NULL, NULL);
    gtk_widget_size_allocate(thumbnail, &place, -1);
  }
}

static void mw_level_cell_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MwLevelCell *self = MW_LEVEL_CELL(widget);
  g_array_set_size(self->tips, 0);
  MwPen pen = {widget, snapshot, self->tips};
  if (!self->entry)
    return;
  if (self->thumbnail) {
    gtk_widget_snapshot_child(widget, self->thumbnail, snapshot);
    mw_draw_caption(&pen, &self->facts);
  } else {
    mw_draw_row(&pen, &self->facts, &self->edges);
  }
}

/* A card has no room for everything, so its tooltip has the rest. */
static gboolean mw_level_cell_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                            GtkTooltip *tooltip) {
  MwLevelCell *self = MW_LEVEL_CELL(widget);
  const MwTip *tip = by_keyboard ? NULL : mw_tips_find(self->tips, x, y);
  if (tip) {
    gtk_tooltip_set_text(tooltip, tip->text);
    gtk_tooltip_set_tip_area(tooltip, &tip->area);
    return TRUE;
  }
  g_autofree char *words = self->entry && self->thumbnail ? mw_describe_facts(&self->facts) : NULL;
  gtk_tooltip_set_text(tooltip, words);
  return words != NULL;
}

static void mw_level_cell_dispose(GObject *object) {
  MwLevelCell *self = MW_LEVEL_CELL(object);
  forget(self);
  g_clear_pointer(&self->thumbnail, gtk_widget_unparent);
  g_clear_pointer(&self->tips, g_array_unref);
  G_OBJECT_CLASS(mw_level_cell_parent_class)->dispose(object);
}

static void mw_level_cell_class_init(MwLevelCellClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_level_cell_dispose;
  widget_class->unmap = mw_level_cell_unmap;
  widget_class->size_allocate = mw_level_cell_size_allocate;
  widget_class->snapshot = mw_level_cell_snapshot;
  widget_class->query_tooltip = mw_level_cell_query_tooltip;
  gtk_widget_class_set_css_name(widget_class, "levelcell");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void mw_level_cell_init(MwLevelCell *self) {
  self->tips = mw_tips_new();
  mw_widget_follow_lighting(self);
}

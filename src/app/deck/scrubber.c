#include "app/deck/scrubber.h"

#include "app/player/transport.h"
#include "app/widgets/appearance.h"
#include "app/widgets/direction.h"

#include <math.h>

/* In pixels. */
enum { LEAST_SPACING = 4, TICK_GAP = 3, TICK_LENGTH = 6, DOT_SIZE = 3 };

struct _MwScrubber {
  GtkScale parent_instance;
  GByteArray *kinds; /* MwMoveKind, of each move */
};

G_DEFINE_FINAL_TYPE(MwScrubber, mw_scrubber, GTK_TYPE_SCALE)

void mw_scrubber_show(MwScrubber *self, const MwPlay *play) {
  guint length = mw_play_get_length(play);
  GtkAdjustment *range = gtk_range_get_adjustment(GTK_RANGE(self));
  gtk_adjustment_set_upper(range, MAX(length, 1));
  gtk_adjustment_set_value(range, mw_play_get_position(play));
  gtk_widget_set_sensitive(GTK_WIDGET(self), length > 0);
  g_byte_array_set_size(self->kinds, length);
  for (guint i = 0; i < length; i++)
    self->kinds->data[i] = mw_play_get_move(play, i).kind;
}

static void draw_ticks(MwScrubber *self, GtkSnapshot *snapshot) {
  GdkRectangle trough;
  gtk_range_get_range_rect(GTK_RANGE(self), &trough);
  if (self->kinds->len * LEAST_SPACING > (guint)trough.width)
    return;
  GdkRGBA color;
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &color);
  color.alpha *= mw_dim_opacity(0.5F);
  int y = trough.y + trough.height + TICK_GAP;
  for (guint i = 0; i < self->kinds->len; i++) {
    /* The slider's middle stays a pixel within each end. */
    guint from_left = mw_widget_is_rtl(self) ? self->kinds->len - (i + 1) : i + 1;
    double x = trough.x + 1 + round((trough.width - 2.0) * from_left / self->kinds->len);
    gboolean is_swap = self->kinds->data[i] == MW_MOVE_SWAP;
    gtk_snapshot_append_color(snapshot, &color,
                              is_swap ? &GRAPHENE_RECT_INIT(x, y, 1, TICK_LENGTH)
                                      : &GRAPHENE_RECT_INIT(x - 1, y, DOT_SIZE, DOT_SIZE));
  }
}

static void mw_scrubber_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  draw_ticks(MW_SCRUBBER(widget), snapshot);
  GTK_WIDGET_CLASS(mw_scrubber_parent_class)->snapshot(widget, snapshot);
}

static void mw_scrubber_finalize(GObject *object) {
  g_byte_array_unref(MW_SCRUBBER(object)->kinds);
  G_OBJECT_CLASS(mw_scrubber_parent_class)->finalize(object);
}

static void mw_scrubber_class_init(MwScrubberClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_scrubber_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = mw_scrubber_snapshot;
}

static void mw_scrubber_init(MwScrubber *self) {
  self->kinds = g_byte_array_new();
  mw_widget_follow_lighting(self);
}

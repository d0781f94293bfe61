#include "app/tutorial/swap-picker.h"

#include "render/tutorial-marks.h"

struct _MwSwapPicker {
  MwDrawing parent_instance;
  MwLayout board;
  MwSwaps legal;
  MwEdge swap;
  MwCell selected;
};

G_DEFINE_FINAL_TYPE(MwSwapPicker, mw_swap_picker, MW_TYPE_DRAWING)

static guint picked_signal;

static void select_cell(MwSwapPicker *self, MwCell cell) {
  self->selected = mw_layout_is_cell(&self->board, cell) ? cell : MW_NO_CELL;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void mw_swap_picker_show(MwSwapPicker *self, const MwEntry *entry, int step) {
  enum { LARGEST_CELL = 40, LARGEST_SIDE = 320 };
  g_autofree MwStepPreview *preview = mw_preview_step(entry, step);
  mw_game_get_layout(&preview->game, &self->board);
  self->legal = preview->game.status == MW_PLAYING ? preview->game.swaps : (MwSwaps){0};
  self->swap = entry->tutorial.steps[step].swap;
  /* One more each way makes room for the board's outline. */
  int rows = self->board.rows + 1, cols = self->board.cols + 1;
  int cell_size = MIN(LARGEST_CELL, LARGEST_SIDE / MAX(rows, cols));
  gtk_widget_set_size_request(GTK_WIDGET(self), cols * cell_size, rows * cell_size);
  select_cell(self, MW_NO_CELL);
}

static MwCell cell_at(MwSwapPicker *self, double x, double y) {
  MwViewport viewport = mw_drawing_fit(self, &self->board);
  return mw_viewport_cell_at(&viewport, x, y);
}

/* Returns whether the two make a swap. */
static gboolean pick(MwSwapPicker *self, MwCell from, MwCell to) {
  if (from == MW_NO_CELL || to == MW_NO_CELL || !mw_cells_touch(from, to))
    return FALSE;
  select_cell(self, MW_NO_CELL);
  g_signal_emit(self, picked_signal, 0, &(MwEdge){from, to});
  return TRUE;
}

static void on_released(MwSwapPicker *self, double dx, double dy, GtkGestureDrag *drag) {
  double x, y;
  if (!gtk_gesture_drag_get_start_point(drag, &x, &y))
    return;
  MwCell pressed = cell_at(self, x, y), released = cell_at(self, x + dx, y + dy);
  if (!pick(self, pressed == released ? self->selected : pressed, released))
    select_cell(self, pressed == self->selected ? MW_NO_CELL : pressed);
}

static void draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width, int height) {
  MwSwapPicker *self = MW_SWAP_PICKER(drawing);
  MwViewport viewport = mw_drawing_fit(self, &self->board);
  mw_painter_draw_layout(painter, cr, &viewport, &self->board);
  MwMove legal[MW_MAX_SWAPS];
  for (int i = mw_swaps_list(&self->legal, legal); i-- > 0;)
    mw_draw_swap_dot(cr, &viewport, (MwEdge){legal[i].from, legal[i].to});
  if (self->selected != MW_NO_CELL) {
    mw_painter_draw_mark(painter, cr, &viewport, mw_mask_of(self->selected), MW_MARK_SELECTED);
  } else if (self->swap.a != MW_NO_CELL) {
    mw_draw_swap_frame(cr, &viewport, self->swap);
    mw_draw_swap_arrow(cr, &viewport, self->swap, 0);
  }
}

static void mw_swap_picker_class_init(MwSwapPickerClass *klass) {
  MW_DRAWING_CLASS(klass)->draw = draw;
  picked_signal = mw_pointer_signal_new(klass, "picked");
}

static void mw_swap_picker_init(MwSwapPicker *self) {
  mw_layout_init(&self->board, 1, 1);
  self->swap = MW_ANY_SWAP;
  self->selected = MW_NO_CELL;
  GtkGesture *drag = gtk_gesture_drag_new();
  mw_listen(drag, "drag-end", on_released, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
}

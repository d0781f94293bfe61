#include "app/editor/forms/form-host.h"

#include "app/editor/forms/forms.h"
#include "app/editor/tools/stroking.h"

struct _MwFormHost {
  GtkWidget parent_instance;
  MwCanvas *canvas;
  MwPalette *palette;
  MwForm *forms[MW_N_FORMS]; /* each is made when it is first needed */
  MwForm *open_form;
};

G_DEFINE_FINAL_TYPE(MwFormHost, mw_form_host, GTK_TYPE_WIDGET)

static void show_draft(MwFormHost *self, MwForm *form) {
  if (form == self->open_form)
    mw_desk_show_stroke(mw_canvas_get_desk(self->canvas), mw_form_get_layout(form),
                        mw_form_get_cells(form));
}

void mw_form_host_drop(MwFormHost *self) {
  MwForm *form = g_steal_pointer(&self->open_form);
  if (!form)
    return;
  mw_form_close(form);
  mw_desk_drop_stroke(mw_canvas_get_desk(self->canvas));
}

void mw_form_host_finish(MwFormHost *self) {
  MwForm *form = g_steal_pointer(&self->open_form);
  if (!form)
    return;
  mw_form_close(form);
  const MwLayout *layout = mw_form_get_layout(form);
  MwItem edited = mw_layout_content(layout, mw_form_get_subject(form));
  mw_desk_keep_stroke(mw_canvas_get_desk(self->canvas), layout);
  if (mw_thing_is(layout->things, edited.thing, MW_TICKS) && MW_IS_COUNTDOWN_FORM(form))
    mw_palette_set_layers(self->palette, edited.layers);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static MwForm *form_of(MwFormHost *self, MwFormKind kind) {
  if (!self->forms[kind]) {
    self->forms[kind] = mw_form_new(kind);
    gtk_widget_set_parent(GTK_WIDGET(self->forms[kind]), GTK_WIDGET(self));
    mw_listen(self->forms[kind], "changed", show_draft, self);
    mw_listen(self->forms[kind], "closed", mw_form_host_finish, self);
  }
  return self->forms[kind];
}

static void open_form(MwFormHost *self, const MwStroke *stroke) {
  mw_canvas_reveal(self->canvas, stroke->subject);
  GdkRectangle area = mw_canvas_get_cell_area(self->canvas, stroke->subject);
  self->open_form = form_of(self, stroke->form);
  mw_form_open(self->open_form, &stroke->layout, stroke->subject, &area);
}

static void follow_cell(MwFormHost *self) {
  if (!self->open_form)
    return;
  GdkRectangle area = mw_canvas_get_cell_area(self->canvas, mw_form_get_subject(self->open_form));
  gtk_popover_set_pointing_to(GTK_POPOVER(self->open_form), &area);
}

void mw_form_host_follow(MwFormHost *self, MwCanvas *canvas, MwPalette *palette) {
  self->canvas = canvas;
  self->palette = palette;
  mw_listen(canvas, "moved", follow_cell, self);
  mw_listen(mw_canvas_get_desk(canvas), "asked", open_form, self);
}

/* The pointer goes through to the canvas. With "can-target" off it would miss the popovers too. */
static gboolean mw_form_host_contains(GtkWidget *widget, double x, double y) {
  return FALSE;
}

static void mw_form_host_dispose(GObject *object) {
  MwFormHost *self = MW_FORM_HOST(object);
  self->open_form = NULL;
  for (MwFormKind kind = 0; kind < MW_N_FORMS; kind++)
    if (self->forms[kind])
      gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->forms[kind])));
  G_OBJECT_CLASS(mw_form_host_parent_class)->dispose(object);
}

static void mw_form_host_class_init(MwFormHostClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_form_host_dispose;
  GTK_WIDGET_CLASS(klass)->contains = mw_form_host_contains;
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
}

static void mw_form_host_init(MwFormHost *self) {}

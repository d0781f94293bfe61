#include "app/curve/preset-popover.h"

#include "app/boilerplate.h"
#include "app/curve/points.h"
#include "app/widgets/controls.h"

struct _MwPresetPopover {
  GtkPopover parent_instance;
  GtkToggleButton *skilled, *casual, *flat, *ramp, *sawtooth;
  GtkWidget *start, *end, *tooth, *depth;

  MwCurveModel *model;
  MwPresetShape shape; /* MW_N_PRESETS while the pack's curve is none of them */
  int offered_tooth;
};

G_DEFINE_FINAL_TYPE(MwPresetPopover, mw_preset_popover, GTK_TYPE_POPOVER)

static GtkToggleButton *button_for(MwPresetPopover *self, MwPresetShape shape) {
  return (GtkToggleButton *[]){self->flat, self->ramp, self->sawtooth}[shape];
}

static MwTargetCurve *make_curve(MwPresetPopover *self, MwPresetShape shape) {
  MwPreset preset = {shape, mw_control_get(self->start), mw_control_get(self->end),
                     mw_control_get(self->depth), mw_control_get(self->tooth)};
  return mw_curve_from_preset(preset, mw_curve_model_get_chart(self->model)->n_levels);
}

static void show_shape(MwPresetPopover *self, MwPresetShape shape) {
  self->shape = shape;
  for (MwPresetShape other = 0; other < MW_N_PRESETS; other++)
    gtk_toggle_button_set_active(button_for(self, other), other == shape);
  gtk_widget_set_sensitive(self->end, shape != MW_PRESET_FLAT);
  gtk_widget_set_sensitive(self->tooth, shape >= MW_PRESET_SAWTOOTH);
  gtk_widget_set_sensitive(self->depth, shape >= MW_PRESET_SAWTOOTH);
}

static void apply(MwPresetPopover *self) {
  if (self->shape < MW_N_PRESETS && mw_curve_model_get_chart(self->model)->n_levels > 0)
    mw_curve_model_set_curve(self->model, make_curve(self, self->shape), "curve-preset");
}

/* It follows the size of the pack until the designer sets another. */
static void offer_tooth(MwPresetPopover *self) {
  if (mw_control_get(self->tooth) != self->offered_tooth)
    return;
  self->offered_tooth = mw_usual_tooth(mw_curve_model_get_chart(self->model)->n_levels);
  mw_control_set(self->tooth, self->offered_tooth);
}

static void on_shape_clicked(MwPresetPopover *self, GtkToggleButton *button) {
  for (MwPresetShape shape = 0; shape < MW_N_PRESETS; shape++)
    if (button == button_for(self, shape))
      show_shape(self, shape);
  apply(self);
}

static void show_bot(MwPresetPopover *self) {
  if (mw_curve_model_get_chart(self->model)->n_levels == 0)
    return;
  MwTargetBot bot = mw_curve_model_get_bot(self->model);
  gtk_toggle_button_set_active(self->skilled, bot == MW_TARGET_SKILLED);
  gtk_toggle_button_set_active(self->casual, bot == MW_TARGET_CASUAL);
}

static void on_bot_clicked(MwPresetPopover *self, GtkToggleButton *button) {
  if (mw_curve_model_get_chart(self->model)->n_levels > 0)
    mw_curve_model_set_bot(self->model,
                           button == self->casual ? MW_TARGET_CASUAL : MW_TARGET_SKILLED);
  show_bot(self);
}

static void on_cleared(MwPresetPopover *self) {
  self->shape = MW_N_PRESETS;
  gtk_popover_popdown(GTK_POPOVER(self));
}

/* A number must not replace a curve that was drawn by hand, before a shape is picked. */
static void on_show(MwPresetPopover *self) {
  g_autoptr(MwTargetCurve) last = self->shape < MW_N_PRESETS ? make_curve(self, self->shape) : NULL;
  gboolean still_holds = mw_curve_equal(last, mw_curve_model_get_curve(self->model));
  show_shape(self, still_holds ? self->shape : MW_N_PRESETS);
  if (self->shape != MW_PRESET_SAWTOOTH)
    offer_tooth(self);
}

void mw_preset_popover_set_model(MwPresetPopover *self, MwCurveModel *model) {
  self->model = model;
  mw_listen(model, "changed", show_bot, self);
}

static void mw_preset_popover_class_init(MwPresetPopoverClass *klass) {
  mw_class_set_template(klass, "curve-presets");
  mw_class_bind_child(klass, MwPresetPopover, skilled);
  mw_class_bind_child(klass, MwPresetPopover, casual);
  mw_class_bind_child(klass, MwPresetPopover, flat);
  mw_class_bind_child(klass, MwPresetPopover, ramp);
  mw_class_bind_child(klass, MwPresetPopover, sawtooth);
  mw_class_bind_child(klass, MwPresetPopover, start);
  mw_class_bind_child(klass, MwPresetPopover, end);
  mw_class_bind_child(klass, MwPresetPopover, tooth);
  mw_class_bind_child(klass, MwPresetPopover, depth);
  mw_class_bind_callback(klass, on_bot_clicked);
  mw_class_bind_callback(klass, on_shape_clicked);
  mw_class_bind_callback(klass, on_cleared);
  mw_class_bind_callback(klass, on_show);
  mw_class_bind_callback(klass, apply);
}

static void mw_preset_popover_init(MwPresetPopover *self) {
  self->shape = MW_N_PRESETS;
  gtk_widget_init_template(GTK_WIDGET(self));
  self->offered_tooth = mw_control_get(self->tooth);
}

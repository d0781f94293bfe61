#include "app/panels/section.h"

/* Changes to one control that follow each other more closely than this are one step to undo. */
#define GESTURE_PAUSE (1 * G_TIME_SPAN_SECOND)

typedef struct {
  gboolean showing;
  gint64 edited_at;
} MwSectionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(MwSection, mw_section, MW_TYPE_VIEW)

gpointer mw_section_get_control(MwSection *self, const char *id) {
  return gtk_widget_get_template_child(GTK_WIDGET(self), G_OBJECT_TYPE(self), id);
}

static void show_level(MwView *view) {
  MwSection *self = MW_SECTION(view);
  MwSectionPrivate *priv = mw_section_get_instance_private(self);
  const MwSectionClass *klass = MW_SECTION_GET_CLASS(self);
  const MwLevel *level = mw_view_get_level(self);
  if (!level)
    return;
  priv->showing = TRUE;
  for (const MwBinding *binding = klass->bindings; binding && binding->id; binding++)
    mw_control_set(mw_section_get_control(self, binding->id),
                   G_STRUCT_MEMBER(int, level, binding->offset));
  if (klass->show)
    klass->show(self, level);
  priv->showing = FALSE;
}

static void commit(MwSection *self, GtkWidget *control, const MwLevel *level) {
  MwSectionPrivate *priv = mw_section_get_instance_private(self);
  gint64 now = g_get_monotonic_time();
  if (now - priv->edited_at > GESTURE_PAUSE)
    mw_document_end_gesture(mw_view_get_document(self));
  priv->edited_at = now;
  gboolean gradual = GTK_IS_SPIN_BUTTON(control) || GTK_IS_RANGE(control);
  g_autofree char *gesture = gradual ? g_strdup_printf("%p", (void *)control) : NULL;
  mw_workspace_edit(mw_view_get_workspace(self), level, gesture);
}

static void on_changed(GtkWidget *control, MwSection *self) {
  if (mw_section_is_showing(self) || !mw_view_get_level(self))
    return;
  const MwSectionClass *klass = MW_SECTION_GET_CLASS(self);
  MwLevel level = *mw_view_get_level(self);
  for (const MwBinding *binding = klass->bindings; binding && binding->id; binding++)
    if (mw_section_get_control(self, binding->id) == control)
      G_STRUCT_MEMBER(int, &level, binding->offset) = mw_control_get(control);
  if (klass->edit)
    klass->edit(self, control, &level);
  commit(self, control, &level);
  /* If the change was corrected to no change, the document has nothing to announce. */
  show_level(MW_VIEW(self));
}

static void on_notify(GtkWidget *control, GParamSpec *property, MwSection *self) {
  on_changed(control, self);
}

/* The wheel scrolls the panel. It must not also change whichever value passes under the pointer. */
static void ignore_the_wheel(GtkWidget *control) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(control);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
}

/* GTK would read an emptied field as 0, and so crop a board to one column. */
static int on_number_typed(GtkSpinButton *spin_button, double *value) {
  if (strpbrk(gtk_editable_get_text(GTK_EDITABLE(spin_button)), "0123456789"))
    return FALSE;
  *value = gtk_spin_button_get_value(spin_button);
  return TRUE;
}

void mw_section_watch(gpointer self, gpointer widget) {
  if (GTK_IS_SPIN_BUTTON(widget)) {
    gtk_spin_button_set_numeric(widget, TRUE);
    g_signal_connect(widget, "input", G_CALLBACK(on_number_typed), NULL);
  }
  if (GTK_IS_SPIN_BUTTON(widget) || GTK_IS_RANGE(widget)) {
    ignore_the_wheel(widget);
    g_signal_connect_object(widget, "value-changed", G_CALLBACK(on_changed), self, 0);
  } else if (GTK_IS_DROP_DOWN(widget)) {
    g_signal_connect_object(widget, "notify::selected", G_CALLBACK(on_notify), self, 0);
  } else if (GTK_IS_SWITCH(widget)) {
    g_signal_connect_object(widget, "notify::active", G_CALLBACK(on_notify), self, 0);
  } else if (GTK_IS_BUTTON(widget)) {
    g_signal_connect_object(widget, "clicked", G_CALLBACK(on_changed), self, 0);
  } else {
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
      mw_section_watch(self, child);
  }
}

gboolean mw_section_is_showing(gpointer self) {
  const MwSectionPrivate *priv = mw_section_get_instance_private(MW_SECTION(self));
  return priv->showing;
}

void mw_section_class_bind(gpointer klass, const MwBinding *bindings) {
  MW_SECTION_CLASS(klass)->bindings = bindings;
  for (; bindings->id; bindings++)
    gtk_widget_class_bind_template_child_full(klass, bindings->id, FALSE, 0);
}

static void mw_section_constructed(GObject *object) {
  G_OBJECT_CLASS(mw_section_parent_class)->constructed(object);
  mw_section_watch(object, object);
}

static void mw_section_class_init(MwSectionClass *klass) {
  G_OBJECT_CLASS(klass)->constructed = mw_section_constructed;
  MW_VIEW_CLASS(klass)->level_changed = show_level;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "section");
}

static void mw_section_init(MwSection *self) {}

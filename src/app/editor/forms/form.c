#include "app/editor/forms/form.h"

typedef struct {
  MwLayout layout;
  MwCell subject;
  MwMask cells;
  gboolean editing; /* the controls speak for the user, about something that is there */
} MwFormPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(MwForm, mw_form, GTK_TYPE_POPOVER)

static guint changed_signal;

static MwFormPrivate *private_of(MwForm *self) {
  return mw_form_get_instance_private(self);
}

void mw_form_open(MwForm *self, const MwLayout *layout, MwCell subject, const GdkRectangle *area) {
  MwFormPrivate *priv = private_of(self);
  priv->layout = *layout;
  priv->subject = subject;
  priv->cells = MW_FORM_GET_CLASS(self)->load(self, layout, subject);
  priv->editing = TRUE;
  g_signal_emit(self, changed_signal, 0);

  /* Beside the cell and away from the middle, where it hides the least of the board. */
  gboolean on_the_left = mw_col(subject) < layout->cols / 2;
  gtk_popover_set_position(GTK_POPOVER(self), on_the_left ? GTK_POS_LEFT : GTK_POS_RIGHT);
  gtk_popover_set_pointing_to(GTK_POPOVER(self), area);
  gtk_popover_popup(GTK_POPOVER(self));
}

void mw_form_store(MwForm *self) {
  MwFormPrivate *priv = private_of(self);
  if (!priv->editing)
    return;
  MW_FORM_GET_CLASS(self)->store(self, &priv->layout, priv->subject);
  g_signal_emit(self, changed_signal, 0);
}

static void commit_typing(GtkWidget *widget) {
  if (GTK_IS_SPIN_BUTTON(widget))
    gtk_spin_button_update(GTK_SPIN_BUTTON(widget));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    commit_typing(child);
}

void mw_form_close(MwForm *self) {
  commit_typing(GTK_WIDGET(self));
  private_of(self)->editing = FALSE;
  gtk_popover_popdown(GTK_POPOVER(self));
}

const MwLayout *mw_form_get_layout(MwForm *self) {
  return &private_of(self)->layout;
}

MwCell mw_form_get_subject(MwForm *self) {
  return private_of(self)->subject;
}

MwMask mw_form_get_cells(MwForm *self) {
  return private_of(self)->cells;
}

static void on_remove(GtkWidget *widget, const char *name, GVariant *unused) {
  MwFormPrivate *priv = private_of(MW_FORM(widget));
  priv->editing = FALSE;
  MW_FORM_GET_CLASS(widget)->remove(&priv->layout, priv->cells);
  gtk_popover_popdown(GTK_POPOVER(widget));
}

static void on_done(GtkWidget *widget, const char *name, GVariant *unused) {
  gtk_popover_popdown(GTK_POPOVER(widget));
}

/* A popover keeps all keys to itself, which would leave Undo and Save dead while it is open. */
static gboolean pass_on_shortcut(MwForm *self, guint key, guint code, GdkModifierType modifiers) {
  g_autofree char *accelerator = gtk_accelerator_name(
      gdk_keyval_to_lower(key), modifiers & gtk_accelerator_get_default_mod_mask());
  if (!gtk_accelerator_parse(accelerator, NULL, NULL))
    return GDK_EVENT_PROPAGATE;
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  g_auto(GStrv) actions = gtk_application_get_actions_for_accel(application, accelerator);
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  if (!actions[0] || !g_action_parse_detailed_name(actions[0], &name, &target, NULL))
    return GDK_EVENT_PROPAGATE;
  gtk_popover_popdown(GTK_POPOVER(self));
  gtk_widget_activate_action_variant(gtk_widget_get_parent(GTK_WIDGET(self)), name, target);
  return GDK_EVENT_STOP;
}

static void mw_form_class_init(MwFormClass *klass) {
  changed_signal = mw_signal_new(klass, "changed");
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "form.remove", NULL, on_remove);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "form.done", NULL, on_done);
}

static void mw_form_init(MwForm *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "form");
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  mw_listen(keys, "key-pressed", pass_on_shortcut, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

#include "app/widgets/overflow.h"

#include "app/widgets/appearance.h"

/* A little over GNOME's Large Text, with which every view still fits. */
#define LARGEST_SCALE_THAT_FITS 1.3

struct _MwOverflow {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(MwOverflow, mw_overflow, ADW_TYPE_BIN)

GtkWidget *mw_overflow_new(GtkWidget *content) {
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", FALSE, "child", content, NULL);
  GtkWidget *scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy",
      GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "focusable", FALSE, "child", viewport, NULL);
  return g_object_new(MW_TYPE_OVERFLOW, "child", scroller, NULL);
}

static void choose_policy(GtkWidget *widget) {
  GtkWidget *scroller = adw_bin_get_child(ADW_BIN(widget));
  GtkPolicyType policy = mw_widget_get_text_scale(widget) > LARGEST_SCALE_THAT_FITS
                             ? GTK_POLICY_AUTOMATIC
                             : GTK_POLICY_NEVER;
  if (scroller)
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scroller), policy, policy);
}

static void mw_overflow_css_changed(GtkWidget *widget, GtkCssStyleChange *change) {
  GTK_WIDGET_CLASS(mw_overflow_parent_class)->css_changed(widget, change);
  choose_policy(widget);
}

/* The style changes only after the window has grown to fit it, so these two come sooner. */
static void mw_overflow_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_overflow_parent_class)->root(widget);
  choose_policy(widget);
}

static void mw_overflow_system_setting_changed(GtkWidget *widget, GtkSystemSetting setting) {
  GTK_WIDGET_CLASS(mw_overflow_parent_class)->system_setting_changed(widget, setting);
  choose_policy(widget);
}

static void mw_overflow_class_init(MwOverflowClass *klass) {
  GTK_WIDGET_CLASS(klass)->root = mw_overflow_root;
  GTK_WIDGET_CLASS(klass)->system_setting_changed = mw_overflow_system_setting_changed;
  GTK_WIDGET_CLASS(klass)->css_changed = mw_overflow_css_changed;
}

static void mw_overflow_init(MwOverflow *self) {}

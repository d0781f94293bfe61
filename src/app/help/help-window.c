#include "app/help/help-window.h"

#include "app/boilerplate.h"
#include "app/help/manual.h"
#include "app/help/sidebar.h"

enum { BACK_BUTTON = 8, FORWARD_BUTTON = 9 };

struct _MwHelpWindow {
  AdwWindow parent_instance;
  MwHelpSidebar *sidebar;
  MwPageView *page_view;
  AdwWindowTitle *heading;

  MwManual *manual;
  GArray *behind, *ahead; /* MwPlace, the nearest last */
};

G_DEFINE_FINAL_TYPE(MwHelpWindow, mw_help_window, ADW_TYPE_WINDOW)

MwPlace mw_help_window_get_place(MwHelpWindow *self) {
  return mw_page_view_get_place(self->page_view);
}

static void show(MwHelpWindow *self, MwPlace place) {
  mw_page_view_show(self->page_view, place, mw_help_sidebar_get_words(self->sidebar));
  mw_help_sidebar_point_at(self->sidebar, place.page);
  adw_window_title_set_title(self->heading, place.page->title);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", self->behind->len > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.forward", self->ahead->len > 0);
}

static void go_to(MwHelpWindow *self, const MwPlace *place) {
  MwPlace here = mw_help_window_get_place(self);
  if (here.page && (here.page != place->page || here.block != place->block)) {
    g_array_append_val(self->behind, here);
    g_array_set_size(self->ahead, 0);
  }
  show(self, *place);
}

static void follow(MwHelpWindow *self, const char *address) {
  const MwPage *page = mw_manual_find(self->manual, address);
  g_return_if_fail(page != NULL);
  int block = mw_page_find_anchor(page, mw_address_get_anchor(address));
  go_to(self, &(MwPlace){page, MAX(block, 0)});
  gtk_widget_grab_focus(GTK_WIDGET(self->page_view));
}

static void retrace(MwHelpWindow *self, GArray *from, GArray *to) {
  MwPlace here = mw_help_window_get_place(self);
  MwPlace there = g_array_index(from, MwPlace, from->len - 1);
  g_array_set_size(from, from->len - 1);
  g_array_append_val(to, here);
  show(self, there);
}

static void on_follow(GtkWidget *widget, const char *name, GVariant *address) {
  follow(MW_HELP_WINDOW(widget), g_variant_get_string(address, NULL));
}

static void on_back(GtkWidget *widget, const char *name, GVariant *unused) {
  MwHelpWindow *self = MW_HELP_WINDOW(widget);
  retrace(self, self->behind, self->ahead);
}

static void on_forward(GtkWidget *widget, const char *name, GVariant *unused) {
  MwHelpWindow *self = MW_HELP_WINDOW(widget);
  retrace(self, self->ahead, self->behind);
}

static void on_search(GtkWidget *widget, const char *name, GVariant *unused) {
  mw_help_sidebar_begin_search(MW_HELP_WINDOW(widget)->sidebar);
}

static void on_escape(GtkWidget *widget, const char *name, GVariant *unused) {
  MwHelpWindow *self = MW_HELP_WINDOW(widget);
  if (!mw_help_sidebar_end_search(self->sidebar)) {
    gtk_window_close(GTK_WINDOW(self));
    return;
  }
  show(self, mw_help_window_get_place(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->page_view));
}

static void on_pressed(GtkGestureSingle *click, int presses, double x, double y, GtkWidget *self) {
  guint button = gtk_gesture_single_get_current_button(click);
  if (button == BACK_BUTTON || button == FORWARD_BUTTON)
    gtk_widget_activate_action(self, button == BACK_BUTTON ? "help.back" : "help.forward", NULL);
}

MwHelpWindow *mw_help_window_find(GtkApplication *application) {
  for (GList *link = gtk_application_get_windows(application); link; link = link->next)
    if (MW_IS_HELP_WINDOW(link->data))
      return link->data;
  return NULL;
}

void mw_help_window_present(GtkApplication *application, const char *address) {
  MwHelpWindow *self = mw_help_window_find(application);
  if (!self)
    self = g_object_new(MW_TYPE_HELP_WINDOW, "application", application, NULL);
  follow(self, address);
  gtk_window_present(GTK_WINDOW(self));
}

static void mw_help_window_finalize(GObject *object) {
  MwHelpWindow *self = MW_HELP_WINDOW(object);
  g_array_unref(self->behind);
  g_array_unref(self->ahead);
  mw_manual_free(self->manual);
  G_OBJECT_CLASS(mw_help_window_parent_class)->finalize(object);
}

static void mw_help_window_class_init(MwHelpWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = mw_help_window_finalize;
  gtk_widget_class_install_action(widget_class, "help.follow", "s", on_follow);
  gtk_widget_class_install_action(widget_class, "help.back", NULL, on_back);
  gtk_widget_class_install_action(widget_class, "help.forward", NULL, on_forward);
  gtk_widget_class_install_action(widget_class, "help.search", NULL, on_search);
  gtk_widget_class_install_action(widget_class, "help.escape", NULL, on_escape);
  mw_ensure_types(MW_TYPE_HELP_SIDEBAR, MW_TYPE_PAGE_VIEW);
  mw_class_set_template(klass, "help-window");
  mw_class_bind_child(klass, MwHelpWindow, sidebar);
  mw_class_bind_child(klass, MwHelpWindow, page_view);
  mw_class_bind_child(klass, MwHelpWindow, heading);
  mw_class_bind_callback(klass, go_to);
  mw_class_bind_callback(klass, on_pressed);
}

static void mw_help_window_init(MwHelpWindow *self) {
  self->manual = mw_manual_load();
  self->behind = g_array_new(FALSE, FALSE, sizeof(MwPlace));
  self->ahead = g_array_new(FALSE, FALSE, sizeof(MwPlace));
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_help_sidebar_set_manual(self->sidebar, self->manual);
  /* In a group of its own, it can be read beside a modal dialog. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
}

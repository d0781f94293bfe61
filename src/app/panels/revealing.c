#include "app/panels/revealing.h"

#include "app/panels/setting-group.h"
#include "app/widgets/scrolling.h"

#define ASPECTS "mw-aspects"
#define SETTING "mw-setting" /* its index, from 1 */

void mw_widget_shows_aspects(gpointer widget, MwAspects aspects) {
  g_object_set_data(widget, ASPECTS, GUINT_TO_POINTER(aspects));
}

void mw_widget_shows_setting(gpointer widget, int index) {
  g_object_set_data(widget, SETTING, GINT_TO_POINTER(index + 1));
}

static gboolean shows_part_of(gpointer widget, const MwChange *change) {
  int index = GPOINTER_TO_INT(g_object_get_data(widget, SETTING)) - 1;
  return (GPOINTER_TO_UINT(g_object_get_data(widget, ASPECTS)) & change->aspects) ||
         (index >= 0 && (change->settings & mw_setting_bit(index)));
}

static GtkWidget *find_control(GtkWidget *within, const MwChange *change) {
  if (shows_part_of(within, change))
    return within;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(within); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_control(child, change);
  return found;
}

static void on_laid_out(GtkWidget *control, GdkFrameClock *clock) {
  g_signal_handlers_disconnect_by_func(clock, on_laid_out, control);
  if (gtk_widget_get_mapped(control))
    mw_scroll_into_view(control);
}

/* Until the next frame, what was hidden has no place, and the rest may be about to move. */
static void scroll_after_layout(GtkWidget *control) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(control);
  if (!clock)
    return;
  mw_listen(clock, "after-paint", on_laid_out, control);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

void mw_reveal_on_page(GtkStack *pages, const char *name, const MwChange *change) {
  gtk_stack_set_visible_child_name(pages, name);
  GtkWidget *control = find_control(gtk_stack_get_visible_child(pages), change);
  if (!control)
    return;
  GtkWidget *group = gtk_widget_get_ancestor(control, MW_TYPE_SETTING_GROUP);
  if (group)
    mw_setting_group_set_open(MW_SETTING_GROUP(group), TRUE);
  scroll_after_layout(control);
}

#include "app/player/end-panel.h"

#include "app/player/narration.h"
#include "app/player/result.h"
#include "app/player/stars.h"
#include "app/widgets/cell-focus.h"
#include "app/widgets/describe.h"
#include "app/widgets/icon.h"

#include <glib/gi18n.h>

enum { STAR_SIZE = 62, MIDDLE_STAR_SIZE = 78, SHORTFALL_ICON_SIZE = 24 };
enum { MOST_SHORTFALLS_IN_WORDS = 3, SHORTFALL_COLUMNS = 4 };
enum { STAR_MILLISECONDS = 320 }; /* from one to the next */

/* Longer than a key takes to begin repeating. */
#define GUARD_TIME (700 * G_TIME_SPAN_MILLISECOND)

struct _MwEndPanel {
  GtkBox parent_instance;
  GtkLabel *headline, *final_score, *reason, *details;
  GtkBox *star_row;
  GtkWidget *stars[MW_N_STARS];
  GtkWidget *look, *shortfall_area;
  GtkScrolledWindow *aside;
  GtkGrid *shortfalls;
  AdwBin *end_controls;
  gint64 guarded_until;
};

G_DEFINE_FINAL_TYPE(MwEndPanel, mw_end_panel, GTK_TYPE_BOX)

static void show_stars(MwEndPanel *self, const MwGame *game) {
  int most = mw_level_most_stars(&game->stage->level);
  int earned = mw_game_stars(game), first = (MW_N_STARS - most) / 2;
  for (int place = 0; place < MW_N_STARS; place++) {
    int star = place - first;
    gtk_widget_set_visible(self->stars[place], star >= 0 && star < most);
    mw_star_set_earned(self->stars[place], FALSE, 0);
    mw_star_set_earned(self->stars[place], star < earned, (star + 1) * STAR_MILLISECONDS);
  }
  g_autofree char *label =
      g_strdup_printf(ngettext("%d star of %d", "%d stars of %d", earned), earned, most);
  mw_widget_set_label(GTK_WIDGET(self->star_row), label);
}

static GtkWidget *new_shortfall(const MwThings *things, const MwShortfall *shortfall,
                                gboolean in_words) {
  GtkWidget *chip = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *icon = mw_icon_new(SHORTFALL_ICON_SIZE);
  g_autofree char *number = mw_describe_number_briefly(shortfall->missing);
  mw_icon_show_goal(MW_ICON(icon), things, &shortfall->goal);
  mw_widget_set_label(icon, shortfall->text);
  gtk_widget_set_tooltip_text(chip, shortfall->text);
  gtk_box_append(GTK_BOX(chip), icon);
  gtk_box_append(GTK_BOX(chip),
                 g_object_new(GTK_TYPE_LABEL, "label", in_words ? shortfall->text : number,
                              "ellipsize", in_words ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE,
                              NULL));
  return chip;
}

static void show_shortfalls(MwEndPanel *self, const MwGame *game) {
  g_autoptr(GArray) shortfalls = mw_result_list_shortfalls(game);
  gboolean in_words = shortfalls->len <= MOST_SHORTFALLS_IN_WORDS;
  int columns = in_words ? 1 : SHORTFALL_COLUMNS;
  mw_grid_clear(self->shortfalls);
  for (int i = 0; i < (int)shortfalls->len; i++) {
    GtkWidget *chip = new_shortfall(game->stage->level.layout.things,
                                    &g_array_index(shortfalls, MwShortfall, i), in_words);
    gtk_grid_attach(self->shortfalls, chip, i % columns, i / columns, 1, 1);
  }
  mw_widget_set_class(GTK_WIDGET(self->shortfalls), "caption-heading", !in_words);
  gtk_widget_set_visible(self->shortfall_area, shortfalls->len > 0);
  if (!in_words)
    mw_label_printf(self->details, "%s", _("Still to go:"));
}

void mw_end_panel_show(MwEndPanel *self, const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  g_autofree char *score = mw_describe_number(game->score);
  g_autofree char *details = mw_result_details(play);
  mw_widget_set_class(GTK_WIDGET(self), "won", game->status == MW_WON);
  gtk_label_set_text(self->headline, mw_result_headline(game));
  gtk_label_set_text(self->final_score, score);
  gtk_label_set_text(self->reason, mw_result_reason(game));
  gtk_label_set_text(self->details, details ? details : "");
  g_autofree char *result = mw_narrate_result(play);
  mw_widget_set_label(GTK_WIDGET(self), result);
  show_stars(self, game);
  show_shortfalls(self, game);
  gtk_widget_set_visible(GTK_WIDGET(self->details), *gtk_label_get_text(self->details) != '\0');
}

void mw_end_panel_set_aside(MwEndPanel *self, GtkWidget *aside) {
  gtk_scrolled_window_set_child(self->aside, aside);
  gtk_widget_set_visible(GTK_WIDGET(self->aside), aside != NULL);
}

void mw_end_panel_set_controls(MwEndPanel *self, GtkWidget *controls) {
  adw_bin_set_child(self->end_controls, controls);
}

static gboolean focus_suggested(GtkWidget *widget) {
  if (!gtk_widget_get_visible(widget))
    return FALSE;
  if (gtk_widget_has_css_class(widget, "suggested-action") && gtk_widget_grab_focus(widget))
    return TRUE;
  GtkWidget *child = gtk_widget_get_first_child(widget);
  while (child && !focus_suggested(child))
    child = gtk_widget_get_next_sibling(child);
  return child != NULL;
}

static void guard(MwEndPanel *self) {
  self->guarded_until = g_get_monotonic_time() + GUARD_TIME;
}

void mw_end_panel_take_focus(MwEndPanel *self) {
  GtkWidget *controls = GTK_WIDGET(self->end_controls);
  guard(self);
  if (!focus_suggested(controls) && !gtk_widget_child_focus(controls, GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus(self->look);
}

gboolean mw_end_panel_is_guarded(MwEndPanel *self) {
  return g_get_monotonic_time() < self->guarded_until;
}

/* A key that is held or drummed on keeps the guard up. Tab shows that the panel was seen. */
static gboolean on_key_pressed(MwEndPanel *self, guint key) {
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    self->guarded_until = 0;
  if (!mw_end_panel_is_guarded(self) ||
      (!mw_key_activates(key) && mw_direction_of_key(key) == MW_N_DIRECTIONS))
    return GDK_EVENT_PROPAGATE;
  guard(self);
  return GDK_EVENT_STOP;
}

static void mw_end_panel_class_init(MwEndPanelClass *klass) {
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_DIALOG);
  mw_class_set_template(klass, "end-panel");
  mw_class_bind_child(klass, MwEndPanel, headline);
  mw_class_bind_child(klass, MwEndPanel, look);
  mw_class_bind_child(klass, MwEndPanel, star_row);
  mw_class_bind_child(klass, MwEndPanel, aside);
  mw_class_bind_child(klass, MwEndPanel, shortfall_area);
  mw_class_bind_child(klass, MwEndPanel, final_score);
  mw_class_bind_child(klass, MwEndPanel, reason);
  mw_class_bind_child(klass, MwEndPanel, details);
  mw_class_bind_child(klass, MwEndPanel, shortfalls);
  mw_class_bind_child(klass, MwEndPanel, end_controls);
  mw_class_bind_callback(klass, on_key_pressed);
}

static void mw_end_panel_init(MwEndPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int star = 0; star < MW_N_STARS; star++) {
    self->stars[star] = mw_star_new(star == MW_N_STARS / 2 ? MIDDLE_STAR_SIZE : STAR_SIZE);
    gtk_widget_set_valign(self->stars[star], GTK_ALIGN_END);
    gtk_box_append(self->star_row, self->stars[star]);
  }
}

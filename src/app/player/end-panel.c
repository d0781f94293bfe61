#include "app/player/end-panel.h"

#include "analysis/outcome.h"
#include "app/player/dial.h"
#include "app/player/result.h"
#include "app/player/stars.h"
#include "app/widgets/cell-focus.h"
#include "app/widgets/describe.h"
#include "app/widgets/icon.h"

#include <glib/gi18n.h>

enum { STAR_SIZE = 62, MIDDLE_STAR_SIZE = 78, SHORTFALL_ICON_SIZE = 26, SHORTFALL_COLUMNS = 2 };
enum { STAR_MILLISECONDS = 320 }; /* from one to the next */

/* Longer than a key takes to begin repeating. */
#define GUARD_TIME (700 * G_TIME_SPAN_MILLISECOND)

struct _MwEndPanel {
  GtkBox parent_instance;
  GtkLabel *headline, *final_score, *reason, *details, *emblem_text;
  GtkBox *star_row;
  GtkWidget *stars[MW_N_STARS];
  GtkWidget *emblem, *look;
  MwDial *emblem_dial;
  GtkImage *emblem_image;
  MwIcon *emblem_icon;
  GtkGrid *shortfalls;
  AdwBin *end_controls;
  gint64 guarded_until;
};

G_DEFINE_FINAL_TYPE(MwEndPanel, mw_end_panel, GTK_TYPE_BOX)

static void show_stars(MwEndPanel *self, int earned) {
  for (int star = 0; star < MW_N_STARS; star++) {
    mw_star_set_earned(self->stars[star], FALSE, 0);
    mw_star_set_earned(self->stars[star], star < earned, (star + 1) * STAR_MILLISECONDS);
  }
  g_autofree char *label =
      g_strdup_printf(ngettext("%d star of %d", "%d stars of %d", earned), earned, MW_N_STARS);
  mw_widget_set_label(GTK_WIDGET(self->star_row), label);
}

/* It stands in for the stars, and shows what ended the game. */
static void show_emblem(MwEndPanel *self, const MwGame *game) {
  static const struct {
    const char *text, *icon;
  } faces[MW_N_ENDINGS] = {[MW_END_GOALS_MET] = {.icon = "object-select-symbolic"},
                           [MW_END_OUT_OF_MOVES] = {"0"},
                           [MW_END_OUT_OF_TIME] = {"0:00"},
                           [MW_END_DEADLOCK] = {.icon = "mw-no-swap-symbolic"},
                           [MW_END_NO_SHUFFLE] = {.icon = "mw-shuffle-symbolic"}};
  gboolean won = game->status == MW_WON;
  const char *text = faces[game->ending].text;
  MwItem countdown = mw_colored(MW_COUNTDOWN, MW_YELLOW);
  countdown.layers = 0;
  mw_dial_show(self->emblem_dial, won ? MW_GREEN : MW_RED, won ? 1 : 0);
  gtk_label_set_text(self->emblem_text, text ? text : "");
  gtk_image_set_from_icon_name(self->emblem_image, faces[game->ending].icon);
  mw_icon_show_item(self->emblem_icon, game->stage->level.layout.things, countdown);
  gtk_widget_set_visible(GTK_WIDGET(self->emblem_icon), game->ending == MW_END_COUNTDOWN);
}

static GtkWidget *new_shortfall(const MwThings *things, const MwShortfall *shortfall) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *icon = mw_icon_new(SHORTFALL_ICON_SIZE);
  mw_icon_show_goal(MW_ICON(icon), things, &shortfall->goal);
  gtk_box_append(GTK_BOX(row), icon);
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", shortfall->text, "ellipsize",
                                            PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 24, NULL));
  return row;
}

static void show_shortfalls(MwEndPanel *self, const MwGame *game) {
  g_autoptr(GArray) shortfalls = mw_result_list_shortfalls(game);
  while (gtk_widget_get_first_child(GTK_WIDGET(self->shortfalls)))
    gtk_grid_remove_row(self->shortfalls, 0);
  for (int i = 0; i < (int)shortfalls->len; i++)
    gtk_grid_attach(
        self->shortfalls,
        new_shortfall(game->stage->level.layout.things, &g_array_index(shortfalls, MwShortfall, i)),
        i % SHORTFALL_COLUMNS, i / SHORTFALL_COLUMNS, 1, 1);
  gtk_widget_set_visible(GTK_WIDGET(self->shortfalls), shortfalls->len > 0);
}

void mw_end_panel_show(MwEndPanel *self, const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  gboolean won = game->status == MW_WON;
  gboolean has_stars = won && mw_level_has_stars(&game->stage->level);
  g_autofree char *score = mw_describe_number(game->score);
  g_autofree char *details = mw_result_details(play);
  mw_widget_set_class(GTK_WIDGET(self), "won", won);
  gtk_label_set_text(self->headline, mw_result_headline(game));
  gtk_label_set_text(self->final_score, score);
  gtk_label_set_text(self->reason, mw_outcome_explain(game));
  gtk_label_set_text(self->details, details ? details : "");
  gtk_widget_set_visible(GTK_WIDGET(self->details), details != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->star_row), has_stars);
  gtk_widget_set_visible(self->emblem, !has_stars);
  show_stars(self, mw_game_stars(game));
  show_emblem(self, game);
  show_shortfalls(self, game);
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
  mw_ensure_types(MW_TYPE_DIAL, MW_TYPE_ICON);
  mw_class_set_template(klass, "end-panel");
  mw_class_bind_child(klass, MwEndPanel, headline);
  mw_class_bind_child(klass, MwEndPanel, look);
  mw_class_bind_child(klass, MwEndPanel, star_row);
  mw_class_bind_child(klass, MwEndPanel, emblem);
  mw_class_bind_child(klass, MwEndPanel, emblem_dial);
  mw_class_bind_child(klass, MwEndPanel, emblem_text);
  mw_class_bind_child(klass, MwEndPanel, emblem_image);
  mw_class_bind_child(klass, MwEndPanel, emblem_icon);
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

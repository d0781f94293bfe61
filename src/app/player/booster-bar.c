#include "app/player/booster-bar.h"

#include "app/player/booster-button.h"

struct _MwBoosterBar {
  GtkBox parent_instance;
  MwBoosterButton *buttons[MW_N_BOOSTERS];
};

G_DEFINE_FINAL_TYPE(MwBoosterBar, mw_booster_bar, GTK_TYPE_BOX)

void mw_booster_bar_show(MwBoosterBar *self, const MwGrip *grip) {
  const MwGame *game = mw_play_get_game(grip->play);
  gboolean allows_any = FALSE;
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++) {
    GtkWidget *button = GTK_WIDGET(self->buttons[booster]);
    gboolean is_allowed = game->stage->level.settings.boosters[booster] > 0;
    allows_any |= is_allowed;
    gtk_widget_set_visible(button, is_allowed);
    /* Its place is kept, so that the board does not shift under the first move. */
    gtk_widget_set_child_visible(button, !(mw_booster_is_opening(booster) && game->has_begun));
    gtk_widget_set_sensitive(button, mw_grip_offers(grip, booster));
    mw_booster_button_show(self->buttons[booster], mw_game_boosters_left(game, booster),
                           mw_grip_get_armed(grip) == booster);
  }
  gtk_widget_set_visible(GTK_WIDGET(self), allows_any);
}

static void mw_booster_bar_class_init(MwBoosterBarClass *klass) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "boosterbar");
}

static void mw_booster_bar_init(MwBoosterBar *self) {
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++) {
    self->buttons[booster] = mw_booster_button_new(booster);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->buttons[booster]));
  }
}

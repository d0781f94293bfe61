#include "app/map/map-window.h"

#include "app/files/dialogs.h"
#include "app/map/level-card.h"
#include "app/map/map-view.h"
#include "app/map/offer-bar.h"
#include "app/map/star-total.h"
#include "app/map/tester.h"
#include "app/shortcuts.h"
#include "app/theme/theming.h"
#include "app/widgets/menu-focus.h"
#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

typedef enum { ON_MAP, ON_CARD, IN_GAME } Place;

struct _MwMapWindow {
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *heading;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkWidget *back, *scroller;
  GtkMenuButton *menu_button;
  MwStarTotal *total;
  MwOfferBar *offer;
  MwMapView *map;
  MwLevelCard *card;
  MwGamePage *game;

  MwCampaign campaign; /* owns both parts */
  MwSeed seed;
  Place place;
  guint chosen; /* the level of the card or the game */
};

G_DEFINE_FINAL_TYPE(MwMapWindow, mw_map_window, ADW_TYPE_APPLICATION_WINDOW)

static void focus_place(MwMapWindow *self) {
  GtkWidget *const places[] = {GTK_WIDGET(self->map), GTK_WIDGET(self->card),
                               GTK_WIDGET(self->game)};
  gtk_widget_grab_focus(places[self->place]);
}

static void show_title(MwMapWindow *self) {
  g_autofree char *pack = mw_campaign_name_pack(&self->campaign);
  g_autofree char *level =
      self->place == IN_GAME ? mw_campaign_name_level(&self->campaign, self->chosen) : NULL;
  g_autofree char *title = g_strdup_printf(_("Playing %s – Matchwright"), pack);
  gtk_window_set_title(GTK_WINDOW(self), title);
  adw_window_title_set_title(self->heading, level ? level : pack);
  adw_window_title_set_subtitle(self->heading, level ? pack : "");
}

static void move_to(MwMapWindow *self, Place place) {
  if (place != IN_GAME)
    mw_game_page_stop(self->game);
  self->place = place;
  gtk_widget_set_can_focus(self->scroller, place == ON_MAP);
  gtk_widget_set_can_focus(GTK_WIDGET(self->offer), place == ON_MAP);
  gtk_widget_set_visible(GTK_WIDGET(self->card), place == ON_CARD);
  gtk_widget_set_visible(self->back, place == IN_GAME);
  mw_action_set_enabled(self, "copy-replay", mw_game_page_has_replay(self->game));
  gtk_stack_set_visible_child_name(self->pages, place == IN_GAME ? "game" : "map");
  show_title(self);
  focus_place(self);
}

static void show_card(MwMapWindow *self, guint position) {
  self->chosen = position;
  mw_level_card_show(self->card, &self->campaign, position);
  move_to(self, ON_CARD);
}

static void start_game(MwMapWindow *self) {
  mw_game_page_start(self->game, &self->campaign, self->chosen, self->seed);
  move_to(self, IN_GAME);
}

static void unlock_all(MwMapWindow *self) {
  mw_progress_set_all_unlocked(self->campaign.progress, TRUE);
  focus_place(self);
}

static void on_choose(GtkWidget *widget, const char *name, GVariant *parameter) {
  MwMapWindow *self = MW_MAP_WINDOW(widget);
  guint position = g_variant_get_uint32(parameter);
  if (position >= mw_campaign_count_levels(&self->campaign))
    return; /* a click where the pin last stood, now that all is won */
  if (mw_campaign_get_stop(&self->campaign, position).state != MW_STOP_LOCKED) {
    mw_toasts_dismiss(self->toasts);
    show_card(self, position);
    return;
  }
  g_autofree char *text =
      g_strdup_printf(_("Win level %u to open level %u"), position, position + 1);
  AdwToast *toast = mw_toast_new(text);
  adw_toast_set_button_label(toast, _("_Unlock All"));
  mw_listen(toast, "button-clicked", unlock_all, self);
  mw_toasts_show(self->toasts, toast);
}

static void on_play(GtkWidget *widget, const char *name, GVariant *unused) {
  MwMapWindow *self = MW_MAP_WINDOW(widget);
  if (self->place != ON_MAP)
    start_game(self);
}

static void on_next(GtkWidget *widget, const char *name, GVariant *unused) {
  MwMapWindow *self = MW_MAP_WINDOW(widget);
  guint next = MIN(self->chosen + 1, mw_campaign_count_levels(&self->campaign) - 1);
  mw_map_view_go_to(self->map, next);
  show_card(self, next);
}

/* After a first win, the keyboard goes on with the pin. */
static void on_back(GtkWidget *widget, const char *name, GVariant *unused) {
  MwMapWindow *self = MW_MAP_WINDOW(widget);
  if (self->place == IN_GAME) {
    mw_game_page_stop(self->game);
    gboolean moves_on = mw_campaign_find_current(&self->campaign) == self->chosen + 1;
    mw_map_view_go_to(self->map, self->chosen + moves_on);
  }
  move_to(self, ON_MAP);
}

static void show_progress(MwMapWindow *self) {
  mw_map_view_show(self->map, &self->campaign);
  mw_star_total_show(self->total, &self->campaign);
  mw_offer_bar_show(self->offer, self->campaign.progress);
  mw_tester_actions_update(self);
  if (self->place == ON_CARD)
    mw_level_card_show(self->card, &self->campaign, self->chosen);
}

static void tell_trouble(MwMapWindow *self) {
  const MwProgressTrouble *trouble = mw_progress_take_trouble(self->campaign.progress);
  if (!trouble)
    return;
  MwNotes *notes = mw_notes_new();
  mw_notes_add_message(notes, _("Details"), trouble->cause, trouble->aside);
  mw_tell_notes(gtk_widget_get_visible(GTK_WIDGET(self)) ? GTK_WINDOW(self) : NULL,
                trouble->heading, trouble->consequence, notes);
}

static void on_progress_changed(MwMapWindow *self) {
  show_progress(self);
  tell_trouble(self);
}

/* Another process may have played meanwhile. */
static void on_active_changed(MwMapWindow *self) {
  if (gtk_window_is_active(GTK_WINDOW(self)) && self->campaign.progress && self->place == ON_MAP)
    mw_progress_refresh(self->campaign.progress);
}

static void set_pack(MwMapWindow *self, MwPack *pack) {
  if (self->campaign.pack)
    mw_pack_free((MwPack *)self->campaign.pack);
  self->campaign.pack = pack;
}

static MwMapWindow *find_or_make(GtkApplication *application, MwProgress *progress) {
  for (GList *link = gtk_application_get_windows(application); link; link = link->next)
    if (MW_IS_MAP_WINDOW(link->data) &&
        mw_progress_is_same(MW_MAP_WINDOW(link->data)->campaign.progress, progress))
      return link->data;
  MwMapWindow *self = g_object_new(MW_TYPE_MAP_WINDOW, "application", application, NULL);
  self->campaign.progress = g_object_ref(progress);
  mw_listen(progress, "changed", on_progress_changed, self);
  return self;
}

MwMapWindow *mw_map_window_present(GtkApplication *application, const MwPack *pack,
                                   MwProgress *progress) {
  MwMapWindow *self = find_or_make(application, progress);
  mw_game_page_stop(self->game);
  set_pack(self, mw_pack_snapshot(pack));
  mw_progress_load(self->campaign.progress, pack);
  self->seed = MW_NO_SEED;
  mw_window_follow_theme(GTK_WINDOW(self), self->toasts, pack);
  self->place = ON_MAP;
  show_progress(self);
  move_to(self, ON_MAP);
  mw_map_view_go_to(self->map, mw_campaign_find_current(&self->campaign));
  gtk_window_present(GTK_WINDOW(self));
  tell_trouble(self);
  return self;
}

const MwCampaign *mw_map_window_get_campaign(MwMapWindow *self) {
  return &self->campaign;
}

MwGamePage *mw_map_window_get_game(MwMapWindow *self) {
  return self->game;
}

void mw_map_window_set_seed(MwMapWindow *self, MwSeed seed) {
  self->seed = seed;
}

void mw_map_window_start_level(MwMapWindow *self, const char *id) {
  g_ptr_array_find(self->campaign.pack->entries, mw_pack_find(self->campaign.pack, id),
                   &self->chosen);
  start_game(self);
}

/* It is hidden first, so that word of a last win that cannot be stored does not go with it. */
static gboolean mw_map_window_close_request(GtkWindow *window) {
  gtk_widget_hide(GTK_WIDGET(window));
  mw_game_page_stop(MW_MAP_WINDOW(window)->game);
  return GTK_WINDOW_CLASS(mw_map_window_parent_class)->close_request(window);
}

static void mw_map_window_dispose(GObject *object) {
  MwMapWindow *self = MW_MAP_WINDOW(object);
  if (self->campaign.progress)
    g_signal_handlers_disconnect_by_data(self->campaign.progress, self);
  g_clear_object(&self->campaign.progress);
  G_OBJECT_CLASS(mw_map_window_parent_class)->dispose(object);
  set_pack(self, NULL);
}

static void mw_map_window_class_init(MwMapWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_map_window_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = mw_map_window_close_request;
  gtk_widget_class_install_action(widget_class, "map.choose", "u", on_choose);
  gtk_widget_class_install_action(widget_class, "map.play", NULL, on_play);
  gtk_widget_class_install_action(widget_class, "map.next", NULL, on_next);
  gtk_widget_class_install_action(widget_class, "map.back", NULL, on_back);
  mw_ensure_types(MW_TYPE_GAME_PAGE, MW_TYPE_LEVEL_CARD, MW_TYPE_MAP_VIEW, MW_TYPE_OFFER_BAR,
                  MW_TYPE_STAR_TOTAL);
  mw_class_set_template(klass, "map-window");
  mw_class_bind_child(klass, MwMapWindow, heading);
  mw_class_bind_child(klass, MwMapWindow, toasts);
  mw_class_bind_child(klass, MwMapWindow, pages);
  mw_class_bind_child(klass, MwMapWindow, back);
  mw_class_bind_child(klass, MwMapWindow, scroller);
  mw_class_bind_child(klass, MwMapWindow, total);
  mw_class_bind_child(klass, MwMapWindow, offer);
  mw_class_bind_child(klass, MwMapWindow, menu_button);
  mw_class_bind_child(klass, MwMapWindow, map);
  mw_class_bind_child(klass, MwMapWindow, card);
  mw_class_bind_child(klass, MwMapWindow, game);
  mw_class_bind_callback(klass, on_active_changed);
}

static void mw_map_window_init(MwMapWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The keys would otherwise stay with the button that was used. */
  mw_refocus_after_menu(self->menu_button, G_CALLBACK(focus_place), self);
  mw_listen(self->offer, "hide", focus_place, self);
  mw_tester_actions_add(self);
  mw_shortcuts_action_add(GTK_APPLICATION_WINDOW(self), MW_KEYS_OF_PLAYERS);
  /* In a group of its own, a dialog of the editor does not stop the game. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
}

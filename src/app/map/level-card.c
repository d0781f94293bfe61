#include "app/map/level-card.h"

#include "analysis/outcome.h"
#include "app/levels/thumbnail.h"
#include "app/player/mode.h"
#include "app/widgets/describe.h"
#include "app/widgets/icon.h"
#include "engine/mode.h"

#include <glib/gi18n.h>

enum { STAR_SIZE = 46, GOAL_SIZE = 34, BOOSTER_SIZE = 28, BOOSTER_COLUMNS = 3 };

struct _MwLevelCard {
  AdwBin parent_instance;
  GtkWidget *play;
  gint64 shown_at;
  GtkLabel *number, *name, *limit, *match_rule, *best;
  GtkBox *stars, *goals;
  GtkGrid *boosters;
  GtkWidget *endless;
  MwThumbnail *thumbnail;
};

G_DEFINE_FINAL_TYPE(MwLevelCard, mw_level_card, ADW_TYPE_BIN)

static void add_goal(MwLevelCard *self, const MwThings *things, MwGoal goal, const char *text) {
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
  GtkWidget *icon = mw_icon_new(GOAL_SIZE);
  mw_icon_show_goal(MW_ICON(icon), things, &goal);
  gtk_box_append(row, icon);
  gtk_box_append(row,
                 g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                              "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL));
  gtk_box_append(self->goals, GTK_WIDGET(row));
}

static void add_counted_goal(MwLevelCard *self, const MwThings *things, MwGoal goal) {
  g_autofree char *amount =
      goal.amount == MW_ALL ? g_strdup(_("all")) : mw_describe_number(goal.amount);
  /* Translators: a goal and its amount, as in "Jelly: 12". */
  g_autofree char *text = g_strdup_printf(_("%s: %s"), mw_goal_label(things, &goal), amount);
  add_goal(self, things, goal, text);
}

static void show_goals(MwLevelCard *self, const MwLevel *level) {
  const MwThings *things = level->layout.things;
  mw_box_clear(self->goals);
  for (int i = 0; i < level->n_goals; i++) {
    MwGoal goal = level->goals[i];
    goal.amount = mw_level_goal_target(level, i); /* still "all" if none is on the board yet */
    add_counted_goal(self, things, goal);
  }
  /* Without goals, the first star wins. An endless game does not stop at it. */
  if (level->n_goals == 0 && level->stars[0] > 0 && mw_mode_of(level) != MW_MODE_ENDLESS)
    add_counted_goal(self, things, mw_score_goal(level->stars[0]));
  else if (level->n_goals == 0)
    add_goal(self, things, mw_score_goal(1), _("Score all you can"));
}

static GtkWidget *new_counted(GtkOrientation orientation, GtkWidget *icon, int count) {
  GtkWidget *box = gtk_box_new(orientation, 2);
  g_autofree char *text = mw_describe_number(count);
  gtk_widget_set_halign(icon, GTK_ALIGN_CENTER);
  gtk_box_append(GTK_BOX(box), icon);
  if (count > 0)
    gtk_box_append(GTK_BOX(box), gtk_label_new(text));
  return box;
}

static void show_stars(MwLevelCard *self, const MwLevel *level, MwStop stop) {
  mw_box_clear(self->stars);
  for (int star = 0; star < stop.most_stars; star++) {
    GtkWidget *icon = mw_icon_new(STAR_SIZE);
    mw_icon_show_star(MW_ICON(icon), star < stop.stars);
    gtk_box_append(self->stars, new_counted(GTK_ORIENTATION_VERTICAL, icon, level->stars[star]));
  }
}

static void show_boosters(MwLevelCard *self, const MwSettings *settings) {
  int shown = 0;
  mw_grid_clear(self->boosters);
  for (int booster = 0; booster < MW_N_BOOSTERS; booster++) {
    if (settings->boosters[booster] == 0)
      continue;
    GtkWidget *icon = mw_icon_new(BOOSTER_SIZE);
    mw_icon_show_booster(MW_ICON(icon), booster);
    GtkWidget *counted = new_counted(GTK_ORIENTATION_HORIZONTAL, icon, settings->boosters[booster]);
    gtk_widget_set_tooltip_text(counted, _(mw_booster_info(booster)->label));
    gtk_grid_attach(self->boosters, counted, shown % BOOSTER_COLUMNS, shown / BOOSTER_COLUMNS, 1,
                    1);
    shown++;
  }
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->boosters)), shown > 0);
}

/* As it might be dealt: a player never sees the editor's random pieces. */
static void show_board(MwLevelCard *self, const MwEntry *entry) {
  enum { ANY_SEED = 1 };
  g_autofree MwStage *stage = g_new(MwStage, 1);
  g_autoptr(MwEntry) dealt = mw_entry_copy(entry);
  MwGame game;
  mw_stage_compile(stage, &entry->level);
  mw_game_start(&game, stage, ANY_SEED);
  mw_game_get_layout(&game, &dealt->level.layout);
  mw_thumbnail_set_entry(self->thumbnail, dealt);
}

static void show_best(GtkLabel *label, const MwBest *best) {
  g_autofree char *score =
      best && (best->is_won || best->score > 0) ? mw_describe_number(best->score) : NULL;
  if (score)
    mw_label_printf(label, _("Best score: %s"), score);
  else
    gtk_label_set_text(label, _("Not won yet"));
}

void mw_level_card_show(MwLevelCard *self, const MwCampaign *campaign, guint position) {
  const MwEntry *entry = mw_pack_entry(campaign->pack, position);
  g_autofree char *description = mw_campaign_describe(campaign, position);
  g_autofree char *limit = mw_describe_mode_and_limit(&entry->level);
  mw_widget_set_label(GTK_WIDGET(self), description);
  mw_label_printf(self->number, _("Level %u"), position + 1);
  gtk_label_set_text(self->name, mw_entry_title(entry));
  show_board(self, entry);
  gtk_label_set_text(self->limit, limit);
  show_goals(self, &entry->level);
  mw_label_show_if_any(self->match_rule, mw_match_rule_note(&entry->level.settings.rules));
  gtk_widget_set_visible(self->endless, mw_mode_of(&entry->level) == MW_MODE_ENDLESS);
  show_boosters(self, &entry->level.settings);
  show_stars(self, &entry->level, mw_campaign_get_stop(campaign, position));
  show_best(self->best, mw_campaign_get_best(campaign, position));
}

/* The second half of a double click on a level lands here, and must not close its card. */
static void on_pressed(MwLevelCard *self, int n_presses, double x, double y) {
  int double_click_ms = 0;
  g_object_get(gtk_settings_get_default(), "gtk-double-click-time", &double_click_ms, NULL);
  if (g_get_monotonic_time() - self->shown_at > double_click_ms * G_TIME_SPAN_MILLISECOND &&
      gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self))
    gtk_widget_activate_action(GTK_WIDGET(self), "map.back", NULL);
}

static void mw_level_card_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_level_card_parent_class)->map(widget);
  MW_LEVEL_CARD(widget)->shown_at = g_get_monotonic_time();
}

static gboolean mw_level_card_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MW_LEVEL_CARD(widget)->play);
}

static void mw_level_card_class_init(MwLevelCardClass *klass) {
  GTK_WIDGET_CLASS(klass)->focus = mw_bin_focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_level_card_grab_focus;
  GTK_WIDGET_CLASS(klass)->map = mw_level_card_map;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_DIALOG);
  g_type_ensure(MW_TYPE_THUMBNAIL);
  mw_class_set_template(klass, "level-card");
  mw_class_bind_child(klass, MwLevelCard, play);
  mw_class_bind_child(klass, MwLevelCard, number);
  mw_class_bind_child(klass, MwLevelCard, name);
  mw_class_bind_child(klass, MwLevelCard, limit);
  mw_class_bind_child(klass, MwLevelCard, match_rule);
  mw_class_bind_child(klass, MwLevelCard, best);
  mw_class_bind_child(klass, MwLevelCard, stars);
  mw_class_bind_child(klass, MwLevelCard, goals);
  mw_class_bind_child(klass, MwLevelCard, boosters);
  mw_class_bind_child(klass, MwLevelCard, endless);
  mw_class_bind_child(klass, MwLevelCard, thumbnail);
  mw_class_bind_callback(klass, on_pressed);
}

static void mw_level_card_init(MwLevelCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

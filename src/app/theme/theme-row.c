#include "app/theme/theme-row.h"

#include "app/panels/focus.h"
#include "app/panels/following.h"
#include "app/theme/choosing.h"
#include "app/theme/theming.h"
#include "app/widgets/icon.h"
#include "app/widgets/scrolling.h"
#include "pack/edits.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

enum { SAMPLE_SIZE = 32 };

struct _MwThemeRow {
  MwView parent_instance;
  GtkBox *preview;
  GtkLabel *name, *problem, *more;
  GtkWidget *writing, *trouble, *remove;
  GSignalGroup *watch_signals;
};

G_DEFINE_FINAL_TYPE(MwThemeRow, mw_theme_row, MW_TYPE_VIEW)

static gpointer window_of(gpointer self) {
  return gtk_widget_get_root(self);
}

static void show_name(MwThemeRow *self, GFile *index, const MwTheme *theme) {
  g_autofree char *place = index ? mw_file_place(index) : NULL;
  g_autofree char *name = place ? g_path_get_basename(place) : NULL;
  guint count = mw_theme_count_sprites(theme);
  if (gtk_widget_get_visible(self->writing))
    mw_label_printf(self->name, "%s", _("Writing the art…"));
  else if (!name)
    mw_label_printf(self->name, "%s", _("Built-in art"));
  else
    mw_label_printf(self->name, ngettext("%s, %u sprite", "%s, %u sprites", count), name, count);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->name), place);
}

static void show_problems(MwThemeRow *self, const GPtrArray *problems) {
  guint rest = MAX(problems->len, 1) - 1;
  mw_label_printf(self->problem, "%s", problems->len > 0 ? (char *)problems->pdata[0] : "");
  mw_label_printf(self->more, ngettext("%u more problem", "%u more problems", rest), rest);
  gtk_widget_set_visible(GTK_WIDGET(self->more), rest > 0);
  gtk_widget_set_visible(self->trouble, problems->len > 0);
}

static void show(MwThemeRow *self) {
  MwThemeWatch *watch = mw_window_get_theme_watch(window_of(self));
  GFile *index = mw_document_get_pack(mw_view_get_document(self))->theme.index;
  g_signal_group_set_target(self->watch_signals, watch);
  show_name(self, index, mw_theme_watch_get_theme(watch));
  show_problems(self, mw_theme_watch_get_problems(watch));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "theme.remove", index != NULL);
}

static void on_theme_changed(MwThemeRow *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    show(self);
}

/* Of the changes to the defaults, only the theme's names no setting. */
static void mw_theme_row_revealed(MwView *self, const MwChange *change) {
  if (change->topic == MW_TOPIC_DEFAULTS && !change->settings)
    mw_scroll_into_view(GTK_WIDGET(self));
}

static void on_choose(GtkWidget *self, const char *action, GVariant *unused) {
  mw_choose_theme(window_of(self));
}

static void on_start(GtkWidget *self, const char *action, GVariant *unused) {
  GtkWidget *writing = MW_THEME_ROW(self)->writing;
  if (!gtk_widget_get_visible(writing))
    mw_start_theme(writing);
}

static void on_problems(GtkWidget *self, const char *action, GVariant *unused) {
  mw_window_tell_theme_problems(window_of(self));
}

static void on_remove(GtkWidget *self, const char *action, GVariant *unused) {
  mw_pass_focus_on(MW_THEME_ROW(self)->remove);
  mw_workspace_flush(mw_view_get_workspace(self));
  mw_document_set_theme(mw_view_get_document(self), NULL);
}

static void fill_preview(MwThemeRow *self) {
  const MwItem samples[] = {
      mw_colored(MW_PIECE, MW_RED),
      mw_colored(MW_PIECE, MW_YELLOW),
      mw_colored(MW_PIECE, MW_GREEN),
      mw_colored(MW_STRIPED_ROW, MW_BLUE),
      mw_colored(MW_WRAPPED, MW_PURPLE),
      mw_item(MW_COLOR_BOMB),
      mw_item(MW_CRATE),
  };
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    GtkWidget *icon = mw_icon_new(SAMPLE_SIZE);
    mw_icon_show_item(MW_ICON(icon), &mw_built_ins, samples[i]);
    mw_widget_set_label(icon, _(mw_thing(&mw_built_ins, samples[i].thing)->label));
    gtk_box_append(self->preview, icon);
  }
}

static void mw_theme_row_finalize(GObject *object) {
  g_object_unref(MW_THEME_ROW(object)->watch_signals);
  G_OBJECT_CLASS(mw_theme_row_parent_class)->finalize(object);
}

static void mw_theme_row_class_init(MwThemeRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = mw_theme_row_finalize;
  MW_VIEW_CLASS(klass)->revealed = mw_theme_row_revealed;
  gtk_widget_class_set_css_name(widget_class, "section");
  gtk_widget_class_install_action(widget_class, "theme.choose", NULL, on_choose);
  gtk_widget_class_install_action(widget_class, "theme.start", NULL, on_start);
  gtk_widget_class_install_action(widget_class, "theme.problems", NULL, on_problems);
  gtk_widget_class_install_action(widget_class, "theme.remove", NULL, on_remove);
  mw_class_set_template(klass, "theme-row");
  mw_class_bind_child(klass, MwThemeRow, preview);
  mw_class_bind_child(klass, MwThemeRow, name);
  mw_class_bind_child(klass, MwThemeRow, writing);
  mw_class_bind_child(klass, MwThemeRow, problem);
  mw_class_bind_child(klass, MwThemeRow, more);
  mw_class_bind_child(klass, MwThemeRow, trouble);
  mw_class_bind_child(klass, MwThemeRow, remove);
}

static void mw_theme_row_init(MwThemeRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fill_preview(self);
  self->watch_signals =
      mw_signal_group_new(MW_TYPE_THEME_WATCH, "changed", G_CALLBACK(on_theme_changed), self);
  mw_listen(self->writing, "notify::visible", on_theme_changed, self);
  mw_follow_while_mapped(self, show);
}

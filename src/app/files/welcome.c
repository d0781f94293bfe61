#include "app/files/welcome.h"

#include "app/files/memory.h"
#include "app/files/recent-list.h"

struct _MwWelcome {
  AdwBin parent_instance;
  GtkWidget *open_starter, *recent;
};

G_DEFINE_FINAL_TYPE(MwWelcome, mw_welcome, ADW_TYPE_BIN)

static void show_recent_if_any(MwWelcome *self) {
  g_autoptr(GPtrArray) files = mw_recall_packs();
  gtk_widget_set_visible(self->recent, files->len > 0);
}

/* So that Enter does what the page suggests. */
static gboolean mw_welcome_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MW_WELCOME(widget)->open_starter);
}

static void mw_welcome_class_init(MwWelcomeClass *klass) {
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_welcome_grab_focus;
  mw_ensure_types(MW_TYPE_RECENT_LIST);
  mw_class_set_template(klass, "welcome");
  mw_class_bind_child(klass, MwWelcome, open_starter);
  mw_class_bind_child(klass, MwWelcome, recent);
}

static void mw_welcome_init(MwWelcome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  if (mw_memory_get_settings())
    mw_listen(mw_memory_get_settings(), MW_RECENT_PACKS_CHANGED, show_recent_if_any, self);
  show_recent_if_any(self);
}

#include "app/theme/theme-watch.h"

#include "app/boilerplate.h"
#include "app/files/monitors.h"
#include "export/theme-file.h"
#include "pack/sandbox/portal.h"

#include <string.h>

enum {
  SETTLING_MS = 150, /* of quiet after a change, before the files are read */
  PATIENCE_MS = 1000 /* more, before a broken file is believed: it may be half written */
};

/* The window waits for a sheet of about the built-in art's size, and not for a larger one. */
enum { PIXELS_WORTH_WAITING_FOR = 3000 * 3000 };

struct _MwThemeWatch {
  GObject parent_instance;
  MwThemeLink link;
  GFile *index, *sheet; /* where the link leads */
  const MwThings *things;
  MwTheme *theme;
  GPtrArray *problems;
  gboolean is_whole;    /* the theme came of files that were not broken */
  gboolean was_patient; /* since the last change */

  GPtrArray *monitors;
  guint timer;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE(MwThemeWatch, mw_theme_watch, G_TYPE_OBJECT)

static void read_later(MwThemeWatch *self, guint milliseconds);

static void stop_reading(MwThemeWatch *self) {
  mw_cancel(&self->reading);
  g_clear_handle_id(&self->timer, g_source_remove);
}

static void on_changed(MwThemeWatch *self) {
  self->was_patient = FALSE;
  read_later(self, SETTLING_MS);
}

/* Anew each time, since a link may have come to point elsewhere, or the folder been replaced. */
static void monitor(MwThemeWatch *self) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) old = self->monitors;
  self->monitors = mw_monitors_new();
  if (self->index)
    mw_monitors_add(self->monitors, self->index, G_CALLBACK(on_changed), self);
  if (self->sheet)
    mw_monitors_add(self->monitors, self->sheet, G_CALLBACK(on_changed), self);
}

static gboolean has_news(const GPtrArray *problems, GPtrArray *known) {
  for (guint i = 0; i < problems->len; i++)
    if (!g_ptr_array_find_with_equal_func(known, problems->pdata[i], g_str_equal, NULL))
      return TRUE;
  return FALSE;
}

/* Both files are in the index's folder, whose path would push each cause out of sight. */
static void drop_folder(GPtrArray *problems, GFile *index) {
  g_autofree char *place = mw_file_place(index);
  const char *slash = strrchr(place, G_DIR_SEPARATOR);
  gsize length = slash ? slash + 1 - place : 0;
  for (guint i = 0; i < problems->len; i++) {
    char *problem = problems->pdata[i];
    if (strncmp(problem, place, length) == 0)
      memmove(problem, problem + length, strlen(problem + length) + 1);
  }
}

static void take_on(MwThemeWatch *self, MwLoadedTheme *loaded) {
  if (loaded->sheet && !(self->sheet && g_file_equal(self->sheet, loaded->sheet))) {
    g_set_object(&self->sheet, loaded->sheet);
    monitor(self);
    /* It may have been finished before the monitor began. */
    if (loaded->is_broken)
      read_later(self, PATIENCE_MS);
  }
  if (loaded->is_partial)
    read_later(self, 0);
  if (!loaded->is_broken || !self->is_whole) {
    mw_theme_unref(self->theme);
    self->theme = g_steal_pointer(&loaded->theme);
    self->is_whole = !loaded->is_broken;
  }
  drop_folder(loaded->problems, self->index);
  g_autoptr(GPtrArray) known = self->problems;
  self->problems = g_ptr_array_ref(loaded->problems);
  g_signal_emit_by_name(self, "changed");
  if (has_news(self->problems, known))
    g_signal_emit_by_name(self, "trouble");
}

static void read_on_thread(GTask *task, gpointer index, gpointer things, GCancellable *reading) {
  g_task_return_pointer(task, mw_theme_load(index, things), (GDestroyNotify)mw_loaded_theme_free);
}

/* A watch that is gone has cancelled its reading, and is not touched. */
static void on_read(GObject *index, GAsyncResult *result, gpointer data) {
  MwThemeWatch *self = data;
  g_autoptr(MwLoadedTheme) loaded = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!loaded)
    return;
  if (loaded->is_broken && !self->was_patient) {
    self->was_patient = TRUE;
    read_later(self, PATIENCE_MS);
    return;
  }
  take_on(self, loaded);
}

static void on_settled(gpointer data) {
  MwThemeWatch *self = data;
  self->timer = 0;
  monitor(self);
  self->reading = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(self->index, self->reading, on_read, self);
  g_task_set_task_data(task, (gpointer)self->things, NULL);
  g_task_run_in_thread(task, read_on_thread);
}

static void read_later(MwThemeWatch *self, guint milliseconds) {
  stop_reading(self);
  self->timer = g_timeout_add_once(milliseconds, on_settled, self);
}

/* Not on a thread, or the first frames would have other art, and the first game other timings. */
static void start_over(MwThemeWatch *self, GFile *index) {
  stop_reading(self);
  g_set_object(&self->index, index);
  g_clear_object(&self->sheet);
  g_clear_pointer(&self->theme, mw_theme_unref);
  g_ptr_array_set_size(self->problems, 0);
  self->is_whole = self->was_patient = FALSE;
  monitor(self);
  g_autoptr(MwLoadedTheme) loaded =
      index ? mw_theme_load_quickly(index, self->things, PIXELS_WORTH_WAITING_FOR) : NULL;
  if (loaded)
    take_on(self, loaded);
  else
    g_signal_emit_by_name(self, "changed");
}

void mw_theme_watch_follow(MwThemeWatch *self, const MwPack *pack) {
  gboolean has_other_things = self->things != pack->things;
  self->things = pack->things;
  if (!mw_theme_link_is(&pack->theme, self->link.index)) {
    mw_theme_link_clear(&self->link);
    self->link = mw_theme_link_copy(&pack->theme);
    g_autoptr(GFile) index = mw_theme_link_locate(&self->link);
    start_over(self, index);
  } else if (has_other_things && self->index) {
    on_changed(self);
  }
}

void mw_theme_watch_look(MwThemeWatch *self) {
  g_autoptr(GFile) index =
      mw_theme_watch_is_hidden(self) ? mw_theme_link_locate(&self->link) : NULL;
  if (index && !g_file_equal(index, self->index))
    start_over(self, index);
  else if (self->index && mw_is_in_portal(self->index))
    on_changed(self);
}

gboolean mw_theme_watch_is_hidden(MwThemeWatch *self) {
  return self->index && mw_sandbox_hides(self->index);
}

const MwTheme *mw_theme_watch_get_theme(MwThemeWatch *self) {
  return self->theme;
}

const GPtrArray *mw_theme_watch_get_problems(MwThemeWatch *self) {
  return self->problems;
}

static char *name_of(GFile *file) {
  g_autofree char *place = mw_file_place(file);
  return g_path_get_basename(place);
}

char *mw_theme_watch_name_culprit(MwThemeWatch *self) {
  g_autofree char *sheet = self->sheet ? name_of(self->sheet) : NULL;
  gboolean is_sheet = sheet && g_str_has_prefix(self->problems->pdata[0], sheet);
  return is_sheet ? g_steal_pointer(&sheet) : name_of(self->index);
}

MwThemeWatch *mw_theme_watch_new(void) {
  return g_object_new(MW_TYPE_THEME_WATCH, NULL);
}

static void mw_theme_watch_finalize(GObject *object) {
  MwThemeWatch *self = MW_THEME_WATCH(object);
  stop_reading(self);
  g_clear_pointer(&self->monitors, g_ptr_array_unref);
  mw_theme_link_clear(&self->link);
  g_clear_object(&self->index);
  g_clear_object(&self->sheet);
  mw_theme_unref(self->theme);
  g_ptr_array_unref(self->problems);
  G_OBJECT_CLASS(mw_theme_watch_parent_class)->finalize(object);
}

static void mw_theme_watch_class_init(MwThemeWatchClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_theme_watch_finalize;
  mw_signal_new(klass, "changed");
  mw_signal_new(klass, "trouble");
}

static void mw_theme_watch_init(MwThemeWatch *self) {
  self->problems = g_ptr_array_new_with_free_func(g_free);
}

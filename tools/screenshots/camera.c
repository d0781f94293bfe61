#include "camera.h"

#include "analysis/bots/bots.h"

enum { WIDTH = 1280, HEIGHT = 720, MILLISECONDS_BETWEEN_LOOKS = 400 };

static const char *pictures;

void camera_set_folder(const char *folder) {
  pictures = folder;
}

static void remove_border(GtkWidget *window) {
  gtk_widget_remove_css_class(window, "solid-csd");
  gtk_widget_remove_css_class(window, "csd");
}

void frame_window(gpointer window) {
  g_object_set(gtk_widget_get_settings(window), "gtk-font-name", "Cantarell 11",
               "gtk-decoration-layout", ":close", "gtk-cursor-blink", FALSE, NULL);
  remove_border(window);
  gtk_window_set_default_size(window, WIDTH, HEIGHT);
  focus_window(window);
}

void await_results(Fixture *f) {
  MwWorkspace *workspace = mw_window_get_workspace(f->window);
  GListModel *sheets = G_LIST_MODEL(mw_workspace_get_document(workspace));
  for (guint i = 0; i < g_list_model_get_n_items(sheets); i++) {
    g_autoptr(MwSheet) sheet = g_list_model_get_item(sheets, i);
    /* As for a row on the screen, or the check would be dropped when its row scrolls away. */
    mw_assessment_list(mw_assessment_of(sheet));
    mw_assessment_update(sheet, mw_workspace_get_workers(workspace));
    wait_until(!mw_assessment_is_pending(mw_assessment_of(sheet)));
    mw_assessment_unlist(mw_assessment_of(sheet));
  }
  MwLab *lab = mw_workspace_get_lab(workspace);
  for (const MwBot *const *bot = mw_bots; *bot; bot++) {
    wait_until(!mw_survey_is_playing(mw_lab_get_survey(lab), *bot));
    wait_until(!mw_lab_get_reference(lab) ||
               !mw_survey_is_playing(mw_lab_get_reference(lab), *bot));
  }
}

/* These stand still for seconds, and then go by themselves. */
static gboolean shows_something_passing(GtkWidget *widget) {
  if (!gtk_widget_get_mapped(widget))
    return FALSE;
  if (gtk_widget_has_css_class(widget, "overlay-indicator"))
    return gtk_widget_get_opacity(widget) > 0;
  gboolean shows = g_str_equal(G_OBJECT_TYPE_NAME(widget), "AdwToastWidget");
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !shows;
       child = gtk_widget_get_next_sibling(child))
    shows = shows_something_passing(child);
  return shows;
}

static void snapshot_window(GtkSnapshot *snapshot, GtkWidget *window) {
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(window);
  gdk_paintable_snapshot(paintable, snapshot, gdk_paintable_get_intrinsic_width(paintable),
                         gdk_paintable_get_intrinsic_height(paintable));
}

/* There is no window manager to center it and give it a shadow. */
static void snapshot_dialog(GtkSnapshot *snapshot, GtkWidget *dialog) {
  int width = gtk_widget_get_allocated_width(dialog);
  int height = gtk_widget_get_allocated_height(dialog);
  int left = (WIDTH - width) / 2, top = (HEIGHT - height) / 2;
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, &GRAPHENE_RECT_INIT(0, 0, width, height), 12);
  gtk_snapshot_append_color(snapshot, &(GdkRGBA){0, 0, 0, 0.25F},
                            &GRAPHENE_RECT_INIT(0, 0, WIDTH, HEIGHT));
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(left, top));
  gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){0, 0, 0, 0.4F}, 0, 4, 0, 24);
  gtk_snapshot_push_rounded_clip(snapshot, &outline);
  snapshot_window(snapshot, dialog);
  gtk_snapshot_pop(snapshot);
}

static GBytes *look_at(GtkWidget *window) {
  driver_pause(MILLISECONDS_BETWEEN_LOOKS);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  snapshot_window(snapshot, window);
  if (current_dialog(window))
    snapshot_dialog(snapshot, GTK_WIDGET(current_dialog(window)));
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  g_assert_nonnull(node);
  g_autoptr(GdkTexture) texture = gsk_renderer_render_texture(
      gtk_native_get_renderer(GTK_NATIVE(window)), node, &GRAPHENE_RECT_INIT(0, 0, WIDTH, HEIGHT));
  return gdk_texture_save_to_png_bytes(texture);
}

static GBytes *look_until_still(GtkWidget *window) {
  enum { MOST_LOOKS = 100 };
  g_autoptr(GBytes) before = look_at(window);
  for (int looks = 0; looks < MOST_LOOKS; looks++) {
    g_autoptr(GBytes) now = look_at(window);
    if (g_bytes_equal(before, now))
      return g_steal_pointer(&now);
    g_bytes_unref(before);
    before = g_steal_pointer(&now);
  }
  g_error("The window never stands still");
}

void take_picture(gpointer window, const char *name) {
  GtkWindow *dialog = current_dialog(window);
  if (dialog) {
    remove_border(GTK_WIDGET(dialog));
    gtk_window_set_focus_visible(dialog, FALSE);
  }
  gtk_window_set_focus_visible(window, FALSE);
  point_at(window, WIDTH + 100, HEIGHT + 100);
  wait_until(!shows_something_passing(window) &&
             !(dialog && shows_something_passing(GTK_WIDGET(dialog))));
  g_assert_cmpint(gtk_widget_get_width(window), ==, WIDTH);
  g_assert_cmpint(gtk_widget_get_height(window), ==, HEIGHT);

  g_autoptr(GBytes) png = look_until_still(window);
  g_autofree char *path = g_strdup_printf("%s/%s.png", pictures, name);
  g_autoptr(GError) error = NULL;
  g_file_set_contents(path, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png), &error);
  g_assert_no_error(error);
}

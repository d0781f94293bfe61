/* The pictures of the Edit and Pack views. */
#include "camera.h"
#include "scenes.h"
#include "window/painting.h"

void open_starter_pack(Fixture *f, const char *id) {
  open_window(f, NULL);
  frame_window(f->window);
  click(f->window, "open_starter");
  MwDocument *document = mw_window_get_document(f->window);
  const MwPack *pack = mw_document_get_pack(document);
  for (guint i = 0; i < pack->entries->len; i++) {
    if (g_str_equal(mw_pack_entry(pack, i)->id, id)) {
      g_autoptr(MwSheet) sheet = g_list_model_get_item(G_LIST_MODEL(document), i);
      mw_workspace_select(mw_window_get_workspace(f->window), sheet);
      await_results(f);
      return;
    }
  }
  g_error("The starter pack has no level “%s”", id);
}

void scene_edit(Fixture *f, gconstpointer unused) {
  open_starter_pack(f, "supernova");
  take(f, "Obstacles", "Cake");
  take_picture(f->window, "edit");
}

void scene_analysis(Fixture *f, gconstpointer unused) {
  open_starter_pack(f, "icebreaker");
  click(await(f->window, "side_switcher"), "Analysis");
  await_results(f);
  drag_through(await(f->window, "canvas"), "5,3 5,5");
  await_results(f);
  await(f->window, "Harder, not noise");
  take_picture(f->window, "analysis");
}

void scene_problems(Fixture *f, gconstpointer unused) {
  open_window(f, "docs/examples/broken.mwpack");
  frame_window(f->window);
  click(await(f->window, "side_switcher"), "Analysis");
  await_results(f);
  take_picture(f->window, "problems");
}

void scene_pack(Fixture *f, gconstpointer unused) {
  open_starter_pack(f, "wedding-cake");
  press("ctrl+3");
  await(f->window, "MwCurveView");
  await_results(f);
  take_picture(f->window, "pack");
}

void scene_export(Fixture *f, gconstpointer unused) {
  open_starter_pack(f, "first-steps");
  click(f->window, "export");
  GtkWindow *dialog = await_dialog(f->window);
  choose_last(dialog, "format");
  await(dialog, "What Candy Match 3 Kit Cannot Hold");
  take_picture(f->window, "export");
  press("Escape");
  wait_until(!current_dialog(f->window));
}

/* Usage: take-screenshots FOLDER [-p /SCENE]. It needs a screen, and runs in the project's root. */
#include "camera.h"
#include "scenes.h"

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_assert_cmpint(argc, ==, 2);
  camera_set_folder(argv[1]);
  add_window_test("/first-level", scene_first_level);
  add_window_test("/edit", scene_edit);
  add_window_test("/analysis", scene_analysis);
  add_window_test("/problems", scene_problems);
  add_window_test("/pack", scene_pack);
  add_window_test("/export", scene_export);
  add_window_test("/play", scene_play);
  add_window_test("/map", scene_map);
  return g_test_run();
}

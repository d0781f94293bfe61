#include "export/reading.h"

#include "export/art.h"

const MwExportOptions with_everything = {&mw_format_portable_json, .vectors = TRUE, .art = TRUE};

JsonObject *read_object(GFile *file) {
  g_autofree char *text = read_text(file);
  g_autoptr(GError) error = NULL;
  JsonNode *root = json_from_string(text, &error);
  g_assert_no_error(error);
  g_test_queue_destroy((GDestroyNotify)json_node_unref, root);
  return json_node_get_object(root);
}

JsonObject *read_exported(const char *name, ...) {
  va_list arguments;
  va_start(arguments, name);
  g_autofree char *basename = g_strdup_vprintf(name, arguments);
  va_end(arguments);
  g_autoptr(GFile) file = g_file_get_child(scratch("out"), basename);
  return read_object(file);
}

GFile *project_file(const char *path) {
  GFile *file = g_file_new_build_filename(PROJECT_ROOT, path, NULL);
  g_test_queue_unref(file);
  return file;
}

MwPack *project_pack(const char *path) {
  g_autoptr(MwLoaded) loaded = load_file(project_file(path));
  return g_steal_pointer(&loaded->pack);
}

guint length_of(JsonObject *object, const char *list) {
  return json_array_get_length(list_of(object, list));
}

JsonObject *element_of(JsonObject *object, const char *list, guint index) {
  return json_array_get_object_element(list_of(object, list), index);
}

char *run_program(const char *const *argv) {
  g_autoptr(GError) error = NULL;
  char *output = NULL;
  int status = 0;
  g_spawn_sync(g_file_peek_path(scratch("")), (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
               &output, NULL, &status, &error);
  if (!error)
    g_spawn_check_wait_status(status, &error);
  g_assert_no_error(error);
  return output;
}

GFile *write_atlas(const MwPack *pack) {
  g_autoptr(GBytes) bytes = mw_art_print_index(pack, NULL, MW_ART_IMAGE_NAME);
  return write_bytes("atlas.json", g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

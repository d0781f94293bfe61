#include "pack/formats/jelly-garden/targets.h"

#include "pack/formats/jelly-garden/lines.h"

/* Past this it is no asset of the kit's. */
enum { MAX_ASSET_BYTES = 1 << 16 };

/* An asset tells ingredients apart by their pictures alone, so their kind is left out. */
static void add_goal(GPtrArray *goals, int mode, int color, int count) {
  if (mode == MW_GARDEN_MODE_COLORS && count > 0)
    g_ptr_array_add(goals, g_strdup_printf("%d of color %d", count, color));
  else if (count > 0)
    g_ptr_array_add(goals, g_strdup_printf("%d %s", count,
                                           mode == MW_GARDEN_MODE_SCORE   ? "points"
                                           : mode == MW_GARDEN_MODE_JELLY ? "jelly layers"
                                                                          : "of an ingredient"));
}

static int compare_goals(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *join_goals(GPtrArray *goals) {
  g_ptr_array_sort(goals, compare_goals);
  g_ptr_array_add(goals, NULL);
  return g_strjoinv(", ", (char **)goals->pdata);
}

static char *describe_file(const MwGardenFile *file) {
  g_autoptr(GPtrArray) goals = g_ptr_array_new_with_free_func(g_free);
  add_goal(goals, MW_GARDEN_MODE_SCORE, 0, file->stars[0]);
  for (int i = 0; i < file->n_orders; i++)
    add_goal(goals, file->mode, file->orders[i].item, file->orders[i].count);
  int n_layers = 0;
  for (int row = 0; row < file->rows; row++)
    for (int col = 0; col < file->cols; col++)
      n_layers += mw_garden_jelly_layers(file->squares[row][col]);
  if (file->mode == MW_GARDEN_MODE_JELLY)
    add_goal(goals, file->mode, 0, n_layers);
  return join_goals(goals);
}

/* Unity writes YAML with a key a line, and a goal's count after its type and its color. */
static char *describe_asset(const char *text) {
  g_autoptr(GPtrArray) goals = g_ptr_array_new_with_free_func(g_free);
  int mode = -1, color = 0;
  while (*text) {
    MwSpan line = mw_garden_take_line(&text);
    if (mw_garden_take_key(&line, "- TYPE:"))
      mode = mw_garden_number(line);
    else if (mw_garden_take_key(&line, "COLOR:"))
      color = MIN(mw_garden_number(line), MW_GARDEN_N_COLORS) + 1;
    else if (mw_garden_take_key(&line, "TARGETCOUNT:") || mw_garden_take_key(&line, "COUNT:"))
      add_goal(goals, mode, color, mw_garden_number(line));
  }
  return mode >= 0 ? join_goals(goals) : NULL;
}

static char *load_asset(GFile *level) {
  g_autofree char *stem = mw_file_stem(level);
  g_autofree char *path = g_strdup_printf("../../Targets/Level%s.asset", stem);
  g_autoptr(GFile) asset = g_file_resolve_relative_path(level, path);
  g_autoptr(GFileInfo) info =
      g_file_query_info(asset, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                        G_FILE_QUERY_INFO_NONE, NULL, NULL);
  char *text = NULL;
  if (info && g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR &&
      g_file_info_get_size(info) <= MAX_ASSET_BYTES)
    g_file_load_contents(asset, NULL, &text, NULL, NULL, NULL);
  return text;
}

char *mw_garden_find_other_goals(GFile *level, const MwGardenFile *file) {
  g_autofree char *asset = load_asset(level);
  g_autofree char *there = asset ? describe_asset(asset) : NULL;
  g_autofree char *here = there ? describe_file(file) : NULL;
  return g_strcmp0(there, here) != 0 ? g_steal_pointer(&there) : NULL;
}

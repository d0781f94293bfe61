/* An MwKitFile as JSON, with every key, in the order in which the kit's editor writes them. */

#include "pack/formats/candy-kit/file.h"
#include "pack/json/printer.h"

static void open_object(MwPrinter *printer, const MwKitClass *class, int type) {
  mw_print_object(printer, NULL, MW_ONE_LINE);
  if (class->type_key)
    mw_print_string(printer, class->type_key, class->types.list[type]);
}

static void close_object(MwPrinter *printer, const MwKitClass *class) {
  g_autofree char *name = g_strconcat(MW_KIT_NAMESPACE, class->name, NULL);
  mw_print_string(printer, "$type", name);
  mw_print_close(printer);
}

static void print_tile(MwPrinter *printer, MwKitTile tile) {
  if (tile.kind == MW_KIT_EMPTY && tile.element == MW_KIT_NO_ELEMENT) {
    mw_print_null(printer, NULL);
    return;
  }
  open_object(printer, &mw_kit_tile_classes[tile.kind], tile.type);
  mw_print_string(printer, "elementType", mw_kit_elements.list[tile.element]);
  close_object(printer, &mw_kit_tile_classes[tile.kind]);
}

static void print_goal(MwPrinter *printer, MwKitGoal goal) {
  const MwKitClass *class = &mw_kit_goal_classes[goal.kind];
  open_object(printer, class, goal.type);
  if (goal.kind == MW_KIT_GOAL_ALL_CHOCOLATE)
    mw_print_bool(printer, class->amount_key, goal.amount <= 0);
  else
    mw_print_int(printer, class->amount_key, goal.amount);
  close_object(printer, class);
}

GBytes *mw_kit_print(const MwKitFile *file) {
  MwPrinter printer = mw_printer_begin();
  mw_print_int(&printer, "id", file->id);
  mw_print_int(&printer, "width", file->width);
  mw_print_int(&printer, "height", file->height);
  mw_print_array(&printer, "tiles", MW_LINE_EACH);
  for (int i = 0; i < file->width * file->height; i++)
    print_tile(&printer, file->tiles[i]);
  mw_print_close(&printer);
  mw_print_string(&printer, "limitType", mw_kit_limits.list[file->limit_type]);
  mw_print_int(&printer, "limit", file->limit);
  mw_print_array(&printer, "goals", MW_LINE_EACH);
  for (int i = 0; i < file->n_goals; i++)
    print_goal(&printer, file->goals[i]);
  mw_print_close(&printer);
  mw_print_array(&printer, "availableColors", MW_ONE_LINE);
  for (int i = 0; i < file->n_colors; i++)
    mw_print_string(&printer, NULL, mw_kit_colors.list[file->colors[i]]);
  mw_print_close(&printer);
  mw_print_int(&printer, "score1", file->scores[0]);
  mw_print_int(&printer, "score2", file->scores[1]);
  mw_print_int(&printer, "score3", file->scores[2]);
  mw_print_bool(&printer, "awardSpecialCandies", file->awards);
  mw_print_string(&printer, "awardedSpecialCandyType", mw_kit_awards.list[file->award_type]);
  mw_print_int(&printer, "collectableChance", file->collectable_chance);
  mw_print_object(&printer, "availableBoosters", MW_ONE_LINE);
  for (int i = 0; i < MW_KIT_N_BOOSTERS; i++)
    mw_print_bool(&printer, mw_kit_boosters.list[i], file->boosters[i]);
  mw_print_close(&printer);
  return mw_printer_finish(&printer);
}

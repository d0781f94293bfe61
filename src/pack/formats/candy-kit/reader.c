/* JSON into an MwKitFile. As in the kit's loader, most keys that are left out are zero. */

#include "pack/formats/candy-kit/file.h"
#include "pack/level-keys.h"
#include "pack/unknown.h"

#include <glib/gi18n.h>

static int read_number(MwField field) {
  return field.node ? mw_field_int(field, G_MININT32, G_MAXINT32) : 0;
}

static gboolean read_switch(MwField field) {
  return field.node && mw_field_bool(field);
}

static int read_word(MwField field, MwKitWords words) {
  GType type = field.node ? json_node_get_value_type(field.node) : G_TYPE_INVALID;
  if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
    return mw_field_int(field, 0, words.count - 1);
  return mw_field_choice(field, words.list, words.count);
}

static int read_optional_word(MwField field, MwKitWords words) {
  return field.node ? read_word(field, words) : 0;
}

/* Games rename the namespace, or leave it out. */
static int read_class(MwField field, const MwKitClass *classes, int n_classes,
                      gboolean *has_other_namespace) {
  const char *names[MAX((int)MW_KIT_N_TILE_KINDS, (int)MW_KIT_N_GOAL_KINDS)];
  for (int i = 0; i < n_classes; i++)
    names[i] = classes[i].name;
  g_autofree char *text = g_strstrip(g_strdup(mw_field_text(field)));
  const char *dot = strrchr(text, '.');
  if (g_ascii_strncasecmp(text, MW_KIT_NAMESPACE, strlen(MW_KIT_NAMESPACE)) != 0)
    *has_other_namespace = TRUE;
  g_autoptr(JsonNode) name = json_node_init_string(json_node_alloc(), dot ? dot + 1 : text);
  field.node = name;
  return mw_field_choice(field, names, n_classes);
}

static int read_type(const MwField *object, const MwKitClass *class) {
  return class->type_key ? read_word(mw_field_member(object, class->type_key), class->types) : 0;
}

static MwKitTile read_tile(MwField field, MwKitFile *file) {
  MwKitTile tile = {MW_KIT_EMPTY};
  if (JSON_NODE_HOLDS_NULL(field.node))
    return tile;
  /* An object of the base class need not name it, but that has no "type". */
  MwField class = mw_field_member(&field, "$type");
  if (class.node || mw_field_member(&field, "type").node)
    tile.kind =
        read_class(class, mw_kit_tile_classes, MW_KIT_N_TILE_KINDS, &file->has_other_namespace);
  tile.type = read_type(&field, &mw_kit_tile_classes[tile.kind]);
  MwField element = mw_field_member(&field, "elementType");
  tile.element = read_optional_word(element, mw_kit_elements);
  if (tile.kind == MW_KIT_HOLE && tile.element != MW_KIT_NO_ELEMENT) {
    mw_field_warn(element, _("A hole can hold no element, so this one is dropped."));
    tile.element = MW_KIT_NO_ELEMENT;
  }
  mw_drop_unknown_keys(&field);
  return tile;
}

/* The kit's editor saves a new level with a size of 0 by 0. */
static int read_size(MwField field) {
  if (field.node && json_node_get_value_type(field.node) == G_TYPE_INT64 &&
      json_node_get_int(field.node) == 0)
    mw_field_fail(field, _("This is 0, so the level has no board."));
  return mw_field_int(field, 1, MW_MAX_SIZE);
}

static void read_board(const MwField *root, MwKitFile *file) {
  file->width = read_size(mw_field_member(root, "width"));
  file->height = read_size(mw_field_member(root, "height"));
  MwField tiles = mw_field_member(root, "tiles");
  guint count = mw_field_length(tiles);
  if (count != (guint)(file->width * file->height)) {
    mw_field_fail(tiles, _("The number of tiles is %u, but a board of %d by %d has %d."), count,
                  file->width, file->height, file->width * file->height);
    return;
  }
  for (guint i = 0; i < count; i++)
    file->tiles[i] = read_tile(mw_field_element(&tiles, i), file);
}

static MwKitGoal read_goal(MwField field, MwKitFile *file) {
  MwKitGoal goal = {read_class(mw_field_member(&field, "$type"), mw_kit_goal_classes,
                               MW_KIT_N_GOAL_KINDS, &file->has_other_namespace)};
  const MwKitClass *class = &mw_kit_goal_classes[goal.kind];
  goal.type = read_type(&field, class);
  MwField amount = mw_field_member(&field, class->amount_key);
  goal.amount = goal.kind == MW_KIT_GOAL_ALL_CHOCOLATE
                    ? !read_switch(amount)
                    : mw_field_int(amount, G_MININT32, G_MAXINT32);
  mw_drop_unknown_keys(&field);
  return goal;
}

static void read_goals(MwField goals, MwKitFile *file) {
  file->n_goals = mw_read_goal_count(goals);
  for (int i = 0; i < file->n_goals; i++)
    file->goals[i] = read_goal(mw_field_element(&goals, i), file);
}

static void read_colors(MwField colors, MwKitFile *file) {
  enum { MOST = MW_MAX_WEIGHT / MW_KIT_WEIGHT };
  int times[MW_KIT_N_COLORS] = {0};
  for (guint i = 0; i < mw_field_length(colors); i++) {
    MwField field = mw_field_element(&colors, i);
    int color = read_word(field, mw_kit_colors);
    if (++times[color] > MOST) {
      mw_field_fail(field, _("A color can be listed %d times at most."), MOST);
      return;
    }
    file->colors[file->n_colors++] = color;
  }
}

/* The kit cannot start a level that leaves one out, so such a booster is taken as available. */
static void read_boosters(MwField boosters, MwKitFile *file) {
  for (int i = 0; i < MW_KIT_N_BOOSTERS; i++) {
    MwField booster = mw_field_member(&boosters, mw_kit_boosters.list[i]);
    file->boosters[i] = !booster.node || mw_field_bool(booster);
  }
  mw_drop_unknown_keys(&boosters);
}

void mw_kit_read(const MwField *root, MwKitFile *file) {
  *file = (MwKitFile){.id = read_number(mw_field_member(root, "id"))};
  read_board(root, file);
  file->limit_type = read_optional_word(mw_field_member(root, "limitType"), mw_kit_limits);
  file->limit = mw_field_int(mw_field_member(root, "limit"), G_MININT32, G_MAXINT32);
  read_goals(mw_field_member(root, "goals"), file);
  read_colors(mw_field_member(root, "availableColors"), file);
  file->scores[0] = read_number(mw_field_member(root, "score1"));
  file->scores[1] = read_number(mw_field_member(root, "score2"));
  file->scores[2] = read_number(mw_field_member(root, "score3"));
  file->awards = read_switch(mw_field_member(root, "awardSpecialCandies"));
  file->award_type =
      read_optional_word(mw_field_member(root, "awardedSpecialCandyType"), mw_kit_awards);
  file->collectable_chance = read_number(mw_field_member(root, "collectableChance"));
  read_boosters(mw_field_member(root, "availableBoosters"), file);
  mw_drop_unknown_keys(root);
}

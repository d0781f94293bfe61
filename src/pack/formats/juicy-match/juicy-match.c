/* Juicy Match, an Android game: one XML file that holds <level1>, <level2> and so on. */

#include "pack/formats/format.h"
#include "pack/formats/juicy-match/differences.h"
#include "pack/formats/juicy-match/xml.h"
#include "pack/json/guard.h"
#include "pack/settings.h"

#include <glib/gi18n.h>

#define GAME_NAME N_("Juicy Match")
#define LEVEL_PREFIX "level"

enum { POINTS_A_FRUIT = 10, N_FRUITS = 5 };

static MwSettings game_settings(int n_fruits) {
  static const struct {
    MwColor color;
    int weight;
  } fruits[N_FRUITS] = {{MW_JUICY_CHERRY, 100},
                        {MW_JUICY_STRAWBERRY, 100},
                        {MW_JUICY_LEMON, 100},
                        {MW_JUICY_COCONUT, 100},
                        {MW_JUICY_BANANA, 30}};
  MwSettings settings = mw_default_settings();
  settings.rules.wrapped = MW_WRAPPED_ONCE;
  settings.rules.bonus = MW_BONUS_STRIPES;
  settings.rules.multiplier = FALSE;
  settings.scoring = (MwScoring){.base = 3 * POINTS_A_FRUIT,
                                 .extra = POINTS_A_FRUIT,
                                 .blast = POINTS_A_FRUIT,
                                 .bonus = POINTS_A_FRUIT};
  memset(settings.weights, 0, sizeof settings.weights);
  for (int i = 0; i < n_fruits; i++)
    settings.weights[fruits[i].color] = fruits[i].weight;
  return settings;
}

/* Each fruit fills a meter by a whole step, which is smaller the more moves a level has. Past 1,000
 * moves the step is 0, and the game gives no star. */
static void set_stars(MwLevel *level) {
  static const int marks[MW_N_STARS] = {2800, 7200, 10000};
  int step = 1000 / level->limit.amount;
  for (int star = 0; step > 0 && star < MW_N_STARS; star++)
    level->stars[star] = (marks[star] + step - 1) / step * POINTS_A_FRUIT;
}

static MwGoal read_goal(MwField type, int amount, MwLayout *layout) {
  static const struct {
    const char *name;
    MwThing family; /* MW_NOTHING for the candy, which is no built-in */
    MwColor color;
  } targets[] = {
      {"cherry", MW_PIECE, MW_JUICY_CHERRY},
      {"strawberry", MW_PIECE, MW_JUICY_STRAWBERRY},
      {"lemon", MW_PIECE, MW_JUICY_LEMON},
      {"cookie", MW_CRATE},
      {"candy", MW_NOTHING},
      {"cake", MW_FROSTING},
      {"pie", MW_CAKE},
      {"ice", MW_JELLY},
      {"honey", MW_JAM},
      {"lock", MW_LOCK},
      {"starfish", MW_INGREDIENT},
      {"shell", MW_TREASURE},
  };
  const char *names[G_N_ELEMENTS(targets)];
  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++)
    names[i] = targets[i].name;
  int target = mw_field_choice(type, names, G_N_ELEMENTS(names));
  MwThing family = targets[target].family;
  if (family == MW_PIECE)
    return mw_color_goal(targets[target].color, amount);
  if (family == MW_JELLY)
    return mw_jelly_goal(amount);
  return mw_thing_goal(family == MW_NOTHING ? mw_juicy_candy(layout) : family, amount);
}

static gboolean has_goal_like(const MwLevel *level, MwGoal goal) {
  for (int i = 0; i < level->n_goals; i++)
    if (level->goals[i].family == goal.family && level->goals[i].color == goal.color)
      return TRUE;
  return FALSE;
}

/* No target may come twice, and there are fewer kinds of them than a level can have goals. */
static void read_goals(const MwField *field, MwLevel *level) {
  MwField types = mw_field_member(field, MW_JUICY_TARGETS);
  MwField counts = mw_field_member(field, MW_JUICY_COUNTS);
  guint n_types = mw_field_length(types), n_counts = mw_field_length(counts);
  for (guint i = 0; i < MIN(n_types, n_counts); i++) {
    MwField type = mw_field_element(&types, i);
    int amount = mw_field_int(mw_field_element(&counts, i), 1, G_MAXINT32);
    MwGoal goal = read_goal(type, amount, &level->layout);
    if (has_goal_like(level, goal))
      mw_field_fail(type, _("The target “%s” is given twice."), mw_field_text(type));
    else
      level->goals[level->n_goals++] = goal;
  }
  if (n_types != n_counts)
    mw_field_fail(counts, _("The number of counts is %u, but the number of targets is %u."),
                  n_counts, n_types);
}

static void keep_tutorial(const MwField *field, MwMask lit, MwEntry *entry) {
  g_autofree char *type =
      g_ascii_strdown(mw_field_optional_text(mw_field_member(field, "tutorial_type")), -1);
  if (*type)
    mw_entry_set_property(entry, MW_JUICY_TUTORIAL, type);
  g_autoptr(GString) cells = g_string_new(NULL);
  MW_FOR_EACH_IN_LAYOUT(cell, &entry->level.layout)
    if (mw_mask_has(&lit, cell))
      g_string_append_printf(cells, "%s%d,%d", cells->len > 0 ? " " : "", mw_row(cell),
                             mw_col(cell));
  if (cells->len > 0)
    mw_entry_set_property(entry, MW_JUICY_TUTORIAL_CELLS, cells->str);
}

typedef struct {
  int number;
  const char *name;
} Element;

static void read_level(const MwField *root, Element element, MwLoaded *loaded) {
  g_autofree char *title = g_strdup_printf(_("level “%s”"), element.name);
  JsonNode *node = json_object_get_member(mw_field_object(*root), element.name);
  MwField field = {root->reader, node, .title = title};
  MwLevel level;
  mw_level_init(&level, 1, 1);
  level.layout.things = loaded->pack->things;
  MwJuicyExtras extras = mw_juicy_read_board(&field, &level.layout);
  level.settings = game_settings(mw_field_int(mw_field_member(&field, "fruit_count"), 1, N_FRUITS));
  level.limit.amount = mw_field_int(mw_field_member(&field, "move"), 1, MW_MAX_LIMIT);
  set_stars(&level);
  read_goals(&field, &level);

  g_autofree char *name = g_strdup_printf("Level %d", element.number);
  MwEntry *entry = mw_loaded_add_foreign(loaded, &level, name, root->reader->source->name);
  keep_tutorial(&field, extras.tutorial_cells, entry);
  mw_juicy_report_differences(loaded, &extras);
  mw_drop_unknown_keys(&field);
}

/* -1 if the name is not that of a level. */
static int number_in(const char *name) {
  guint64 number = 0;
  gboolean is_level =
      g_ascii_strncasecmp(name, LEVEL_PREFIX, strlen(LEVEL_PREFIX)) == 0 &&
      g_ascii_string_to_unsigned(name + strlen(LEVEL_PREFIX), 10, 0, G_MAXINT, &number, NULL);
  return is_level ? (int)number : -1;
}

static int compare_elements(gconstpointer a, gconstpointer b) {
  return ((const Element *)a)->number - ((const Element *)b)->number;
}

/* The game goes by the levels' numbers, whatever their order in the file. */
static GArray *list_levels(const MwField *root) {
  GArray *levels = g_array_new(FALSE, FALSE, sizeof(Element));
  g_autoptr(GList) names = json_object_get_members(mw_field_object(*root));
  for (const GList *name = names; name; name = name->next) {
    Element element = {number_in(name->data), name->data};
    if (element.number >= 0)
      g_array_append_val(levels, element);
    else
      mw_field_warn((MwField){root->reader, .parent = root, .key = element.name},
                    _("This is no level, and is not imported."));
  }
  g_array_sort(levels, compare_elements);
  return levels;
}

static void read_file(MwReader *reader, MwLoaded *loaded) {
  g_autoptr(JsonNode) tree = mw_juicy_parse_xml(reader);
  if (!tree)
    return;
  MwPack *pack = loaded->pack;
  MwSettings settings = game_settings(N_FRUITS);
  pack->stated = mw_settings_overrides(&settings, &pack->defaults);
  pack->defaults = settings;
  mw_set_text(&pack->name, GAME_NAME);

  MwField root = {reader, tree};
  g_autoptr(GArray) levels = list_levels(&root);
  if (levels->len == 0)
    mw_reader_fail_at(reader, reader->source->text,
                      _("The outermost element holds no level, such as “level1”."));
  for (guint i = 0; i < levels->len && !reader->error; i++) {
    const Element *level = &g_array_index(levels, Element, i);
    if (i > 0 && level[-1].number == level->number)
      mw_field_fail((MwField){reader, .parent = &root, .key = level->name},
                    _("The level “%s” has this number too."), level[-1].name);
    read_level(&root, *level, loaded);
  }
}

static gboolean recognizes(const MwSource *source) {
  const char *text = source->text;
  return text && text[strspn(text, MW_JSON_SPACES)] == '<' &&
         g_regex_match_simple("<" LEVEL_PREFIX "\\d*[\\s/>]", text, G_REGEX_CASELESS | G_REGEX_RAW,
                              0);
}

const MwFormat mw_format_juicy_match = {
    .name = "juicy-match",
    .label = GAME_NAME,
    .extension = ".xml",
    .recognizes = recognizes,
    .read = read_file,
};

#include "pack/formats/candy-kit/kept.h"

#include "pack/causes.h"
#include "pack/formats/candy-kit/meaning.h"
#include "pack/formats/candy-kit/nearest.h"

#include <glib/gi18n.h>

/* The words of a property that are still to be read. */
typedef struct {
  char **next;
  gboolean is_bad;
} Words;

static int find_word(const char *word, MwKitWords words) {
  for (int i = 0; word && i < words.count; i++)
    if (g_ascii_strcasecmp(word, words.list[i]) == 0)
      return i;
  return -1;
}

static const char *take(Words *words) {
  return *words->next ? *words->next++ : NULL;
}

static int take_word(Words *words, MwKitWords choices) {
  int choice = find_word(take(words), choices);
  words->is_bad |= choice < 0;
  return MAX(choice, 0);
}

static int take_number(Words *words) {
  const char *word = take(words);
  gint64 number = 0;
  words->is_bad |=
      !word || !g_ascii_string_to_signed(word, 10, G_MININT32, G_MAXINT32, &number, NULL);
  return (int)number;
}

static void print_boosters(const MwKitFile *file, GString *text) {
  for (int i = 0; i < MW_KIT_N_BOOSTERS; i++)
    if (file->boosters[i])
      g_string_append_printf(text, " %s", mw_kit_boosters.list[i]);
}

static void read_boosters(Words *words, MwKitFile *file) {
  memset(file->boosters, 0, sizeof file->boosters);
  while (*words->next)
    file->boosters[take_word(words, mw_kit_boosters)] = TRUE;
}

static void print_award(const MwKitFile *file, GString *text) {
  g_string_append(text, mw_kit_awards.list[file->award_type]);
}

static void read_award(Words *words, MwKitFile *file) {
  file->award_type = take_word(words, mw_kit_awards);
}

static void print_colors(const MwKitFile *file, GString *text) {
  for (int i = 0; i < file->n_colors; i++)
    g_string_append_printf(text, " %s", mw_kit_colors.list[file->colors[i]]);
}

static void read_colors(Words *words, MwKitFile *file) {
  for (file->n_colors = 0; *words->next && file->n_colors < MW_KIT_MAX_LISTED;)
    file->colors[file->n_colors++] = take_word(words, mw_kit_colors);
}

/* A goal is known by its type, which no two classes share, or else by its class. */
static const char *goal_word(MwKitGoalKind kind, int type) {
  const MwKitClass *class = &mw_kit_goal_classes[kind];
  return class->type_key ? class->types.list[type] : class->name;
}

static void print_goals(const MwKitFile *file, GString *text) {
  for (const MwKitGoal *goal = file->goals; goal < file->goals + file->n_goals; goal++)
    g_string_append_printf(text, " %s %d", goal_word(goal->kind, goal->type), goal->amount);
}

static MwKitGoal take_goal(Words *words) {
  const char *word = take(words);
  for (MwKitGoalKind kind = 0; kind < MW_KIT_N_GOAL_KINDS; kind++)
    for (int type = 0; type < MAX(mw_kit_goal_classes[kind].types.count, 1); type++)
      if (g_ascii_strcasecmp(word, goal_word(kind, type)) == 0)
        return (MwKitGoal){kind, type, take_number(words)};
  words->is_bad = TRUE;
  return (MwKitGoal){0};
}

static void read_goals(Words *words, MwKitFile *file) {
  for (file->n_goals = 0; *words->next && file->n_goals < MW_MAX_GOALS;)
    file->goals[file->n_goals++] = take_goal(words);
}

static gboolean same_weights(const MwLevel *a, const MwLevel *b) {
  return memcmp(a->settings.weights, b->settings.weights, sizeof a->settings.weights) == 0;
}

static gboolean same_stars(const MwLevel *a, const MwLevel *b) {
  return memcmp(a->stars, b->stars, sizeof a->stars) == 0;
}

static gboolean same_limit(const MwLevel *a, const MwLevel *b) {
  return a->limit.amount == b->limit.amount;
}

static gboolean same_chance(const MwLevel *a, const MwLevel *b) {
  const MwSpawner *one = mw_kit_find_dropper(&a->layout), *other = mw_kit_find_dropper(&b->layout);
  return !one || (other && one->chance == other->chance);
}

/* A part is either `n_numbers` ints of the file, or what its two functions print and read. */
typedef struct {
  const char *property;
  /* Whether a level and a file's meaning agree in this part; NULL if it has no meaning here. */
  gboolean (*agree)(const MwLevel *level, const MwLevel *meaning);
  void (*print)(const MwKitFile *file, GString *text);
  void (*read)(Words *words, MwKitFile *file);
  gsize offset;
  int n_numbers;
} Part;

#define NUMBERS(member, count) .offset = offsetof(MwKitFile, member), .n_numbers = (count)

/* The goals come before the chance, since they decide whether anything is dropped in. */
static const Part parts[] = {
    {"candyKitBoosters", NULL, print_boosters, read_boosters},
    {"candyKitAward", NULL, print_award, read_award},
    {"candyKitColors", same_weights, print_colors, read_colors},
    {"candyKitGoals", mw_kit_goals_are_same, print_goals, read_goals},
    {"candyKitCollectableChance", same_chance, NUMBERS(collectable_chance, 1)},
    {"candyKitScores", same_stars, NUMBERS(scores, MW_N_STARS)},
    {"candyKitLimit", same_limit, NUMBERS(limit, 1)},
};

static char *part_text(const Part *part, const MwKitFile *file) {
  GString *text = g_string_new(NULL);
  if (part->print)
    part->print(file, text);
  for (int i = 0; i < part->n_numbers; i++)
    g_string_append_printf(text, " %d", G_STRUCT_MEMBER(int, file, part->offset + i * sizeof(int)));
  return g_strchug(g_string_free(text, FALSE));
}

static gboolean read_part(const Part *part, const char *text, MwKitFile *file) {
  g_auto(GStrv) list = g_strsplit_set(text, " ,\t\n", -1);
  g_autoptr(GPtrArray) filled = g_ptr_array_new();
  for (char **word = list; *word; word++)
    if (**word)
      g_ptr_array_add(filled, *word);
  g_ptr_array_add(filled, NULL);
  Words words = {(char **)filled->pdata};
  if (part->read)
    part->read(&words, file);
  for (int i = 0; i < part->n_numbers; i++)
    G_STRUCT_MEMBER(int, file, part->offset + i * sizeof(int)) = take_number(&words);
  return !words.is_bad && !*words.next;
}

void mw_kit_keep(MwEntry *entry, const MwKitFile *file, const MwKitFile *nearest) {
  for (const Part *part = parts; part < parts + G_N_ELEMENTS(parts); part++) {
    g_autofree char *text = part_text(part, file);
    g_autofree char *without = part_text(part, nearest);
    if (!g_str_equal(text, without))
      mw_entry_set_property(entry, part->property, text);
  }
}

static void restore_part(const Part *part, const MwEntry *entry, MwKitFile *file,
                         GPtrArray *losses) {
  MwKitFile restored = *file;
  if (!read_part(part, mw_entry_property(entry, part->property), &restored)) {
    g_autofree char *message =
        g_strdup_printf(_("The property “%s” cannot be read, and is left out."), part->property);
    mw_note(losses, message);
    return;
  }
  MwLevel meaning = mw_kit_meaning(&restored);
  if (!part->agree || part->agree(&entry->level, &meaning))
    *file = restored;
}

void mw_kit_restore(const MwEntry *entry, MwKitFile *file, GPtrArray *losses) {
  for (const Part *part = parts; part < parts + G_N_ELEMENTS(parts); part++)
    if (mw_entry_property(entry, part->property))
      restore_part(part, entry, file, losses);
}

gboolean mw_kit_is_kept(const char *property) {
  for (const Part *part = parts; part < parts + G_N_ELEMENTS(parts); part++)
    if (g_str_equal(property, part->property))
      return TRUE;
  return FALSE;
}

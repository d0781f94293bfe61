/* The lines of a key and its numbers, such as "LIMIT 0/25". */

#include "pack/formats/jelly-garden/parser.h"

#include <glib/gi18n.h>

typedef enum { MODE, SIZE, LIMIT, COLOR_LIMIT, STARS, COUNTS, ITEMS, N_KEYS } Key;

enum {
  MAX_NUMBERS = 3,
  FIRST_OPTIONAL = COUNTS,
  MAX_STAR = G_MAXINT32 - MW_N_STARS, /* leaves room to make equal stars rise */
};

typedef struct {
  int min, max;
} Range;

static const struct {
  const char *name;
  int n_numbers;
  Range ranges[MAX_NUMBERS];
} keys[N_KEYS] = {
    [MODE] = {"MODE", 1, {{0, MW_GARDEN_MODE_JELLY}}},
    [SIZE] = {"SIZE", 2, {{1, MW_MAX_SIZE}, {1, MW_MAX_SIZE}}},
    [LIMIT] = {"LIMIT", 2, {{0, 1}, {1, MW_MAX_LIMIT}}},
    [COLOR_LIMIT] = {"COLOR LIMIT", 1, {{1, MW_GARDEN_N_COLORS}}},
    [STARS] = {"STARS", 3, {{0, MAX_STAR}, {0, MAX_STAR}, {0, MAX_STAR}}},
    [COUNTS] = {"COLLECT COUNT", 2, {{0, G_MAXINT32}, {0, G_MAXINT32}}},
    [ITEMS] = {"COLLECT ITEMS", 2, {{0, MW_GARDEN_N_COLORS}, {0, MW_GARDEN_N_COLORS}}},
};

typedef struct {
  const char *place; /* in the source; NULL if the file has no such line */
  int numbers[MAX_NUMBERS];
} Line;

/* N_KEYS if it begins with none. */
static Key take_key(MwSpan *line) {
  Key key = 0;
  while (key < N_KEYS && !mw_garden_take_key(line, keys[key].name))
    key++;
  return key;
}

gboolean mw_garden_is_header(MwSpan line) {
  return take_key(&line) < N_KEYS && !mw_span_is_empty(line) &&
         line.start + strspn(line.start, G_CSET_DIGITS "./ \t") >= line.end;
}

static void read_numbers(const MwGardenParser *parser, Key key, MwSpan text, int *numbers) {
  int count = 0;
  for (; count < keys[key].n_numbers && !mw_span_is_empty(text); count++) {
    MwSpan word = mw_garden_take_word(&text, "/");
    Range range = keys[key].ranges[count];
    numbers[count] = mw_garden_number(word);
    if (numbers[count] < range.min || numbers[count] > range.max)
      mw_reader_fail_at(parser->reader, mw_garden_place(parser, word.start),
                        _("This number of “%s” must be a whole one from %d to %d."), keys[key].name,
                        range.min, range.max);
  }
  if (count < keys[key].n_numbers || !mw_span_is_empty(text))
    mw_reader_fail_at(parser->reader, mw_garden_place(parser, text.start),
                      ngettext("“%s” takes %d number.", "“%s” takes %d numbers, with “/” between.",
                               keys[key].n_numbers),
                      keys[key].name, keys[key].n_numbers);
}

static void read_line(const MwGardenParser *parser, MwSpan text, Line *lines) {
  const char *place = mw_garden_place(parser, text.start);
  Key key = take_key(&text);
  if (key == N_KEYS) {
    mw_reader_warn_at(parser->reader, place, _("This line is unknown, and is not imported."));
    return;
  }
  if (lines[key].place)
    mw_reader_fail_at(parser->reader, place, _("The key “%s” is given twice."), keys[key].name);
  lines[key].place = place;
  read_numbers(parser, key, text, lines[key].numbers);
}

static gboolean collects(MwGardenMode mode) {
  return mode == MW_GARDEN_MODE_COLORS || mode == MW_GARDEN_MODE_INGREDIENTS;
}

/* One piece counts for both orders of its item, so the larger decides. */
static void add_order(MwGardenFile *file, MwGardenOrder order) {
  if (file->n_orders > 0 && file->orders[0].item == order.item)
    file->orders[0].count = MAX(file->orders[0].count, order.count);
  else
    file->orders[file->n_orders++] = order;
}

static void read_orders(const MwGardenParser *parser, const Line *counts, const Line *items) {
  MwGardenFile *file = parser->file;
  for (int i = 0; i < MW_GARDEN_N_ORDERS; i++) {
    MwGardenOrder order = {items->numbers[i], counts->numbers[i]};
    if (order.count == 0)
      continue;
    if (!collects(file->mode))
      mw_reader_warn_at(parser->reader, counts->place,
                        _("This mode collects nothing, so a count is not imported."));
    else if (order.item == 0)
      mw_reader_warn_at(parser->reader, counts->place,
                        _("A count has no item in “COLLECT ITEMS”, and is not imported."));
    else if (file->mode == MW_GARDEN_MODE_INGREDIENTS && order.item > MW_GARDEN_N_INGREDIENTS)
      mw_reader_fail_at(parser->reader, items->place, _("An ingredient must be 1 or 2."));
    else
      add_order(file, order);
  }
}

static void require_lines(const MwGardenParser *parser, const Line *lines) {
  const char *end = mw_garden_place(parser, strchr(parser->text, '\0'));
  Key n_required = collects(lines[MODE].numbers[0]) ? N_KEYS : (Key)FIRST_OPTIONAL;
  for (Key key = 0; key < n_required; key++)
    if (!lines[key].place)
      mw_reader_fail_at(parser->reader, end, _("The file ends without a line “%s”."),
                        keys[key].name);
}

void mw_garden_read_header(const MwGardenParser *parser) {
  Line lines[N_KEYS] = {0};
  const char *rest = parser->text;
  while (*rest && !parser->reader->error) {
    MwSpan line = mw_garden_take_line(&rest);
    if (!mw_span_is_empty(line) && !mw_garden_is_row(line))
      read_line(parser, line, lines);
  }
  require_lines(parser, lines);
  if (parser->reader->error)
    return;
  *parser->file = (MwGardenFile){
      .mode = lines[MODE].numbers[0],
      .cols = lines[SIZE].numbers[0],
      .rows = lines[SIZE].numbers[1],
      .limit = {lines[LIMIT].numbers[0] ? MW_LIMIT_SECONDS : MW_LIMIT_MOVES,
                lines[LIMIT].numbers[1]},
      .n_colors = lines[COLOR_LIMIT].numbers[0],
  };
  memcpy(parser->file->stars, lines[STARS].numbers, sizeof parser->file->stars);
  read_orders(parser, &lines[COUNTS], &lines[ITEMS]);
}

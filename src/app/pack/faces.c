#include "app/pack/faces.h"

#include "app/analysis/wording.h"
#include "app/levels/standing.h"
#include "app/widgets/appearance.h"
#include "app/widgets/describe.h"
#include "phrases.h"

#include <glib/gi18n.h>
#include <math.h>

enum { GAP = 4, SPRITE_GAP = 2, FRAMED_WIDTH = MW_SPRITE_SIZE + 6, CARD_PADDING = 8 };

static void draw_number(MwPen *pen, const MwFacts *facts) {
  g_autofree char *number = g_strdup_printf("%u", facts->position + 1);
  mw_pen_write(pen, number, MW_INK_DIM, NULL);
}

static void draw_name(MwPen *pen, const MwFacts *facts) {
  mw_pen_write(pen, mw_entry_title(facts->entry), MW_INK_PLAIN, NULL);
}

static void draw_standing_icon(MwPen *pen, MwResult result) {
  const MwStandingLook *look = mw_standing_look(mw_standing_of(result));
  mw_pen_draw_icon(pen, look->icon, look->color);
  mw_pen_skip(pen, GAP);
}

static void write_standing(MwPen *pen, MwResult result, MwInkStyle style) {
  g_autofree char *standing = mw_describe_standing(result);
  mw_pen_write(pen, standing, style | (result.is_known ? 0 : MW_INK_DIM), NULL);
}

/* In a narrow column the icon stands for the word, whose room would be better spent elsewhere. */
static void draw_verdict(MwPen *pen, const MwFacts *facts) {
  MwResult result = facts->result;
  g_autofree char *standing = mw_describe_standing(result);
  gboolean warns = result.errors == 0 && result.warnings > 0;
  int width = mw_pen_measure(pen, standing, MW_INK_PLAIN) + (warns ? GAP + MW_ICON_SIZE : 0);
  draw_standing_icon(pen, result);
  if (width <= pen->room.width)
    write_standing(pen, result, MW_INK_PLAIN);
  else
    mw_pen_explain(pen, g_steal_pointer(&standing));
  if (!warns || pen->room.width < GAP + MW_ICON_SIZE)
    return;
  mw_pen_skip(pen, GAP);
  mw_pen_draw_icon(pen, "mw-warning-symbolic", "warning_color");
  mw_pen_explain(pen, g_strdup_printf(ngettext("%u warning", "%u warnings", result.warnings),
                                      result.warnings));
}

/* An outlier has an arrow to the side of the curve that it is on. */
static void write_win_rate(MwPen *pen, const MwFacts *facts, MwInkStyle style) {
  g_autofree char *rate = mw_describe_win_rate(facts);
  if (!rate)
    return;
  const char *arrow = mw_result_win_rate(facts->result).rate > facts->target ? "↑" : "↓";
  g_autofree char *text = g_strconcat(facts->is_off ? arrow : "", rate, NULL);
  mw_pen_write(pen, text, style, facts->is_off ? "warning_color" : NULL);
  g_autofree char *aim = facts->has_target ? mw_explain_win_rate(facts) : NULL;
  g_autofree char *sample = mw_explain_sample(facts->result);
  mw_pen_explain(pen, aim ? g_strjoin("\n", aim, sample, NULL) : g_steal_pointer(&sample));
}

static void draw_win_rate(MwPen *pen, const MwFacts *facts) {
  write_win_rate(pen, facts, MW_INK_PLAIN);
}

static void draw_target(MwPen *pen, const MwFacts *facts) {
  g_autofree char *target = facts->has_target ? mw_describe_share(facts->target) : NULL;
  mw_pen_write(pen, target, MW_INK_DIM, NULL);
}

static void draw_limit(MwPen *pen, const MwFacts *facts) {
  g_autofree char *limit = mw_describe_limit(facts->entry->level.limit);
  mw_pen_write(pen, limit, MW_INK_PLAIN, NULL);
}

/* Takes what they are called. */
static void draw_left_out(MwPen *pen, int count, GString *names) {
  g_autofree char *more = count > 0 ? g_strdup_printf("+%d", count) : NULL;
  pen->room.width += MW_COLUMN_PADDING;
  mw_pen_write(pen, more, MW_INK_SMALL | MW_INK_DIM, NULL);
  mw_pen_explain(pen, g_string_free(names, count == 0));
}

static void add_name(GString *names, const char *name) {
  g_string_append_printf(names, "%s%s", names->len ? "\n" : "", name);
}

/* Whether there is room for one so wide, and then for a count of any that follow. */
static gboolean fits(const MwPen *pen, int width, gboolean is_last) {
  int count = mw_pen_measure(pen, "+99", MW_INK_SMALL) - MW_COLUMN_PADDING;
  return pen->room.width >= width + (is_last ? 0 : count);
}

static void draw_goals(MwPen *pen, const MwFacts *facts) {
  const MwLevel *level = &facts->entry->level;
  GString *left_out = g_string_new(NULL);
  int n_left_out = 0;
  for (int goal = 0; goal < level->n_goals; goal++) {
    g_autofree char *amount = mw_describe_number(mw_level_goal_target(level, goal));
    g_autofree char *words = mw_describe_goal(level, goal);
    int width = MW_SPRITE_SIZE + SPRITE_GAP + mw_pen_measure(pen, amount, MW_INK_SMALL);
    if (n_left_out > 0 || !fits(pen, width, goal == level->n_goals - 1)) {
      add_name(left_out, words);
      n_left_out++;
      continue;
    }
    mw_pen_draw_sprite(
        pen, mw_goal_sprite(level->layout.things, &level->goals[goal], mw_pen_sprite_style(pen)),
        FALSE);
    mw_pen_explain(pen, g_steal_pointer(&words));
    mw_pen_skip(pen, SPRITE_GAP);
    mw_pen_write(pen, amount, MW_INK_SMALL, NULL);
    mw_pen_skip(pen, GAP);
  }
  draw_left_out(pen, n_left_out, left_out);
}

static void draw_size(MwPen *pen, const MwFacts *facts) {
  const MwLayout *layout = &facts->entry->level.layout;
  g_autofree char *size = g_strdup_printf("%d×%d", layout->cols, layout->rows);
  mw_pen_write(pen, size, MW_INK_PLAIN, NULL);
}

static char *name_mechanic(const MwFacts *facts, MwMechanic mechanic) {
  const char *label = mw_mechanic_label(facts->entry->level.layout.things, mechanic);
  if (mw_mechanics_have(facts->introduced, mechanic))
    return g_strdup_printf(_("%s (first appears here)"), label);
  return g_strdup(label);
}

/* Those that are framed, which are some of `all`, come first. */
static void draw_sprites(MwPen *pen, const MwFacts *facts, MwMechanicSet all,
                         MwMechanicSet framed) {
  const MwThings *things = facts->entry->level.layout.things;
  GString *left_out = g_string_new(NULL);
  int n_left_out = 0;
  for (int left = mw_mechanics_count(all); left > 0; left--) {
    gboolean is_framed = mw_mechanics_count(framed) > 0;
    MwMechanic mechanic = mw_mechanic_after(is_framed ? framed : all, MW_NO_MECHANIC);
    g_autofree char *name = name_mechanic(facts, mechanic);
    mw_mechanics_remove(&all, mechanic);
    mw_mechanics_remove(&framed, mechanic);
    if (n_left_out > 0 || !fits(pen, is_framed ? FRAMED_WIDTH : MW_SPRITE_SIZE, left == 1)) {
      add_name(left_out, name);
      n_left_out++;
      continue;
    }
    mw_pen_draw_sprite(pen, mw_mechanic_sprite(things, mechanic, mw_pen_sprite_style(pen)),
                       is_framed);
    mw_pen_explain(pen, g_steal_pointer(&name));
    mw_pen_skip(pen, SPRITE_GAP);
  }
  draw_left_out(pen, n_left_out, left_out);
}

static void draw_mechanics(MwPen *pen, const MwFacts *facts) {
  draw_sprites(pen, facts, facts->mechanics, (MwMechanicSet){0});
}

static void draw_introduced(MwPen *pen, const MwFacts *facts) {
  draw_sprites(pen, facts, facts->introduced, (MwMechanicSet){0});
}

static void write_status(MwPen *pen, MwWorkStatus status, MwInkStyle style) {
  if (status != MW_NO_STATUS)
    mw_pen_write(pen, mw_work_status_label(status), style, NULL);
}

static void draw_status(MwPen *pen, const MwFacts *facts) {
  write_status(pen, facts->entry->status, MW_INK_SMALL);
}

static void draw_tags(MwPen *pen, const MwFacts *facts) {
  g_autofree char *tags = g_strjoinv(mw_list_separator(), facts->entry->tags);
  mw_pen_write(pen, tags, MW_INK_SMALL, NULL);
}

static void (*const fields[MW_N_COLUMNS])(MwPen *, const MwFacts *) = {
    draw_number, draw_name, draw_verdict,   draw_win_rate,   draw_target, draw_limit,
    draw_goals,  draw_size, draw_mechanics, draw_introduced, draw_status, draw_tags};

void mw_draw_row(MwPen *pen, const MwFacts *facts, const MwEdges *edges) {
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++) {
    GdkRectangle line = {edges->at[column] + MW_COLUMN_PADDING, 0,
                         mw_edges_width(edges, column) - 2 * MW_COLUMN_PADDING,
                         gtk_widget_get_height(pen->widget)};
    mw_pen_start(pen, line, mw_column_is_numeric(column));
    if (line.width > 0)
      fields[column](pen, facts);
  }
}

/* It is drawn and thrown away, so that the measure cannot differ from the drawing. */
int mw_measure_field(GtkWidget *widget, const MwFacts *facts, MwColumn column) {
  enum { WIDEST = 2000 };
  g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
  g_autoptr(GArray) tips = mw_tips_new();
  MwPen pen = {widget, snapshot, tips, .room = {.width = WIDEST}};
  fields[column](&pen, facts);
  return pen.last.x + pen.last.width;
}

/* The card */

static int line_height(double em) {
  return (int)ceil(1.3 * em);
}

int mw_caption_height(double em) {
  return 2 * line_height(em) + MAX(line_height(em), FRAMED_WIDTH) + GAP;
}

static void draw_play_line(MwPen *pen, const MwFacts *facts) {
  g_autofree char *limit = mw_describe_limit(facts->entry->level.limit);
  g_autofree char *standing = mw_describe_standing(facts->result);
  draw_standing_icon(pen, facts->result);
  pen->is_from_end = TRUE;
  mw_pen_write(pen, limit, MW_INK_SMALL | MW_INK_DIM, NULL);
  mw_pen_skip(pen, GAP);
  pen->is_from_end = FALSE;
  gboolean icon_will_do = mw_standing_of(facts->result) == MW_STANDING_WINNABLE ||
                          mw_pen_measure(pen, standing, MW_INK_SMALL) > pen->room.width;
  if (icon_will_do && facts->result.games > 0)
    write_win_rate(pen, facts, MW_INK_SMALL);
  else
    write_standing(pen, facts->result, MW_INK_SMALL);
}

void mw_draw_caption(MwPen *pen, const MwFacts *facts) {
  double em = mw_widget_get_em(pen->widget);
  GdkRectangle line = {CARD_PADDING, gtk_widget_get_height(pen->widget) - mw_caption_height(em),
                       gtk_widget_get_width(pen->widget) - 2 * CARD_PADDING, line_height(em)};
  mw_pen_start(pen, line, FALSE);
  draw_number(pen, facts);
  mw_pen_skip(pen, GAP + 1);
  draw_name(pen, facts);

  line.y += line.height;
  mw_pen_start(pen, line, FALSE);
  draw_play_line(pen, facts);

  line.y += line.height;
  line.height = MAX(line.height, FRAMED_WIDTH);
  mw_pen_start(pen, line, TRUE);
  write_status(pen, facts->entry->status, MW_INK_SMALL | MW_INK_DIM);
  mw_pen_skip(pen, MW_COLUMN_PADDING + SPRITE_GAP);
  pen->is_from_end = FALSE;
  draw_sprites(pen, facts, facts->mechanics, facts->introduced);
}

#include "app/templates/templates.h"

#include <glib/gi18n.h>

enum { MOVES = 20, USUAL_TEMPLATE = 2 };

typedef struct {
  const char *label;
  int rows, cols;
  int score;         /* the goal, which the skilled bot nearly always reaches */
  const char *holes; /* a character a place, in reading order; NULL for none */
} Template;

/* clang-format off */
static const Template templates[] = {
    {N_("7×7"), 7, 7, 10000},
    {N_("8×8"), 8, 8, 14000},
    {N_("9×9"), 9, 9, 20000},
    {N_("12×12"), 12, 12, 50000},
    {N_("Diamond"), 9, 9, 9000,
     "###...###"
     "##.....##"
     "#.......#"
     "........."
     "........."
     "........."
     "#.......#"
     "##.....##"
     "###...###"},
    {N_("Cross"), 9, 9, 9000,
     "##.....##"
     "##.....##"
     "........."
     "........."
     "........."
     "........."
     "........."
     "##.....##"
     "##.....##"},
    {N_("Ring"), 9, 9, 7000,
     "##.....##"
     "#.......#"
     "........."
     "...###..."
     "...###..."
     "...###..."
     "........."
     "#.......#"
     "##.....##"},
    {N_("Heart"), 9, 9, 8000,
     "#..###..#"
     "....#...."
     "........."
     "........."
     "........."
     "#.......#"
     "##.....##"
     "###...###"
     "####.####"},
    {N_("Hourglass"), 9, 9, 7000,
     "........."
     "........."
     "#.......#"
     "##.....##"
     "###...###"
     "##.....##"
     "#.......#"
     "........."
     "........."},
    {N_("Two Wells"), 9, 9, 8000,
     "....#...."
     "....#...."
     "....#...."
     "....#...."
     "....#...."
     "....#...."
     "....#...."
     "....#...."
     "....#...."},
    {N_("Pyramid"), 8, 9, 8000,
     "###...###"
     "###...###"
     "##.....##"
     "##.....##"
     "#.......#"
     "#.......#"
     "........."
     "........."},
    {N_("Horseshoe"), 9, 9, 8000,
     "...###..."
     "...###..."
     "...###..."
     "...###..."
     "........."
     "........."
     "........."
     "........."
     "#.......#"},
};
/* clang-format on */

static int last_used = USUAL_TEMPLATE;

int mw_template_count(void) {
  return G_N_ELEMENTS(templates);
}

const char *mw_template_label(int index) {
  return _(templates[index].label);
}

void mw_template_fill(int index, MwLevel *level) {
  const Template *template = &templates[index];
  mw_level_init(level, template->rows, template->cols);
  level->limit.amount = MOVES;
  level->goals[level->n_goals++] = mw_score_goal(template->score);
  MW_FOR_EACH_IN_LAYOUT(cell, &level->layout)
    if (template->holes && template->holes[mw_row(cell) * template->cols + mw_col(cell)] == '#')
      level->layout.items[MW_LAYER_CONTENT][cell] = mw_item(MW_HOLE);
}

int mw_template_get_last_used(void) {
  return last_used;
}

void mw_template_set_last_used(int index) {
  last_used = index;
}

void mw_template_fill_last_used(MwLevel *level) {
  mw_template_fill(last_used, level);
}

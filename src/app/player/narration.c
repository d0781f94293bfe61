#include "app/player/narration.h"

#include "analysis/outcome.h"
#include "app/player/mode.h"
#include "app/player/result.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

static void add_line(GString *text, const char *line) {
  if (line && *line)
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", line);
}

static void add_figure(GString *text, const char *name, const char *figure) {
  /* Translators: for a screen reader, what is counted and its figure. */
  g_autofree char *line = g_strdup_printf(C_("figure", "%s: %s"), name, figure);
  add_line(text, line);
}

static void add_score(GString *text, const MwPlay *play) {
  g_autofree char *score = mw_describe_number(mw_play_get_score(play));
  add_figure(text, _("Score"), score);
}

char *mw_narrate_figures(const MwPlay *play) {
  const MwLevel *level = &mw_play_get_game(play)->stage->level;
  GString *text = g_string_new(NULL);
  add_figure(text, mw_limit_caption(level->limit.kind), mw_limit_reading(play).text);
  add_score(text, play);
  for (int goal = 0; goal < level->n_goals; goal++) {
    g_autofree char *missing = mw_describe_number(
        MAX(0, mw_play_get_target(play, goal) - mw_play_get_progress(play, goal)));
    g_autofree char *to_go = g_strdup_printf(_("%s to go"), missing);
    add_figure(text, mw_goal_label(level->layout.things, &level->goals[goal]), to_go);
  }
  return g_string_free(text, FALSE);
}

char *mw_narrate_result(const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  int earned = mw_game_stars(game);
  g_autofree char *stars = g_strdup_printf(ngettext("%d star of %d", "%d stars of %d", earned),
                                           earned, mw_level_most_stars(&game->stage->level));
  g_autoptr(GArray) shortfalls = mw_result_list_shortfalls(game);
  GString *text = g_string_new(mw_result_headline(game));
  add_line(text, mw_result_reason(game));
  add_score(text, play);
  add_line(text, stars);
  for (guint i = 0; i < shortfalls->len; i++)
    add_line(text, g_array_index(shortfalls, MwShortfall, i).text);
  return g_string_free(text, FALSE);
}

static char *narrate_swap(MwCell a, MwCell b) {
  return g_strdup_printf(_("Swap %s with %s."), mw_cell_notation(a).text, mw_cell_notation(b).text);
}

char *mw_narrate_lesson(MwLesson lesson) {
  if (lesson.n_steps == 0)
    return NULL;
  GString *text = g_string_new(lesson.text);
  g_autofree char *swap =
      lesson.swap.a == MW_NO_CELL ? NULL : narrate_swap(lesson.swap.a, lesson.swap.b);
  add_line(text, swap);
  return g_string_free(text, FALSE);
}

char *mw_narrate_hint(MwMask cells) {
  MwCell first = MW_NO_CELL, last = MW_NO_CELL;
  MW_FOR_EACH_CELL(cell, cells) {
    first = first == MW_NO_CELL ? cell : first;
    last = cell;
  }
  return first == MW_NO_CELL ? NULL : narrate_swap(first, last);
}

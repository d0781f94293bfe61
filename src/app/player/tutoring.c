#include "app/player/play-private.h"

void mw_play_set_tutorial(MwPlay *play, const MwTutorial *tutorial) {
  mw_tutorial_clear(&play->tutoring.tutorial);
  play->tutoring = (MwTutoring){0};
  if (!(play->assists & MW_ASSIST_REPLAY))
    play->tutoring.tutorial = mw_tutorial_copy(tutorial);
}

const MwTutorial *mw_play_get_tutorial(const MwPlay *play) {
  return &play->tutoring.tutorial;
}

/* Either way round. */
static gboolean is_swap_of(MwMove move, MwEdge swap) {
  return move.kind == MW_MOVE_SWAP && MIN(move.from, move.to) == MIN(swap.a, swap.b) &&
         MAX(move.from, move.to) == MAX(swap.a, swap.b);
}

/* The number of the steps if none is on. */
static int find_step(const MwTutorial *tutorial, const GArray *moves) {
  int step = 0;
  for (guint i = 0; i < moves->len && step < tutorial->n_steps; i++) {
    MwMove move = g_array_index(moves, MwMove, i);
    const MwTutorialStep *due = &tutorial->steps[step];
    if (move.kind != MW_MOVE_SWAP)
      continue;
    if (mw_tutorial_step_has_swap(due) && !is_swap_of(move, due->swap))
      return tutorial->n_steps;
    step++;
  }
  return step;
}

MwLesson mw_play_get_lesson(const MwPlay *play) {
  const MwLesson none = {.text = "", .swap = MW_ANY_SWAP};
  const MwTutoring *tutoring = &play->tutoring;
  const MwGame *game = mw_play_get_game(play);
  int step = find_step(&tutoring->tutorial, mw_play_get_moves(play));
  if (step == tutoring->tutorial.n_steps || game->status != MW_PLAYING ||
      mw_play_is_scripted(play) || tutoring->is_dismissed[step])
    return none;
  const MwTutorialStep *due = &tutoring->tutorial.steps[step];
  gboolean is_legal =
      mw_tutorial_step_has_swap(due) && mw_links_has(&game->swaps, due->swap.a, due->swap.b);
  if (!is_legal && !*due->text)
    return none;
  return (MwLesson){step, tutoring->tutorial.n_steps, due->text,
                    is_legal ? due->swap : MW_ANY_SWAP};
}

typedef struct {
  MwMask cells;
  bool has_fallen; /* after which a cell no longer holds what the player sees in it now */
} Reach;

static void extend_reach(const MwEvent *event, void *data) {
  Reach *reach = data;
  reach->has_fallen |= event->kind == MW_EVENT_SETTLE;
  if (reach->has_fallen)
    return;
  if (event->kind == MW_EVENT_GROUP || event->kind == MW_EVENT_BLAST || event->kind == MW_EVENT_HIT)
    reach->cells = mw_mask_or(reach->cells, mw_mask_or(event->cells, mw_mask_of(event->cell)));
}

MwMask mw_play_find_lesson_cells(const MwPlay *play) {
  MwEdge swap = mw_play_get_lesson(play).swap;
  if (swap.a == MW_NO_CELL)
    return MW_NO_CELLS;
  MwMove move = mw_swap_move(swap.a, swap.b);
  MwGame trial = *mw_play_get_game(play);
  Reach reach = {mw_move_cells(move)};
  mw_game_play(&trial, move, &(MwSink){extend_reach, &reach});
  return reach.cells;
}

gboolean mw_play_lesson_offers(const MwPlay *play, MwCell cell) {
  MwEdge swap = mw_play_get_lesson(play).swap;
  return swap.a == MW_NO_CELL || cell == swap.a || cell == swap.b;
}

gboolean mw_play_lesson_admits(MwPlay *play, MwMove move) {
  MwEdge swap = mw_play_get_lesson(play).swap;
  if (swap.a == MW_NO_CELL || is_swap_of(move, swap))
    return TRUE;
  play->tutoring.n_refusals++;
  return FALSE;
}

guint mw_play_count_refusals(const MwPlay *play) {
  return play->tutoring.n_refusals;
}

void mw_play_dismiss_lesson(MwPlay *play) {
  if (mw_play_is_tutored(play))
    play->tutoring.is_dismissed[mw_play_get_lesson(play).step] = true;
}

void mw_play_skip_tutorial(MwPlay *play) {
  for (int step = 0; step < play->tutoring.tutorial.n_steps; step++)
    play->tutoring.is_dismissed[step] = true;
}

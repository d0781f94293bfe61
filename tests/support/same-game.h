/* Checks that a play and its picture agree. For the tests that link the application. */
#pragma once

#include "app/player/play.h"

/* In their notation, with spaces between. */
static inline char *list_moves(const MwPlay *play) {
  const GArray *moves = mw_play_get_moves(play);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < moves->len; i++)
    g_string_append_printf(text, i ? " %s" : "%s",
                           mw_move_notation(g_array_index(moves, MwMove, i)).text);
  return g_string_free(text, FALSE);
}

static inline void assert_same_board(const MwLayout *shown, const MwGame *game) {
  MwLayout layout;
  mw_game_get_layout(game, &layout);
  g_assert_true(mw_layout_equal(shown, &layout));
}

static inline void assert_same_game(const MwGame *a, const MwGame *b) {
  MwLayout layout;
  mw_game_get_layout(a, &layout);
  assert_same_board(&layout, b);
  g_assert_cmpint(a->score, ==, b->score);
  g_assert_cmpint(a->status, ==, b->status);
  g_assert_cmpint(a->moves_left, ==, b->moves_left);
  g_assert_cmpint(a->clock, ==, b->clock);
  g_assert_cmpmem(&a->streams, sizeof a->streams, &b->streams, sizeof b->streams);
}

/* Of a play that has come to rest: it shows its game, which its moves would give again. */
static inline void assert_shows_its_game(const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  assert_same_board(&mw_play_get_scene(play)->board, game);
  g_assert_cmpint(mw_play_get_scene(play)->n_actors, ==, 0);
  g_assert_cmpint(mw_play_get_score(play), ==, game->score);
  for (int goal = 0; goal < game->stage->level.n_goals; goal++)
    g_assert_cmpint(mw_play_get_progress(play, goal), ==, mw_game_goal_progress(game, goal));

  const GArray *moves = mw_play_get_moves(play);
  MwGame again;
  mw_game_start(&again, game->stage, game->seed);
  for (guint i = 0; i < moves->len; i++)
    g_assert_cmpint(mw_game_play(&again, g_array_index(moves, MwMove, i), NULL), ==, MW_MOVE_MADE);
  assert_same_game(&again, game);
}

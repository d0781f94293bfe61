/* The pictures of a game and of the level map. */
#include "window/playing.h"

#include "app/map/progress.h"
#include "camera.h"
#include "scenes.h"

static MwItem content_of(const MwGame *game, MwCell cell) {
  return mw_board_get(&game->board, cell);
}

/* A color bomb with a stripe, once there is a score and while there are still obstacles. */
static gboolean is_spectacular(const MwGame *game, MwMove swap) {
  MwThing a = content_of(game, swap.from).thing, b = content_of(game, swap.to).thing;
  return game->tally.moves >= 3 && game->tally.moves <= 6 && MAX(a, b) == MW_COLOR_BOMB &&
         (MIN(a, b) == MW_STRIPED_ROW || MIN(a, b) == MW_STRIPED_COLUMN);
}

/* Makes the skilled bot's moves, and stops before a spectacular one. False if the game has none. */
static gboolean play_up_to_a_spectacle(MwPlay *play, MwMove *swap) {
  const MwGame *game = mw_play_get_game(play);
  MwRandom random = {1};
  mw_play_set_speed(play, MW_SPEED_INSTANT);
  for (mw_play_advance(play, 0); game->status == MW_PLAYING; mw_play_advance(play, 0)) {
    *swap = mw_skilled_bot.choose(game, &random, NULL);
    if (is_spectacular(game, *swap))
      return TRUE;
    g_assert_true(mw_play_make(play, *swap, 0));
  }
  return FALSE;
}

void scene_play(Fixture *f, gconstpointer unused) {
  enum { MOST_SEEDS = 200, MILLISECONDS_INTO_THE_MOVE = 560 };
  open_starter_pack(f, "the-vault");
  MwBoardView *board = start_playing(f);
  MwMove swap;
  MwSeed seed = 0;
  do {
    g_assert_cmpint(++seed, <=, MOST_SEEDS);
    gtk_widget_activate_action(GTK_WIDGET(board), "player.seed", "i", seed);
  } while (!play_up_to_a_spectacle(mw_board_view_reach(board), &swap));

  /* A play that is ahead of the frame clock stands still, which holds one instant of the move. */
  MwPlay *play = mw_board_view_reach(board);
  gint64 later = g_get_monotonic_time() + G_TIME_SPAN_HOUR;
  mw_play_advance(play, later);
  mw_play_set_speed(play, MW_SPEED_NORMAL);
  g_assert_true(mw_play_make(play, swap, 0));
  mw_play_advance(play, later + MILLISECONDS_INTO_THE_MOVE * G_TIME_SPAN_MILLISECOND);
  take_picture(f->window, "play");
}

static void win_the_first_levels(const MwPack *pack) {
  static const int stars[] = {3, 2, 3, 1, 3};
  g_autoptr(MwProgress) progress = mw_progress_new(pack, NULL);
  mw_progress_load(progress, pack);
  for (guint i = 0; i < G_N_ELEMENTS(stars); i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    mw_progress_add(progress, entry->id, (MwBest){TRUE, entry->level.stars[stars[i] - 1]});
  }
}

static gpointer newest_window(void) {
  return gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()))->data;
}

void scene_map(Fixture *f, gconstpointer unused) {
  open_starter_pack(f, "first-steps");
  win_the_first_levels(mw_document_get_pack(mw_window_get_document(f->window)));
  press("F6");
  wait_until(newest_window() != f->window);
  gpointer map = newest_window();
  focus_window(map);
  frame_window(map);
  take_picture(map, "map");
  gtk_window_destroy(map);
}

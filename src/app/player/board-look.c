#include "app/player/board-look.h"

#include "render/art/cues.h"

static void draw_scene(const MwBoardLook *look, MwPainter *painter, cairo_t *cr,
                       const MwViewport *viewport) {
  const MwScene *scene = mw_play_get_scene(look->grip->play);
  g_autofree MwScene *nudged = NULL;
  if (look->idle_hint->state == MW_IDLE_NUDGING) {
    scene = nudged = g_memdup2(scene, sizeof *scene);
    mw_idle_hint_pose(look->idle_hint, nudged);
  }
  mw_painter_draw_scene(painter, cr, viewport, scene);
}

static void draw_cues(const MwBoardLook *look, MwPainter *painter, cairo_t *cr,
                      const MwViewport *viewport) {
  const MwPlay *play = look->grip->play;
  const MwGame *game = mw_play_get_game(play);
  MwMask advised = mw_mask_or(mw_grip_get_hint(look->grip), mw_play_get_pointed(play));
  MwBooster armed = mw_grip_get_armed(look->grip);
  if (armed != MW_NO_BOOSTER && mw_play_takes_input(play))
    mw_draw_armed_cue(cr, viewport, game->stage->cells, mw_game_boost_cells(game, armed));
  mw_draw_idle_cue(cr, viewport, mw_idle_hint_get_cells(look->idle_hint));
  mw_painter_draw_mark(painter, cr, viewport, advised, MW_MARK_HINT);
  mw_painter_draw_mark(painter, cr, viewport, mw_grip_get_selected(look->grip), MW_MARK_SELECTED);
  if (look->shows_swaps && mw_play_takes_input(play))
    mw_draw_swap_cues(cr, viewport, &game->swaps);
  if (look->is_dimmed)
    mw_draw_veil(cr, viewport, game->stage->cells);
}

void mw_board_look_draw(const MwBoardLook *look, MwPainter *painter, cairo_t *cr,
                        const MwViewport *viewport) {
  if (look->is_paused) {
    mw_painter_draw_bare_board(painter, cr, viewport, &mw_play_get_scene(look->grip->play)->board);
    return;
  }
  draw_scene(look, painter, cr, viewport);
  draw_cues(look, painter, cr, viewport);
}

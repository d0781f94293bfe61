#include "app/player/narrator.h"

#include "app/access/announce.h"
#include "app/player/narration.h"

typedef enum { LESSON, FIGURES, HINT, ADVICE, RESULT, N_TOPICS } Topic;

typedef struct {
  MwBoardView *board;
  char *told[N_TOPICS];
  char *game; /* the id of the play that they are of */
  guint changes;
} Narrator;

/* Takes the text, which is NULL while there is nothing to say on the topic. */
static void tell(Narrator *self, Topic topic, char *text) {
  if (text && g_strcmp0(text, self->told[topic]) != 0)
    mw_announce(self->board, text);
  g_free(self->told[topic]);
  self->told[topic] = text;
}

static void forget(Narrator *self) {
  for (Topic topic = 0; topic < N_TOPICS; topic++)
    g_clear_pointer(&self->told[topic], g_free);
  g_clear_pointer(&self->game, g_free);
}

static void follow(Narrator *self) {
  const MwGrip *grip = mw_board_view_get_grip(self->board);
  if (!grip || !gtk_widget_get_mapped(GTK_WIDGET(self->board)))
    return;
  const MwPlay *play = grip->play;
  if (g_strcmp0(self->game, mw_play_get_id(play)) != 0) {
    forget(self);
    self->game = g_strdup(mw_play_get_id(play));
  }
  tell(self, RESULT, mw_play_is_over(play) ? mw_narrate_result(play) : NULL);
  if (!mw_play_takes_input(play))
    return;
  tell(self, LESSON, mw_narrate_lesson(mw_play_get_lesson(play)));
  /* Not at each second of a clock. */
  if (!self->told[FIGURES] || self->changes != mw_play_count_changes(play))
    tell(self, FIGURES, mw_narrate_figures(play));
  self->changes = mw_play_count_changes(play);
  tell(self, HINT, mw_narrate_hint(mw_grip_get_hint(grip)));
  tell(self, ADVICE, g_strdup(mw_grip_get_advice(grip)));
}

static void free_narrator(gpointer self) {
  forget(self);
  g_free(self);
}

void mw_narrator_add(MwBoardView *board) {
  Narrator *self = g_memdup2(&(Narrator){board}, sizeof *self);
  g_object_set_data_full(G_OBJECT(board), "narrator", self, free_narrator);
  g_signal_connect_swapped(board, "advanced", G_CALLBACK(follow), self);
}

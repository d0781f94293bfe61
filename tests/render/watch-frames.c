/* A move as a window shows it: at any frame rate, and perhaps not to its end. */
#include "watch.h"

#include <string.h>

/* What may only rise. */
typedef struct {
  int64_t points, goal_progress[MW_MAX_GOALS];
  int bonus_moves;
} Counts;

static void assert_counts_rise(Counts *counts, const MwScene *scene) {
  g_assert_cmpint(scene->points, >=, counts->points);
  g_assert_cmpint(scene->bonus_moves, >=, counts->bonus_moves);
  for (int goal = 0; goal < MW_MAX_GOALS; goal++) {
    g_assert_cmpint(scene->goal_progress[goal] + 1, >=, counts->goal_progress[goal]);
    counts->goal_progress[goal] = scene->goal_progress[goal] + 1;
  }
  counts->points = scene->points;
  counts->bonus_moves = scene->bonus_moves;
}

static void assert_share(double share) {
  g_assert_true(share >= 0 && share <= 1);
}

static void assert_can_be_drawn(const MwScene *scene) {
  double sum = scene->tread;
  for (const MwActor *actor = scene->actors; actor < scene->actors + scene->n_actors; actor++)
    sum += actor->at.x + actor->at.y + actor->scale + actor->opacity + actor->angle + actor->squash;
  for (int i = 0; i < scene->n_particles; i++)
    sum += scene->particles[i].at.x + scene->particles[i].at.y + scene->particles[i].radius;
  for (int i = 0; i < scene->n_labels; i++) {
    sum += scene->labels[i].at.y + scene->labels[i].scale;
    assert_share(scene->labels[i].opacity);
  }
  for (int i = 0; i < scene->n_effects; i++)
    assert_share(scene->effects[i].progress);
  g_assert_true(isfinite(sum));
}

/* A goal has yet to count all that is on its way to it, and has counted nothing else early. */
static void assert_flights_are_owed(const Played *played, const MwScene *scene) {
  int64_t flying[MW_MAX_GOALS] = {0};
  for (int i = 0; i < scene->n_flights; i++) {
    assert_share(scene->flights[i].progress);
    flying[scene->flights[i].goal]++;
  }
  for (int goal = 0; goal < played->after->stage->level.n_goals; goal++) {
    int64_t before = mw_game_goal_progress(played->before, goal);
    int64_t shown = scene->goal_progress[goal];
    g_assert_true(shown == -1 || shown > before);
    g_assert_cmpint(MAX(shown, before) + flying[goal], <=,
                    mw_game_goal_progress(played->after, goal));
  }
}

static void assert_plain(const MwScene *scene) {
  g_assert_cmpint(scene->n_particles + scene->n_flights, ==, 0);
  for (const MwActor *actor = scene->actors; actor < scene->actors + scene->n_actors; actor++)
    g_assert_true(actor->scale == 1 && actor->angle == 0 && actor->squash == 0);
  for (const MwEffect *effect = scene->effects; effect < scene->effects + scene->n_effects;
       effect++)
    g_assert_true(effect->kind == MW_EFFECT_TRACE || effect->kind == MW_EFFECT_RING);
  for (int i = 0; i < scene->n_labels; i++)
    g_assert_cmpfloat(scene->labels[i].scale, ==, 1);
}

static void assert_all_is_counted(const Played *played, const MwScene *scene) {
  g_assert_cmpint(scene->n_effects + scene->n_particles + scene->n_labels + scene->n_flights, ==,
                  0);
  g_assert_cmpint(scene->points, ==, played->after->score - played->before->score);
  g_assert_true(scene->bonus_moves == 0 || scene->bonus_moves == played->after->moves_left);
  for (int goal = 0; goal < played->after->stage->level.n_goals; goal++) {
    int64_t progress = mw_game_goal_progress(played->after, goal);
    bool advanced = progress != mw_game_goal_progress(played->before, goal);
    g_assert_cmpint(scene->goal_progress[goal], ==, advanced ? progress : -1);
  }
}

static void count_noise(MwNoise noise, void *counts) {
  g_assert_cmpint(noise.wave > 0, ==, noise.kind == MW_NOISE_MATCH);
  ((int *)counts)[noise.kind]++;
}

/* Frame by frame, the ear gets the same kinds as from the whole move at once. */
static void assert_missed_no_noise(const Played *played, const int heard[MW_N_NOISES], Seen *seen) {
  int at_once[MW_N_NOISES] = {0};
  mw_timeline_listen(played->timeline, 0, INFINITY, count_noise, at_once);
  for (MwNoiseKind kind = 0; kind < MW_N_NOISES; kind++) {
    g_assert_cmpint(at_once[kind], ==, heard[kind] > 0);
    seen->noises[kind] += heard[kind];
  }
}

void watch_at_rate(const Played *played, GRand *rand, double rate, double cut, Seen *seen) {
  /* As in a window, it still holds the last frame of the move before. */
  static MwScene scene;
  Counts counts = {0};
  int heard[MW_N_NOISES] = {0};
  double time = 0, duration = mw_timeline_duration(played->timeline);
  g_assert_true(isfinite(duration));
  do {
    double next = time + g_rand_double_range(rand, 0.5, 1.5) / rate;
    if (next > cut)
      next = MAX(next, duration);
    mw_timeline_listen(played->timeline, time, next, count_noise, heard);
    time = next;
    mw_timeline_sample(played->timeline, time, &scene);
    assert_can_be_drawn(&scene);
    assert_nothing_overlaps(&scene);
    assert_counts_rise(&counts, &scene);
    assert_flights_are_owed(played, &scene);
    if (played->timings->is_reduced)
      assert_plain(&scene);
    if (time >= mw_timeline_still_at(played->timeline))
      assert_shows_the_new_board(played, &scene);
    seen->frames++;
    seen->flights += scene.n_flights;
  } while (time < duration);
  assert_all_is_counted(played, &scene);
  assert_missed_no_noise(played, heard, seen);
}

/* When things happen, on events written by hand. */
#include "render/scenes.h"
#include "support/sketch.h"

#define timeline_on(cells, ...)                                                                    \
  new_timeline((cells), (MwEvent[]){__VA_ARGS__},                                                  \
               sizeof((MwEvent[]){__VA_ARGS__}) / sizeof(MwEvent))

static MwTimeline *new_timeline(const char *cells, const MwEvent *events, guint n_events) {
  MwLevel level = sketch_level(cells);
  return mw_timeline_new(&mw_default_timings, &level.layout, events, n_events);
}

static void assert_board_at(const MwTimeline *timeline, double seconds, const char *resting) {
  assert_layer(&scene_at(timeline, seconds)->board, MW_LAYER_CONTENT, resting);
}

static void test_swap(void) {
  g_autoptr(MwTimeline) timeline =
      timeline_on("r g", {MW_EVENT_SWAP, mw_cell(0, 1), mw_cell(0, 0)});
  const MwScene *halfway = scene_at(timeline, 0.1);
  g_assert_cmpint(halfway->phase, ==, MW_PHASE_SWAPPING);
  g_assert_cmpint(halfway->n_actors, ==, 2);
  g_assert_cmpfloat_with_epsilon(halfway->actors[0].at.x, 1, INSTANT);
  g_assert_cmpfloat_with_epsilon(mw_timeline_still_at(timeline), 0.2, INSTANT);
  assert_board_at(timeline, 0.2, "g r");
}

static void test_bounce(void) {
  MwLevel level = sketch_level("r X");
  g_autoptr(MwTimeline) timeline = mw_timeline_new_bounce(&mw_default_timings, &level.layout,
                                                          mw_cell(0, 0), mw_cell(0, 1), 0.125);
  g_assert_cmpfloat_with_epsilon(scene_at(timeline, 0.04)->actors[0].at.x, 0.625, INSTANT);
  g_assert_cmpfloat_with_epsilon(mw_timeline_duration(timeline), 0.08, INSTANT);
  assert_board_at(timeline, 0.04, "_ X");
  assert_board_at(timeline, 0.08, "r X");
}

static void test_clear(void) {
  g_autoptr(MwTimeline) timeline =
      timeline_on("r", WAVE, STEP(1), {MW_EVENT_HIT, .item = RED}, {MW_EVENT_SCORE, .amount = 100});
  double start = mw_timeline_still_at(timeline) - 0.12;
  g_assert_cmpint(scene_at(timeline, start - INSTANT)->phase, ==, MW_PHASE_MATCHING);
  const MwScene *begun = scene_at(timeline, start + INSTANT);
  g_assert_cmpint(begun->phase, ==, MW_PHASE_REMOVING);
  g_assert_cmpint(begun->n_particles, >, 0);
  g_assert_cmpfloat(mw_distance(begun->particles[0].at, mw_cell_center(0)), <, 0.01);

  const MwScene *late = scene_at(timeline, start + 0.12 - INSTANT);
  g_assert_cmpfloat(late->actors[0].scale, <, 0.01);
  g_assert_true(late->points > 0 && late->points < 100);
  g_assert_cmpint(late->labels[0].amount, ==, 100);
}

static void assert_fall(int cells, double seconds, bool overshoots) {
  g_autoptr(MwTimeline) timeline = timeline_on("r / _ / _ / _ / _ / _ / _ / _", SETTLE,
                                               {MW_EVENT_FALL, mw_cell(cells, 0), 0, RED});
  g_assert_cmpfloat_with_epsilon(mw_timeline_still_at(timeline), seconds, INSTANT);
  double late = scene_at(timeline, 0.75 * seconds)->actors[0].at.y;
  g_assert_cmpint(late > cells + 0.5, ==, overshoots);
}

static void test_falls(void) {
  assert_fall(1, 0.2, false);
  assert_fall(2, 0.2, false);
  assert_fall(3, 0.175, true);
  assert_fall(5, 0.15, true);
  assert_fall(7, 0.15, true);
}

static void test_refills_enter_in_order_below_holes(void) {
  g_autoptr(MwTimeline) timeline =
      timeline_on("# / _ / _", SETTLE, {MW_EVENT_SPAWN, mw_cell(1, 0), .item = RED},
                  {MW_EVENT_FALL, mw_cell(2, 0), mw_cell(1, 0), RED},
                  {MW_EVENT_SPAWN, mw_cell(1, 0), .item = mw_item(MW_PIECE)},
                  {MW_EVENT_CHANGE, mw_cell(1, 0), .item = mw_colored(MW_PIECE, MW_BLUE)});
  const MwScene *scene = scene_at(timeline, 0.12);
  g_assert_cmpint(scene->phase, ==, MW_PHASE_REFILLING);
  g_assert_cmpint(scene->n_actors, ==, 2);
  g_assert_cmpfloat_with_epsilon(scene->actors[0].at.y - scene->actors[1].at.y, 1, INSTANT);
  g_assert_cmpint(scene->actors[1].window, ==, mw_cell(1, 0));
  g_assert_cmpint(scene->actors[1].item.color, ==, MW_BLUE);
}

static void test_a_slide_follows_its_path(void) {
  g_autoptr(MwTimeline) timeline =
      timeline_on("r X / _ X / X _", SETTLE, {MW_EVENT_FALL, mw_cell(1, 0), 0, RED},
                  {MW_EVENT_FALL, mw_cell(2, 1), mw_cell(1, 0), RED});
  MwPoint halfway = scene_at(timeline, 0.1)->actors[0].at;
  g_assert_cmpfloat(mw_distance(halfway, mw_cell_center(mw_cell(1, 0))), <, INSTANT);
}

static void test_cascade(void) {
  g_autoptr(MwTimeline) timeline = timeline_on(
      "r", WAVE, STEP(1), {MW_EVENT_HIT, .item = RED}, SETTLE, {MW_EVENT_SPAWN, .item = RED},
      {MW_EVENT_WAVE, .amount = 2}, STEP(1), {MW_EVENT_HIT, .item = RED});
  g_assert_cmpint(scene_at(timeline, 0.35 - INSTANT)->n_actors, ==, 1);
  g_assert_cmpint(scene_at(timeline, 0.35 + INSTANT)->phase, ==, MW_PHASE_MATCHING);
  g_assert_cmpint(scene_at(timeline, 0.35 + 0.25 - INSTANT)->n_labels, ==, 0);
  const MwScene *scene = scene_at(timeline, 0.35 + 0.25 + INSTANT);
  g_assert_cmpint(scene->n_labels, ==, 1);
  g_assert_cmpint(scene->labels[0].kind, ==, MW_LABEL_COMBO);
  g_assert_cmpint(scene->labels[0].amount, ==, 2);
  g_assert_cmpfloat_with_epsilon(scene_at(timeline, 1.2)->labels[0].at.y, 0, 0.05);
}

static void test_an_endless_cascade_speeds_up(void) {
  MwLevel level = sketch_level("r");
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  for (int number = 1; number <= 100; number++) {
    MwEvent wave[] = {{MW_EVENT_WAVE, .amount = number},
                      STEP(1),
                      {MW_EVENT_HIT, .item = RED},
                      SETTLE,
                      {MW_EVENT_SPAWN, .item = RED}};
    g_array_append_vals(events, wave, G_N_ELEMENTS(wave));
  }
  g_autoptr(MwTimeline) timeline = mw_timeline_new(&mw_default_timings, &level.layout,
                                                   (const MwEvent *)events->data, events->len);
  g_assert_cmpint(scene_at(timeline, 10 * 0.35 + INSTANT)->phase, ==, MW_PHASE_MATCHING);
  g_assert_cmpfloat_with_epsilon(mw_timeline_still_at(timeline), 16, INSTANT);
  assert_board_at(timeline, mw_timeline_still_at(timeline), "r");
}

static void test_a_beam_hits_near_before_far(void) {
  g_autoptr(MwTimeline) timeline = timeline_on(
      "_ r X X X r", WAVE, STEP(1),
      {MW_EVENT_BLAST, .blast = MW_BLAST_ROWS, .cells = mw_mask_rectangle(0, 1, 6)},
      {MW_EVENT_HIT, mw_cell(0, 1), .item = RED}, {MW_EVENT_HIT, mw_cell(0, 5), .item = RED});
  assert_board_at(timeline, 0.04, "_ r X X X r");
  assert_board_at(timeline, 0.14, "_ _ X X X r");
  assert_board_at(timeline, 0.24, "_ _ X X X _");
}

static void test_shuffle(void) {
  g_autoptr(MwTimeline) timeline =
      timeline_on("g", {MW_EVENT_SHUFFLE}, {MW_EVENT_SHUFFLED, .item = RED});
  const MwScene *scene = scene_at(timeline, 0.1);
  g_assert_cmpint(scene->phase, ==, MW_PHASE_SHUFFLING);
  g_assert_cmpint(scene->labels[0].kind, ==, MW_LABEL_SHUFFLE);
  assert_board_at(timeline, mw_timeline_still_at(timeline), "r");
}

static void test_deal(void) {
  MwLevel level = sketch_level("r # / X g / b F1");
  g_autoptr(MwTimeline) timeline = mw_timeline_new_deal(&mw_default_timings, &level.layout);
  assert_board_at(timeline, 0, "_ # / X _ / _ F1");
  assert_board_at(timeline, mw_timeline_still_at(timeline), "r # / X g / b F1");
}

static void test_no_events(void) {
  g_autoptr(MwTimeline) timeline = new_timeline("r g", NULL, 0);
  g_assert_cmpfloat(mw_timeline_duration(timeline), ==, 0);
  g_assert_cmpint(scene_at(timeline, 0)->phase, ==, MW_PHASE_WAITING);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/timeline/swap", test_swap);
  g_test_add_func("/timeline/bounce", test_bounce);
  g_test_add_func("/timeline/clear", test_clear);
  g_test_add_func("/timeline/falls", test_falls);
  g_test_add_func("/timeline/refills", test_refills_enter_in_order_below_holes);
  g_test_add_func("/timeline/slide", test_a_slide_follows_its_path);
  g_test_add_func("/timeline/cascade", test_cascade);
  g_test_add_func("/timeline/endless-cascade", test_an_endless_cascade_speeds_up);
  g_test_add_func("/timeline/beam", test_a_beam_hits_near_before_far);
  g_test_add_func("/timeline/shuffle", test_shuffle);
  g_test_add_func("/timeline/deal", test_deal);
  g_test_add_func("/timeline/no-events", test_no_events);
  return g_test_run();
}

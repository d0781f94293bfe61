#include "pack/tutorial.h"

#include "pack/unknown.h"

MwTutorial mw_tutorial_copy(const MwTutorial *tutorial) {
  MwTutorial copy = {0};
  for (int i = 0; i < tutorial->n_steps; i++) {
    const MwTutorialStep *step = &tutorial->steps[i];
    mw_tutorial_add(&copy, step->text, step->swap)->unknown = mw_copy_object(step->unknown);
  }
  return copy;
}

static void clear_step(MwTutorialStep *step) {
  g_free(step->text);
  g_clear_pointer(&step->unknown, json_object_unref);
}

void mw_tutorial_clear(MwTutorial *tutorial) {
  for (int i = 0; i < tutorial->n_steps; i++)
    clear_step(&tutorial->steps[i]);
  g_free(tutorial->steps);
  *tutorial = (MwTutorial){0};
}

static gboolean steps_equal(const MwTutorialStep *one, const MwTutorialStep *other) {
  return g_str_equal(one->text, other->text) && one->swap.a == other->swap.a &&
         one->swap.b == other->swap.b;
}

gboolean mw_tutorial_equal(const MwTutorial *a, const MwTutorial *b) {
  gboolean equal = a->n_steps == b->n_steps;
  for (int i = 0; equal && i < a->n_steps; i++)
    equal = steps_equal(&a->steps[i], &b->steps[i]);
  return equal;
}

MwTutorialStep *mw_tutorial_add(MwTutorial *tutorial, const char *text, MwEdge swap) {
  g_assert(tutorial->n_steps < MW_MAX_TUTORIAL_STEPS);
  tutorial->steps = g_renew(MwTutorialStep, tutorial->steps, tutorial->n_steps + 1);
  MwTutorialStep *step = &tutorial->steps[tutorial->n_steps++];
  *step = (MwTutorialStep){g_strdup(text), swap};
  return step;
}

void mw_tutorial_remove(MwTutorial *tutorial, int index) {
  g_return_if_fail(index >= 0 && index < tutorial->n_steps);
  MwTutorialStep *step = &tutorial->steps[index];
  clear_step(step);
  memmove(step, step + 1, (--tutorial->n_steps - index) * sizeof *step);
}

int mw_tutorial_list_swaps(const MwTutorial *tutorial, MwEdge swaps[MW_MAX_TUTORIAL_STEPS]) {
  for (int i = 0; i < tutorial->n_steps; i++)
    swaps[i] = tutorial->steps[i].swap;
  return tutorial->n_steps;
}

static MwEdge carry_swap(MwEdge swap, const MwPlaceMap *moved, const MwLayout *layout) {
  if (moved)
    swap = (MwEdge){moved->to[swap.a], moved->to[swap.b]};
  gboolean is_whole = mw_layout_contains(layout, swap.a) && mw_layout_contains(layout, swap.b) &&
                      mw_cells_touch(swap.a, swap.b);
  return is_whole ? swap : MW_ANY_SWAP;
}

void mw_tutorial_carry(MwTutorial *tutorial, const MwPlaceMap *moved, const MwLayout *layout) {
  for (int i = 0; i < tutorial->n_steps; i++)
    if (mw_tutorial_step_has_swap(&tutorial->steps[i]))
      tutorial->steps[i].swap = carry_swap(tutorial->steps[i].swap, moved, layout);
}

/* Each figure is the median of a few rounds, which a busy moment on the machine does not move. */
#pragma once

#include <stdlib.h>

enum { ROUNDS = 11 };

static inline int compare_doubles(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline double median(double values[ROUNDS]) {
  qsort(values, ROUNDS, sizeof *values, compare_doubles);
  return values[ROUNDS / 2];
}

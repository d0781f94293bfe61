/* Curves from a share of the time to a share of the way. */
#pragma once

typedef enum { MW_EASE_IN_OUT, MW_EASE_IN, MW_EASE_OUT, MW_EASE_THERE_AND_BACK } MwEasingKind;

typedef struct {
  MwEasingKind kind;
  double tension; /* above 0, MW_EASE_OUT passes its end and comes back */
} MwEasing;

double mw_ease(MwEasing easing, double time);

/* When the curve first gets that far. */
double mw_ease_time_of(MwEasing easing, double way);

/* Ease-out-back, which passes its end by this share of the way. */
MwEasing mw_ease_out_back(double overshoot);

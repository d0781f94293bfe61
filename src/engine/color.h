/* The colors of pieces. */
#pragma once

typedef enum {
  MW_RED,
  MW_ORANGE,
  MW_YELLOW,
  MW_GREEN,
  MW_BLUE,
  MW_PURPLE,
  MW_CYAN,
  MW_WHITE,
  MW_N_COLORS,
  /* On a thing that takes a color, it means that the deal will choose one. */
  MW_NO_COLOR = MW_N_COLORS,
} MwColor;

/* A bit a color. */
typedef unsigned MwColorSet;

enum { MW_ALL_COLORS = (1 << MW_N_COLORS) - 1 };

typedef struct {
  char token;
  const char *name;  /* in files */
  const char *label; /* for people; pass it to gettext */
} MwColorInfo;

const MwColorInfo *mw_color_info(MwColor color);

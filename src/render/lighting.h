/* The desktop's style, as far as a drawing answers to it. */
#pragma once

/* High contrast goes with either of the others. */
typedef enum { MW_LIGHT = 0, MW_DARK = 1 << 0, MW_HIGH_CONTRAST = 1 << 1 } MwLighting;

enum { MW_N_LIGHTINGS = (MW_DARK | MW_HIGH_CONTRAST) + 1 };

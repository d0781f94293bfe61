#include "render/motion/timings.h"

const MwTimings mw_default_timings = {
    .swap = 0.2,
    .bounce = 0.08,

    .cascade = 0.35,
    .match = 0.03,
    .clear = 0.12,
    .form = 0.2,
    .transform = 0.25,

    .wind_up = 0.08,
    .beam_speed = 45,
    .ripple_speed = 18,
    .ray_speed = 50,
    .ray_sweep = 0.18,

    .short_fall_cells = 2,
    .long_fall_cells = 4,
    .short_fall = 0.2,
    .long_fall = 0.15,
    .fall_overshoot = 0.14,
    .slide = 0.05,

    .deal = 0.45,
    .deal_stagger = 0.03,
    .shuffle_notice = 0.3,
    .shuffle = 0.6,

    .flash = 0.24,
    .debris = 0.5,
    .count_up = 0.4,
    .combo_delay = 0.25,
    .label = 0.75,
    .label_pop = 0.14,
    .label_fade = 0.12,
};

/* Goals, and the collected things that fly to them. A goal counts each as it lands. */
#pragma once

#include "engine/event.h"
#include "render/motion/script.h"

/* Forgets the catches so far, which the goals have had their turn at. */
void mw_flights_begin_step(MwScript *script);

/* A thing has left the board, whether or not a goal wants it. */
void mw_flights_catch(MwScript *script, double time, MwItem item, MwPoint at);

/* The goal takes those of the step's catches that it counts. With none, it advances at `time`. */
void mw_flights_claim(MwScript *script, double time, const MwEvent *goal);

/* Comes last, since the steps of a wave are not written in the order of their times. */
void mw_flights_launch(MwScript *script);

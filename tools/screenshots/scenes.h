/* Each scene works the window as a user would, and takes one or more of the manual's pictures. */
#pragma once

#include "window/fixture.h"

void scene_first_level(Fixture *f, gconstpointer unused);

void scene_edit(Fixture *f, gconstpointer unused);
void scene_analysis(Fixture *f, gconstpointer unused);
void scene_problems(Fixture *f, gconstpointer unused);
void scene_pack(Fixture *f, gconstpointer unused);
void scene_export(Fixture *f, gconstpointer unused);

void scene_play(Fixture *f, gconstpointer unused);
void scene_map(Fixture *f, gconstpointer unused);

/* Opens the starter pack from the welcome page, and turns to a level. */
void open_starter_pack(Fixture *f, const char *id);

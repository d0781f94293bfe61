/* Reading an export back as a game would: with a strict parser, and none of the project's own. */
#pragma once

#include "pack/fixtures.h"

extern const MwExportOptions with_everything;

/* The object lasts as long as the test. */
JsonObject *read_object(GFile *file);

/* A file of the scratch folder "out". */
JsonObject *read_exported(const char *name, ...) G_GNUC_PRINTF(1, 2);

/* A file of the project, by its path from the root. It lasts as long as the test. */
GFile *project_file(const char *path);
MwPack *project_pack(const char *path);

#define text_of json_object_get_string_member
#define int_of json_object_get_int_member
#define list_of json_object_get_array_member

guint length_of(JsonObject *object, const char *list);
JsonObject *element_of(JsonObject *object, const char *list, guint index);

/* Runs a program in the scratch folder, and gives what it printed. It must succeed. */
char *run_program(const char *const *argv);

/* The index of its art without the picture, which would take most of an export's time. */
GFile *write_atlas(const MwPack *pack);

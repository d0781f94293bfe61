/* Whether new JSON holds all that old JSON did. It may always have more keys. */
#pragma once

#include <json-glib/json-glib.h>

/* Lists of patterns, or NULL. They match paths such as "levels.0.id", and * stands for any text. */
typedef struct {
  const char *const *varying; /* values that keep only their keys and types */
  const char *const *growing; /* lists that may gain elements, and change their order */
} Leeway;

/* The path of the first thing that is lost or changed, or NULL. */
char *find_loss(JsonObject *now, JsonObject *old, Leeway leeway);

/* `subject` is for the message. */
void assert_holds(const char *subject, JsonObject *now, JsonObject *old, Leeway leeway);

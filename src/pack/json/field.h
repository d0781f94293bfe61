/* Reads typed values out of parsed JSON, as leniently as a hand-edited file needs.
 *
 * A fault stops nothing: the reader keeps the first one, and the call returns a harmless value. So
 * a format reads straight through, and its caller looks for a fault once, at the end. */
#pragma once

#include "pack/source.h"

typedef struct {
  const MwSource *source;
  GPtrArray *warnings; /* where messages go; not owned */
  GHashTable *visits;  /* the members that were asked for, to tell the unknown ones */
  GError *error;
} MwReader;

MwReader mw_reader_begin(const MwSource *source, GPtrArray *warnings);

/* Frees the reader. False if it met a fault. */
gboolean mw_reader_finish(MwReader *reader, GError **error);

/* For a source that is not JSON: a fault at a place in its text, given by line and column. */
void mw_reader_fail_at(MwReader *reader, const char *at, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* A warning about such a place. Each counts the lines before it anew. */
void mw_reader_warn_at(MwReader *reader, const char *at, const char *message);

/* A value and the way to it, for messages. It must not outlive its parent. */
typedef struct MwField MwField;
struct MwField {
  MwReader *reader;
  JsonNode *node; /* NULL if the file does not have it */
  const MwField *parent;
  const char *key;   /* in an object */
  guint index;       /* in an array */
  const char *title; /* if set, messages give this in place of the way here */
};

MwField mw_reader_root(MwReader *reader);

/* Finds a key whatever its case and the spaces around it. `object` may be absent. */
MwField mw_field_member(const MwField *object, const char *key);
MwField mw_field_element(const MwField *array, guint index);

/* The only way to the elements of the root's "levels". It stops at a fault. */
void mw_field_each_level(const MwField *root, void (*read)(MwField level, gpointer data),
                         gpointer data);

void mw_field_fail(MwField field, const char *format, ...) G_GNUC_PRINTF(2, 3);
void mw_field_warn(MwField field, const char *message);

/* For these, an absent value is a fault. */
JsonObject *mw_field_object(MwField field); /* NULL on a fault */
guint mw_field_length(MwField field);
const char *mw_field_text(MwField field);
int mw_field_int(MwField field, int min, int max);
gint64 mw_field_score(MwField field); /* from 0, and past what an int holds */
gboolean mw_field_bool(MwField field);

/* "2.000" is two to some people and two thousand to others, so as text it is refused. */
gboolean mw_may_group_thousands(const char *number);

/* The index of the value among `n_words` words. Words that are NULL are passed over. */
int mw_field_choice(MwField field, const char *const *words, int n_words);

/* "" if it is absent. */
const char *mw_field_optional_text(MwField field);

/* The members that nothing asked for, or NULL if there are none. Each draws `warning`. */
JsonObject *mw_field_leftovers(const MwField *object, const char *warning);

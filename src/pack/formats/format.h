/* The file formats. To add one, write its file in this folder and name it in the table. */
#pragma once

#include "pack/causes.h"
#include "pack/json/field.h"
#include "pack/loaded.h"
#include "pack/unknown.h"

/* How levels are written in a format, one to a file. */
typedef struct {
  /* Adds to `losses`, with mw_note(), whatever of the level the file cannot hold. */
  GBytes *(*print_level)(const MwEntry *entry, int number, GPtrArray *losses);

  /* A game that loads its levels by number has all three of these. Otherwise files are named after
   * the levels' ids. */
  const char *file_prefix; /* what stands before the number in a file's name */
  int first_number;
  const char *number_property; /* where an imported level keeps the number that it had */
} MwTarget;

typedef struct {
  const char *name;       /* on the command line */
  const char *label;      /* for people; pass it to gettext */
  const char *extension;  /* its files usually end in this */
  const char *index_name; /* if a folder has this file, it lists the others; may be NULL */

  gboolean (*recognizes)(const MwSource *source);
  void (*read)(MwReader *reader, MwLoaded *loaded);
  const MwTarget *target; /* NULL if levels cannot be exported to this format */
} MwFormat;

extern const MwFormat mw_format_pack;
extern const MwFormat mw_format_portable_json;
extern const MwFormat mw_format_cookie_crunch;
extern const MwFormat mw_format_juicy_match;
extern const MwFormat mw_format_candy_kit;
extern const MwFormat mw_format_jelly_garden;

/* Ends with NULL. */
extern const MwFormat *const mw_formats[];

const MwFormat *mw_format_for_import(const char *name, GError **error);
const MwFormat *mw_format_for_export(const char *name, GError **error);

/* For both of these, `format` is NULL to tell it by the content. */
MwLoaded *mw_format_read(const MwFormat *format, const MwSource *source, GError **error);
MwLoaded *mw_format_load(const MwFormat *format, GFile *file, GError **error);

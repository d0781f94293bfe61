/* The file formats. To add one, write its file in this folder and name it in the table. */
#pragma once

#include "pack/json/field.h"
#include "pack/loaded.h"
#include "pack/unknown.h"

/* One file of an export. */
typedef struct {
  char *name; /* within the folder */
  GBytes *bytes;
} MwOutput;

typedef struct {
  const char *name;       /* on the command line */
  const char *extension;  /* its files usually end in this */
  const char *index_name; /* if a folder has this file, it lists the others; may be NULL */

  gboolean (*recognizes)(const MwSource *source);
  void (*read)(MwReader *reader, MwLoaded *loaded);

  /* Adds the files (MwOutput) for some of a pack's levels (MwEntry), in the order in which to write
   * them. NULL if levels cannot be exported to this format. */
  void (*export)(const MwPack *pack, const GPtrArray *entries, GPtrArray *outputs);
} MwFormat;

extern const MwFormat mw_format_pack, mw_format_portable_json, mw_format_cookie_crunch;

/* Ends with NULL. */
extern const MwFormat *const mw_formats[];

const MwFormat *mw_format_for_import(const char *name, GError **error);
const MwFormat *mw_format_for_export(const char *name, GError **error);

/* For both of these, `format` is NULL to tell it by the content. */
MwLoaded *mw_format_read(const MwFormat *format, const MwSource *source, GError **error);
MwLoaded *mw_format_load(const MwFormat *format, GFile *file, GError **error);

GPtrArray *mw_outputs_new(void);

/* Takes the name and the bytes. */
void mw_outputs_add(GPtrArray *outputs, char *name, GBytes *bytes);

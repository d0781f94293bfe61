/* Files and packs for the tests of the pack library. In the JSON that these functions take, an
 * apostrophe stands for a quotation mark. */
#pragma once

#include "export/export.h"
#include "pack/edits.h"
#include "pack/files.h"

#define PACK(members) "{'format': 'matchwright-pack', 'version': 1, " members "}"
#define LEVEL(members) PACK("'levels': [{'id': 'a', 'cells': ['. .'], " members "}]")

/* One of each mechanic, and own things that only some levels use. */
#define MECHANICS                                                                                  \
  PACK("'things': [{'name': 'Ivy', 'token': 'V', 'like': 'chocolate', 'tint': '#00aa00'},"         \
       "{'name': 'Nut', 'token': 'N', 'like': 'ingredient', 'stopsBeam': true, 'emblem': 'key',"   \
       "'tint': '#a05000'}, {'name': 'Mold', 'token': 'Mo', 'like': 'chocolate'}],"                \
       "'levels': [{'id': 'z', 'cells': ['CF K2 K2', 'r!7 K2 K2'], 'jam': ['. . .', 'J . .'],"     \
       "'flow': ['. . .', '< . .'], 'conveyors': ['. . .', '^ . .'], 'exits': ['1,0'],"            \
       "'portals': [{'from': '1,2', 'to': '0,1'}], 'walls': ['0,0-1,0'],"                          \
       "'treasures': [{'cell': '1,1', 'rows': 1, 'columns': 2}],"                                  \
       "'spawners': [{'cells': ['0,1', '0,2'], 'things': ['N'], 'most': 2}],"                      \
       "'scripts': [{'cell': '1,0', 'things': ['.!3']}],"                                          \
       "'goals': [{'kind': 'collect', 'what': 'cake'}, {'kind': 'collect', 'what': 'Nut'}]},"      \
       "{'id': 'b', 'cells': ['Mo']}, {'id': 'c', 'cells': ['V Mo N']}]")

/* A file in a folder that lasts as long as the test, as does the object. Its parent is made; the
 * file is not. */
GFile *scratch(const char *name);
GFile *write_bytes(const char *name, const char *bytes, gssize length);
GFile *write_json(const char *name, const char *json);
char *read_text(GFile *file);
char *with_quotes(const char *json);

/* One of other games' files or folders, which lasts as long as the test. Where it is absent, this
 * is NULL and the test is skipped. */
GFile *sample(const char *path);

/* These fail the test on an error. */
MwLoaded *load_file(GFile *file);
MwLoaded *load_json(const char *json);
MwPack *pack_from_json(const char *json);
void save_pack(const MwPack *pack, GFile *file);

/* The first. */
const MwLevel *loaded_level(const MwLoaded *loaded);

/* Whether an import says this of how its first level differs from the original. */
gboolean tells_difference(const MwLoaded *loaded, const char *part);

/* What saving it would write. */
char *pack_text(const MwPack *pack);

/* Loads the JSON, saves it, and checks that another round changes no byte. */
char *saved_text(const char *json);

/* These write to the scratch folder "out", and return the files. */
GPtrArray *export_as(const MwPack *pack, MwExportOptions options);
GPtrArray *export_pack(const MwPack *pack, const char *only_id);
GPtrArray *export_json(const char *json);

/* Returns the number of steps. */
int undo_all(MwDocument *document);

/* The document owns both. */
MwSheet *sheet_at(MwDocument *document, guint position);
const MwLevel *level_in(MwDocument *document, guint position);

/* The edits of the list, for one level or at the end. These two return the first new level. */
MwSheet *duplicate_level(MwDocument *document, MwSheet *sheet);
MwSheet *append_pack(MwDocument *document, const MwPack *other, GPtrArray *notes, GError **error);
void move_level(MwDocument *document, MwSheet *sheet, guint position);
void delete_level(MwDocument *document, MwSheet *sheet);

void assert_text(MwDocument *document, const char *expected);
void assert_contains(const char *text, const char *part);

/* The message must name the file, and hold `cause`. */
void assert_file_refused(GFile *file, const char *cause);

typedef struct {
  const char *json, *cause;
} Refusal;

void assert_all_refused(const Refusal *refusals, gsize count);

#define FIRST_OWN MW_N_BUILT_INS

MwRecipe recipe_like(MwThing like, const char *name, const char *token);
const MwThings *full_table(void);

void assert_same_levels(const MwPack *a, const MwPack *b);

/* Files and packs for the tests of the pack library. In the JSON that these functions take, an
 * apostrophe stands for a quotation mark. */
#pragma once

#include "pack/document.h"
#include "pack/files.h"

#define PACK(members) "{'format': 'matchwright-pack', 'version': 1, " members "}"
#define LEVEL(members) PACK("'levels': [{'id': 'a', 'cells': ['. .'], " members "}]")

/* A file in a folder that lasts as long as the test, as does the object. Its parent is made; the
 * file is not. */
GFile *scratch(const char *name);
GFile *write_bytes(const char *name, const char *bytes, gssize length);
GFile *write_json(const char *name, const char *json);
char *read_text(GFile *file);
char *with_quotes(const char *json);

/* These fail the test on an error. */
MwLoaded *load_file(GFile *file);
MwLoaded *load_json(const char *json);
MwPack *pack_from_json(const char *json);
void save_pack(const MwPack *pack, GFile *file);

/* What saving it would write. */
char *pack_text(const MwPack *pack);

/* Loads the JSON, saves it, and checks that another round changes no byte. */
char *saved_text(const char *json);

/* The document owns both. */
MwSheet *sheet_at(MwDocument *document, guint position);
const MwLevel *level_in(MwDocument *document, guint position);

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

/* Its name may be one that no thing can have. */
MwRecipe random_recipe(GRand *rand);

/* Unlike any random level, it has nothing over or under a hole, which a pack would not keep. */
MwLevel random_pack_level(GRand *rand);
const char *random_text(GRand *rand);

/* It has at least one level. */
MwPack *random_pack(GRand *rand);
void assert_same_levels(const MwPack *a, const MwPack *b);

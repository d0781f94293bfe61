/* A window and a scratch folder for each test, which sees no recovery copy or setting of another.
 */
#pragma once

#include "pack/files.h"
#include "support/sketch.h"
#include "window/driver.h"

typedef struct {
  MwWindow *window; /* NULL once it has closed */
  char *folder;
  GPtrArray *paths;
} Fixture;

void add_window_test(const char *name, void (*test)(Fixture *f, gconstpointer unused));

/* In place of g_test_run(), for tests that look at no win rate and no full check, which would take
 * much of their time. Proofs, rehearsals and the first games of the level in view still run. */
int run_without_bots(void);

/* A path in the scratch folder, which the fixture owns. */
const char *path_of(Fixture *f, const char *name);
const char *write_file(Fixture *f, const char *name, const char *text);

/* Opens a window on a file, or with NULL on the welcome page. */
void open_window(Fixture *f, const char *path);

/* Writes a pack. The levels are JSON, with ' for ". */
const char *write_levels(Fixture *f, const char *name, const char *levels);

/* Opens a window on "pack.mwpack", which it writes. */
void open_levels(Fixture *f, const char *levels);

MwDocument *document_of(Fixture *f);
MwWorkspace *workspace_of(Fixture *f);
const MwPack *pack_of(Fixture *f);
const MwEntry *entry_of(Fixture *f, guint position);
guint count_steps(Fixture *f);
const MwLevel *level_in_view(Fixture *f);
gboolean is_modified(Fixture *f);

/* The ids of the open pack's levels, with spaces between. */
char *list_ids(Fixture *f);

/* No long job begins until what this returns is cancelled. */
GCancellable *block_long_work(Fixture *f);

MwLoaded *load_file(Fixture *f, const char *name);

/* Closes the message that is about to appear, which must have this in it. */
void assert_told(Fixture *f, const char *part);

/* The same for a question, which it answers with this button. */
void assert_asked(Fixture *f, const char *part, const char *button);

/* In the export dialog, which is up: chooses a folder of this name, which it makes, and accepts. */
void export_to(Fixture *f, const char *name);

#define assert_cells(f, expected)                                                                  \
  assert_layer(&level_in_view(f)->layout, MW_LAYER_CONTENT, (expected))

#define assert_ids(f, expected) assert_says(list_ids(f), (expected))

/* The pages of docs/, which the build puts into the program. */
#pragma once

#include "app/help/page.h"

#define MW_MANUAL_CONTENTS "README.md"

typedef struct {
  const char *group, *title;
  const MwPage *page;
} MwChapter;

typedef struct {
  GPtrArray *pages; /* MwPage: all of them, those of the chapters first and in their order */
  GArray *chapters; /* MwChapter: the rows of the tables on the contents page */
} MwManual;

MwManual *mw_manual_load(void);
void mw_manual_free(MwManual *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwManual, mw_manual_free)

/* The page that an address is on, or NULL. */
const MwPage *mw_manual_find(const MwManual *self, const char *address);

/* The bytes of a page or a picture, or NULL. */
GBytes *mw_manual_read(const char *path);

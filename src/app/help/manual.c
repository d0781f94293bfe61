#include "app/help/manual.h"

#include "app/boilerplate.h"
#include "manual-resources.h"

#include <string.h>

#define FOLDER MW_RESOURCES "/manual/"
#define LINK "<a href=\""

GBytes *mw_manual_read(const char *path) {
  g_autofree char *name = g_strconcat(FOLDER, path, NULL);
  return g_resource_lookup_data(mw_manual_get_resource(), name, 0, NULL);
}

static void load_folder(MwManual *self, const char *folder) {
  g_autofree char *name = g_strconcat(FOLDER, folder, NULL);
  g_auto(GStrv) children = g_resource_enumerate_children(mw_manual_get_resource(), name, 0, NULL);
  for (char **child = children; *child; child++) {
    g_autofree char *path = g_strconcat(folder, *child, NULL);
    if (g_str_has_suffix(path, "/")) {
      load_folder(self, path);
    } else if (g_str_has_suffix(path, ".md")) {
      /* A resource's bytes are followed by a zero. */
      g_autoptr(GBytes) markdown = mw_manual_read(path);
      g_ptr_array_add(self->pages, mw_page_parse(path, g_bytes_get_data(markdown, NULL)));
    }
  }
}

static const MwPage *find_linked(const MwManual *self, const MwProse *cell) {
  if (!g_str_has_prefix(cell->markup, LINK))
    return NULL;
  const char *start = cell->markup + strlen(LINK);
  g_autofree char *address = g_strndup(start, strcspn(start, "\""));
  return mw_manual_find(self, address);
}

static void add_chapters(MwManual *self, const char *group, const MwBlock *table) {
  for (guint i = table->columns; i < table->prose->len; i += table->columns) {
    const MwProse *cell = mw_block_get_prose(table, i);
    MwChapter chapter = {group, cell->text, find_linked(self, cell)};
    if (chapter.page)
      g_array_append_val(self->chapters, chapter);
  }
}

static void read_contents(MwManual *self, const MwPage *contents) {
  const char *group = contents->title;
  for (guint i = 0; i < contents->blocks->len; i++) {
    const MwBlock *block = contents->blocks->pdata[i];
    if (block->kind == MW_BLOCK_HEADING)
      group = mw_block_get_prose(block, 0)->text;
    else if (block->kind == MW_BLOCK_TABLE)
      add_chapters(self, group, block);
  }
}

static int place_of(const MwManual *self, const MwPage *page) {
  guint place = 0;
  while (place < self->chapters->len &&
         g_array_index(self->chapters, MwChapter, place).page != page)
    place++;
  return (int)place;
}

static int by_place(gconstpointer a, gconstpointer b, gpointer self) {
  return place_of(self, *(MwPage *const *)a) - place_of(self, *(MwPage *const *)b);
}

MwManual *mw_manual_load(void) {
  MwManual *self = g_new(MwManual, 1);
  self->pages = g_ptr_array_new_with_free_func((GDestroyNotify)mw_page_free);
  self->chapters = g_array_new(FALSE, FALSE, sizeof(MwChapter));
  load_folder(self, "");
  read_contents(self, mw_manual_find(self, MW_MANUAL_CONTENTS));
  g_ptr_array_sort_with_data(self->pages, by_place, self);
  return self;
}

void mw_manual_free(MwManual *self) {
  g_array_unref(self->chapters);
  g_ptr_array_unref(self->pages);
  g_free(self);
}

const MwPage *mw_manual_find(const MwManual *self, const char *address) {
  g_autofree char *path = mw_address_get_path(address);
  for (guint i = 0; i < self->pages->len; i++) {
    const MwPage *page = self->pages->pdata[i];
    if (g_str_equal(page->path, path))
      return page;
  }
  return NULL;
}

/* Where and how a pack is exported. It is remembered in the user's state folder, by the pack's
 * file, and never in the pack, which travels to other people's machines. */
#pragma once

#include "export/options.h"
#include "pack/document.h"

typedef struct {
  GFile *folder; /* NULL until one is chosen */
  const MwFormat *format;
  gboolean vectors, art;
  gboolean on_save;
} MwExportChoices;

/* The document owns them. */
const MwExportChoices *mw_export_choices_of(MwDocument *document);

/* If they cannot be remembered, they still hold for as long as the document is open. */
gboolean mw_export_choices_set(MwDocument *document, const MwExportChoices *choices,
                               GError **error);

/* For a document that was just saved to another file than `old_file`, which may be NULL. It keeps
 * the choices that it had there, but a copy does not export on save: it may be an experiment, which
 * must not reach the game. */
gboolean mw_export_choices_move(MwDocument *document, GFile *old_file, GError **error);

MwExportOptions mw_export_choices_options(const MwExportChoices *choices);

/* Asking the user for files and folders, through the portal where there is one. */
#pragma once

#include "pack/document.h"

#include <gtk/gtk.h>

/* `files` has at least one GFile. */
typedef void (*MwChosenFunc)(gpointer listener, GListModel *files);

GtkFileChooser *mw_chooser_new(GtkWindow *parent, const char *title, GtkFileChooserAction action,
                               const char *accept_label);

/* In the folder of the document's file, if there is a document and it has one. */
void mw_chooser_start_beside(GtkFileChooser *chooser, MwDocument *document);

/* `suffixes` ends with NULL; with none, the filter shows all files. */
void mw_chooser_add_filter(GtkFileChooser *chooser, const char *name, const char *const *suffixes);

/* Takes the chooser. It calls back only if something was chosen, and the listener, a GObject, is
 * still there. */
void mw_chooser_show(GtkFileChooser *chooser, MwChosenFunc chosen, gpointer listener);

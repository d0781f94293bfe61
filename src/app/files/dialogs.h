/* Asking and telling the user. No text here is ever read as markup. */
#pragma once

#include "app/boilerplate.h"
#include "pack/document.h"

/* A message with one button. */
void mw_tell(GtkWindow *parent, const char *heading, const char *body);

/* The same for a list of messages, which may be long. */
void mw_tell_list(GtkWindow *parent, const char *heading, const char *const *messages);

/* A question that has "cancel" so far, and is for the caller to complete and present. */
AdwMessageDialog *mw_question_new(GtkWindow *parent, const char *heading, const char *body);
void mw_question_add(AdwMessageDialog *question, const char *response, const char *label,
                     AdwResponseAppearance appearance);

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

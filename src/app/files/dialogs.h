/* Asking and telling the user. No text here is ever read as markup. */
#pragma once

#include "app/widgets/notes.h"
#include "pack/document.h"

/* A message with one button. Without a parent, it keeps the application running. */
void mw_tell(GtkWindow *parent, const char *heading, const char *body);

/* Both take the notes, and show none that are empty. The toast has a button that leads to them. */
void mw_dialog_show_notes(AdwMessageDialog *dialog, MwNotes *notes);
AdwToast *mw_toast_with_notes(GtkWindow *parent, const char *text, MwNotes *notes);

/* One that is up and has this widget name, or any for NULL. NULL if there is none. */
GtkWindow *mw_find_dialog(GtkWindow *parent, const char *name);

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

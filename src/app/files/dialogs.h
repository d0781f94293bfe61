/* Asking and telling the user. No text here is ever read as markup. */
#pragma once

#include "app/widgets/notes.h"

/* A message with one button. Without a parent, it keeps the application running. */
void mw_tell(GtkWindow *parent, const char *heading, const char *body);

/* These take the notes, and show none that are empty. The toast has a button that leads to them. */
void mw_tell_notes(GtkWindow *parent, const char *heading, const char *body, MwNotes *notes);
void mw_dialog_show_notes(AdwMessageDialog *dialog, MwNotes *notes);
AdwToast *mw_toast_with_notes(GtkWindow *parent, const char *text, MwNotes *notes);

/* The toast then stays long enough for it to be noticed. */
void mw_toast_add_button(AdwToast *toast, const char *label);

/* One that is up and has this widget name, or any for NULL. NULL if there is none. */
GtkWindow *mw_find_dialog(GtkWindow *parent, const char *name);

/* A question that has "cancel" so far, and is for the caller to complete and present. */
AdwMessageDialog *mw_question_new(GtkWindow *parent, const char *heading, const char *body);
void mw_question_add(AdwMessageDialog *question, const char *response, const char *label,
                     AdwResponseAppearance appearance);

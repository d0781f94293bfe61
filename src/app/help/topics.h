/* Which page of the manual is about what a window shows, and the key that opens it. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  GType (*get_type)(void); /* of a widget */
  const char *address;
  gboolean needs_focus; /* or else it is enough to be on show */
} MwHelpTopic;

/* The first that applies is taken. The last has no type, and is for any other window. */
extern const MwHelpTopic mw_help_topics[];

/* Gives F1 and the action manual.open to every window and dialog that is made from now on. */
void mw_offer_help(GtkApplication *application);

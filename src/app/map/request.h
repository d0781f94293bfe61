/* What `matchwright --play` asks for. It is checked in the process that was started, which has the
 * user's terminal and folder, before any instance that is running hears of it. */
#pragma once

#include "pack/loaded.h"

typedef struct {
  GFile *file;
  char *level; /* an id, or NULL for the map */
  MwSeed seed; /* MW_NO_SEED for a new deal each time */
} MwPlayRequest;

/* For --help. They store nothing. */
void mw_play_request_list_options(GApplication *application);

/* NULL with no error if the arguments ask for something else. */
MwPlayRequest *mw_play_request_parse(char **arguments, GError **error);
void mw_play_request_free(MwPlayRequest *request);

/* Fails unless the pack has a level to play, and the one that is asked for. */
MwLoaded *mw_play_request_load(const MwPlayRequest *request, GError **error);

#define MW_PLAY_REQUEST_FORMAT "(ssi)"
GVariant *mw_play_request_to_variant(const MwPlayRequest *request);
MwPlayRequest *mw_play_request_from_variant(GVariant *variant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPlayRequest, mw_play_request_free)

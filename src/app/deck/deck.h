/* The bar under the Play view's arena. Its buttons and keys are the actions "deck.*"
 * (transport-actions.h), "game.*" (game-actions.h) and "player.*", which its host provides. */
#pragma once

#include "app/player/arena.h"

#define MW_TYPE_DECK (mw_deck_get_type())
G_DECLARE_FINAL_TYPE(MwDeck, mw_deck, MW, DECK, GtkBox)

/* Shows the games of this arena, which gets the keyboard back after a menu. `transport` is the
 * group of "deck.*". */
void mw_deck_attach(MwDeck *self, MwArena *arena, GActionGroup *transport);

/* Shows plain text over the bar, until it is closed or another game begins. NULL shows none. */
void mw_deck_tell(MwDeck *self, const char *text);

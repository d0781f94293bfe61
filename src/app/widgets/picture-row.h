/* A row of pictures, of which one is chosen. To the keyboard it is one stop, as radio buttons are.
 */
#pragma once

#include "app/boilerplate.h"

/* It emits "changed" when another is chosen. */
#define MW_TYPE_PICTURE_ROW (mw_picture_row_get_type())
G_DECLARE_FINAL_TYPE(MwPictureRow, mw_picture_row, MW, PICTURE_ROW, GtkBox)

/* `label` is its tooltip, and what a screen reader says. */
void mw_picture_row_add(MwPictureRow *self, int value, GtkWidget *picture, const char *label);

/* The picture of a value that was added. */
gpointer mw_picture_row_get_picture(MwPictureRow *self, int value);

/* Choosing a value that has no picture leaves none chosen. The value is kept all the same. */
void mw_picture_row_choose(MwPictureRow *self, int value);
int mw_picture_row_get_chosen(MwPictureRow *self);

#include "app/help/typesetting.h"

#include "app/boilerplate.h"
#include "app/help/manual.h"
#include "app/help/search.h"

#include <string.h>

enum { LIST_INDENT = 30, MARKER_GAP = 8 };

/* In letters. A label with no least width finds one by setting its text a letter to a line, which
 * is slow. */
enum { NARROWEST_TEXT = 24, NARROWEST_CELL = 7 };

/* A heading wraps at this many letters, and so makes no column of figures wide. */
enum { WIDEST_HEAD = 10 };

void mw_set_left_to_right(GtkWidget *widget) {
  gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    mw_set_left_to_right(child);
}

/* By weight as well as by color. */
static void mark(PangoAttrList *list, guint start, guint length) {
  PangoAttribute *marks[] = {pango_attr_background_new(0xf6f6, 0xd3d3, 0x2d2d),
                             pango_attr_foreground_new(0, 0, 0),
                             pango_attr_weight_new(PANGO_WEIGHT_BOLD)};
  for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
    marks[i]->start_index = start;
    marks[i]->end_index = start + length;
    pango_attr_list_insert(list, marks[i]);
  }
}

static PangoAttrList *new_attributes(const char *text, const char *const *words) {
  PangoAttrList *list = pango_attr_list_new();
  /* A hyphen at a break would seem part of a key or a command. */
  pango_attr_list_insert(list, pango_attr_insert_hyphens_new(FALSE));
  pango_attr_list_insert(list, pango_attr_language_new(pango_language_from_string("en")));
  for (const char *const *word = words; word && *word; word++)
    for (const char *at = text; (at = mw_search_find_word(text, at, *word)); at += strlen(*word))
      mark(list, at - text, strlen(*word));
  return list;
}

GtkWidget *mw_typeset_line(const char *text, int lines, const char *const *words) {
  g_autoptr(PangoAttrList) attributes = new_attributes(text, words);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "attributes", attributes, "xalign",
                                  0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines",
                                  lines, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_label_set_width_chars(GTK_LABEL(label), NARROWEST_CELL);
  mw_set_left_to_right(label);
  return label;
}

static gboolean on_link(GtkWidget *label, const char *uri) {
  return !g_uri_peek_scheme(uri) && gtk_widget_activate_action(label, "help.follow", "s", uri);
}

static GtkWidget *new_text(const MwProse *prose, const char *const *words, GtkAccessibleRole role) {
  g_autoptr(PangoAttrList) attributes = new_attributes(prose->text, words);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "accessible-role", role, "attributes", attributes,
                                  "xalign", 0.0, "yalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "selectable", *prose->text != '\0', NULL);
  gtk_label_set_width_chars(GTK_LABEL(label), NARROWEST_TEXT);
  gtk_label_set_markup(GTK_LABEL(label), prose->markup);
  g_signal_connect(label, "activate-link", G_CALLBACK(on_link), NULL);
  return label;
}

static GtkWidget *with_class(GtkWidget *widget, const char *css_class) {
  gtk_widget_add_css_class(widget, css_class);
  return widget;
}

static GtkWidget *new_heading(const MwBlock *block, const char *const *words) {
  static const char *const classes[] = {"title-1", "title-2", "title-4"};
  GtkWidget *label = new_text(mw_block_get_prose(block, 0), words, GTK_ACCESSIBLE_ROLE_HEADING);
  gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LEVEL,
                                 (int)block->rank, -1);
  return with_class(label, classes[MIN(block->rank, G_N_ELEMENTS(classes)) - 1]);
}

/* A grid gives narrow columns all that they ask for, and the wide ones wrap in what is left. */
static GtkWidget *new_table(const MwBlock *block, const char *const *words) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  for (guint i = 0; i < block->prose->len; i++) {
    int row = (int)(i / block->columns), column = (int)(i % block->columns);
    const MwProse *prose = mw_block_get_prose(block, i);
    GtkWidget *cell = new_text(prose, words, GTK_ACCESSIBLE_ROLE_LABEL);
    gtk_label_set_width_chars(GTK_LABEL(cell), (int)MIN(strlen(prose->text) + 1, NARROWEST_CELL));
    gtk_label_set_wrap_mode(GTK_LABEL(cell), PANGO_WRAP_WORD);
    if (row == 0)
      gtk_label_set_max_width_chars(GTK_LABEL(cell), WIDEST_HEAD);
    gtk_widget_set_hexpand(cell, column + 1 == (int)block->columns);
    gtk_grid_attach(grid, with_class(cell, row == 0 ? "head" : "body-cell"), column, row, 1, 1);
  }
  return with_class(GTK_WIDGET(grid), "table");
}

/* It shrinks to the page, but never grows past its own size. */
static GtkWidget *new_picture(const MwBlock *block) {
  const MwProse *description = mw_block_get_prose(block, 0);
  g_autoptr(GBytes) bytes = block->picture ? mw_manual_read(block->picture) : NULL;
  g_autoptr(GdkTexture) texture = bytes ? gdk_texture_new_from_bytes(bytes, NULL) : NULL;
  if (!texture)
    return new_text(description, NULL, GTK_ACCESSIBLE_ROLE_LABEL);
  GtkWidget *picture = g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "alternative-text",
                                    description->text, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  mw_widget_set_label(picture, description->text);
  int width = gdk_texture_get_width(texture);
  return g_object_new(ADW_TYPE_CLAMP, "maximum-size", width, "tightening-threshold", width, "child",
                      picture, NULL);
}

static GtkWidget *new_content(const MwBlock *block, const char *const *words) {
  if (block->kind == MW_BLOCK_HEADING)
    return new_heading(block, words);
  if (block->kind == MW_BLOCK_TABLE)
    return new_table(block, words);
  if (block->kind == MW_BLOCK_PICTURE)
    return new_picture(block);
  GtkWidget *text = new_text(mw_block_get_prose(block, 0), words, GTK_ACCESSIBLE_ROLE_LABEL);
  return with_class(text, block->kind == MW_BLOCK_CODE ? "code" : "paragraph");
}

/* Not a box, which finds its height by trying one after another. */
static GtkWidget *new_item(const char *marker, GtkWidget *content) {
  GtkWidget *item = g_object_new(GTK_TYPE_GRID, "column-spacing", MARKER_GAP, NULL);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", marker, "xalign", 1.0, "yalign", 0.0,
                                  "width-request", LIST_INDENT - MARKER_GAP, NULL);
  gtk_grid_attach(GTK_GRID(item), with_class(label, "paragraph"), 0, 0, 1, 1);
  gtk_widget_set_hexpand(content, TRUE);
  gtk_grid_attach(GTK_GRID(item), content, 1, 0, 1, 1);
  return with_class(item, "item");
}

GtkWidget *mw_typeset_block(const MwBlock *block, const char *const *words) {
  GtkWidget *widget = new_content(block, words);
  if (block->marker)
    widget = new_item(block->marker, widget);
  gtk_widget_set_margin_start(widget, LIST_INDENT * ((int)block->depth - (block->marker != NULL)));
  mw_set_left_to_right(widget);
  return widget;
}

#include "app/shortcuts.h"

#include "app/boilerplate.h"

#include <glib/gi18n.h>

#define WHOSE "whose-shortcuts"

/* Each is inside the last one of the kind before. */
typedef enum { PAGE, GROUP, KEYS } Depth;

typedef struct {
  Depth depth;
  const char *title, *keys;
  gboolean is_for_players; /* of a page or a group */
} Row;

static const Row rows[] = {
    {PAGE, N_("General")},
    {GROUP, N_("Files")},
    {KEYS, N_("New pack"), "<Control>n"},
    {KEYS, N_("New window"), "<Control><Shift>n"},
    {KEYS, N_("Open"), "<Control>o"},
    {KEYS, N_("Save"), "<Control>s"},
    {KEYS, N_("Save as"), "<Control><Shift>s"},
    {KEYS, N_("Import"), "<Control>i"},
    {KEYS, N_("Export"), "<Control>e"},
    {KEYS, N_("Close the window"), "<Control>w"},
    {KEYS, N_("Quit"), "<Control>q"},
    {GROUP, N_("Levels")},
    {KEYS, N_("Undo"), "<Control>z"},
    {KEYS, N_("Redo"), "<Control><Shift>z <Control>y"},
    {KEYS, N_("Add a level"), "<Control>t"},
    {KEYS, N_("Duplicate"), "<Control>d"},
    {KEYS, N_("Previous level"), "<Control>Page_Up"},
    {KEYS, N_("Next level"), "<Control>Page_Down"},
    {KEYS, N_("Move earlier"), "<Control><Shift>Page_Up"},
    {KEYS, N_("Move later"), "<Control><Shift>Page_Down"},
    {GROUP, N_("Views")},
    {KEYS, N_("Edit"), "<Control>1"},
    {KEYS, N_("Play"), "<Control>2"},
    {KEYS, N_("Pack"), "<Control>3"},
    {KEYS, N_("Switch between Edit and Play"), "F5"},
    {KEYS, N_("Play the pack from its map"), "F6"},
    {KEYS, N_("Side panel, to rename"), "F2"},
    {KEYS, N_("Keyboard shortcuts"), "<Control>question"},

    {PAGE, N_("Painting")},
    {GROUP, N_("Tools")},
    {KEYS, N_("Brush"), "b"},
    {KEYS, N_("Fill"), "f"},
    {KEYS, N_("Rectangle"), "p"},
    {KEYS, N_("Line"), "l"},
    {KEYS, N_("Eraser"), "e"},
    {KEYS, N_("Picker"), "i"},
    {KEYS, N_("Select"), "r"},
    {KEYS, N_("Next symmetry"), "m"},
    {GROUP, N_("Cell Cursor")},
    {KEYS, N_("Go to the cursor"), "g"},
    {KEYS, N_("Move it"), "Left Right Up Down"},
    {KEYS, N_("Ends of the row"), "Home End"},
    {KEYS, N_("Use the tool"), "Return space"},
    {KEYS, N_("Remove what is in hand"), "<Shift>Return"},
    {KEYS, N_("Begin a drag"), "d"},
    {KEYS, N_("Wall on that side"), "<Alt>Right"},
    {KEYS, N_("Board menu"), "<Shift>F10"},
    {GROUP, N_("Selection")},
    {KEYS, N_("Select all"), "<Control>a"},
    {KEYS, N_("Select none, or cancel"), "Escape"},
    {KEYS, N_("Cut"), "<Control>x"},
    {KEYS, N_("Copy"), "<Control>c"},
    {KEYS, N_("Paste"), "<Control>v"},
    {KEYS, N_("Clear"), "Delete"},
    {KEYS, N_("Move it that way"), "<Control>Right"},
    {GROUP, N_("Board")},
    {KEYS, N_("Flip left to right"), "x"},
    {KEYS, N_("Flip top to bottom"), "y"},
    {KEYS, N_("Rotate right"), "z"},
    {KEYS, N_("Rotate left"), "<Shift>z"},
    {KEYS, N_("Insert on that side"), "<Control><Shift>Right"},
    {KEYS, N_("Delete the row"), "<Control>Delete"},
    {KEYS, N_("Delete the column"), "<Control><Shift>Delete"},
    {GROUP, N_("Palette")},
    {KEYS, N_("Previous or next entry"), "comma period"},
    {KEYS, N_("Previous or next page"), "Page_Up Page_Down"},
    {KEYS, N_("Layers"), "1...9"},
    {GROUP, N_("View")},
    {KEYS, N_("Zoom in"), "<Control>plus"},
    {KEYS, N_("Zoom out"), "<Control>minus"},
    {KEYS, N_("Fit the board"), "<Control>0"},
    {KEYS, N_("Preview a deal"), "v"},
    {KEYS, N_("Roll again"), "n"},

    {PAGE, N_("Playing"), .is_for_players = TRUE},
    {GROUP, N_("Game"), .is_for_players = TRUE},
    {KEYS, N_("Move the cursor"), "Left Right Up Down"},
    {KEYS, N_("Select, to swap by an arrow"), "space Return"},
    {KEYS, N_("Swap at once"), "<Shift>Left <Shift>Right"},
    {KEYS, N_("Boosters"), "1...6"},
    {KEYS, N_("Hint"), "h"},
    {KEYS, N_("Shuffle"), "s"},
    {KEYS, N_("Skip the bonus"), "Escape"},
    {KEYS, N_("Skip the tutorial"), "<Alt>k"},
    {KEYS, N_("Put a tutorial’s text away"), "Escape"},
    {KEYS, N_("Mute"), "m"},
    {KEYS, N_("Restart"), "r"},
    {KEYS, N_("Copy replay"), "<Control>c"},
    {GROUP, N_("Play-Testing")},
    {KEYS, N_("New deal"), "n"},
    {KEYS, N_("Type a seed"), "d"},
    {KEYS, N_("Undo a move"), "<Control>z"},
    {KEYS, N_("Redo it"), "<Control><Shift>z"},
    {KEYS, N_("First or last move"), "Home End"},
    {KEYS, N_("Pause or resume"), "p"},
    {KEYS, N_("Step one wave"), "period"},
    {KEYS, N_("Slower or faster"), "less greater"},
    {KEYS, N_("Bot, or take over"), "b"},
    {KEYS, N_("Show all swaps"), "a"},
    {KEYS, N_("Add five moves"), "plus"},
    {KEYS, N_("Paste replay"), "<Control>v"},
    {KEYS, N_("Board to new level"), "<Control><Shift>t"},
    {GROUP, N_("Level Map"), .is_for_players = TRUE},
    {KEYS, N_("Previous or next level"), "Left Right"},
    {KEYS, N_("Ten levels back or on"), "Page_Up Page_Down"},
    {KEYS, N_("First or last level"), "Home End"},
    {KEYS, N_("Choose the level"), "Return"},
    {KEYS, N_("Back to the map"), "<Alt>Left"},

    {PAGE, N_("Pack")},
    {GROUP, N_("Levels")},
    {KEYS, N_("Search"), "<Control>f"},
    {KEYS, N_("Open in Edit"), "Return"},
    {KEYS, N_("Select all"), "<Control>a"},
    {KEYS, N_("Select none"), "Escape"},
    {KEYS, N_("Select or unselect"), "<Control>space"},
    {KEYS, N_("Cut"), "<Control>x"},
    {KEYS, N_("Copy"), "<Control>c"},
    {KEYS, N_("Paste"), "<Control>v"},
    {KEYS, N_("Delete"), "Delete"},
    {KEYS, N_("Move to a position"), "<Control>m"},
    {GROUP, N_("Difficulty Curve")},
    {KEYS, N_("Previous or next level"), "Left Right"},
    {KEYS, N_("Next point that way"), "<Control>Right"},
    {KEYS, N_("Add a point"), "space Insert"},
    {KEYS, N_("Raise or lower it"), "Up Down"},
    {KEYS, N_("Slide it that way"), "<Alt>Right"},
    {KEYS, N_("Remove it"), "Delete"},
    {KEYS, N_("Zoom"), "plus minus 0"},
};

enum { COLUMNS = 3, MARGIN = 18, ROW_SPACING = 4, COLUMN_SPACING = 12 };
enum { PLAYERS_WIDTH = 900, PLAYERS_HEIGHT = 500 };

static GtkWidget *new_label(const Row *row) {
  return g_object_new(GTK_TYPE_LABEL, "label", _(row->title), "xalign", 0.0, NULL);
}

static GtkFlowBox *add_page(GtkStack *pages, const Row *row) {
  GtkWidget *groups = g_object_new(
      GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "max-children-per-line", COLUMNS,
      "valign", GTK_ALIGN_START, "row-spacing", MARGIN, "column-spacing", MARGIN, "margin-start",
      MARGIN, "margin-end", MARGIN, "margin-top", MARGIN, "margin-bottom", MARGIN, NULL);
  GtkWidget *page = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", groups, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);
  gtk_stack_add_titled(pages, page, row->title, _(row->title));
  return GTK_FLOW_BOX(groups);
}

static GtkGrid *add_group(GtkFlowBox *page, const Row *row) {
  GtkGrid *group = g_object_new(GTK_TYPE_GRID, "row-spacing", ROW_SPACING, "column-spacing",
                                COLUMN_SPACING, NULL);
  GtkWidget *heading = new_label(row);
  gtk_widget_add_css_class(heading, "heading");
  gtk_grid_attach(group, heading, 0, 0, 2, 1);
  gtk_flow_box_append(page, GTK_WIDGET(group));
  return group;
}

static void add_keys(GtkGrid *group, const Row *row) {
  GtkWidget *title = new_label(row);
  gtk_grid_attach_next_to(group, title, NULL, GTK_POS_BOTTOM, 1, 1);
  gtk_grid_attach_next_to(group, gtk_shortcut_label_new(row->keys), title, GTK_POS_RIGHT, 1, 1);
}

/* GTK 4.8's own shortcuts window shuffles its groups, and warns once it has two pages. */
static void fill(GtkStack *pages, MwKeys keys) {
  GtkFlowBox *page = NULL;
  GtkGrid *group = NULL;
  gboolean is_wanted = FALSE;
  for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
    if (row->depth != KEYS)
      is_wanted = keys == MW_KEYS_OF_DESIGNERS || row->is_for_players;
    if (!is_wanted)
      continue;
    if (row->depth == PAGE)
      page = add_page(pages, row);
    else if (row->depth == GROUP)
      group = add_group(page, row);
    else
      add_keys(group, row);
  }
}

static void on_show(GSimpleAction *action, GVariant *unused, gpointer parent) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(MW_UI("shortcuts"));
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  GtkStack *pages = GTK_STACK(gtk_builder_get_object(builder, "pages"));
  MwKeys keys = GPOINTER_TO_INT(g_object_get_data(parent, WHOSE));
  fill(pages, keys);
  if (keys == MW_KEYS_OF_PLAYERS)
    gtk_window_set_default_size(window, PLAYERS_WIDTH, PLAYERS_HEIGHT);
  gtk_window_set_transient_for(window, parent);
  gtk_window_present(window);
}

void mw_shortcuts_action_add(GtkApplicationWindow *window, MwKeys keys) {
  static const GActionEntry entries[] = {{"shortcuts", on_show}};
  g_object_set_data(G_OBJECT(window), WHOSE, GINT_TO_POINTER(keys));
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}

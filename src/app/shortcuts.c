#include "app/shortcuts.h"

#include "app/access/naming.h"
#include "app/boilerplate.h"

#include <glib/gi18n.h>

#define WHOSE "whose-shortcuts"

/* Each is inside the last one of the next kind. */
typedef enum { KEYS, GROUP, PAGE } Depth;

typedef struct {
  const char *title, *keys;
  Depth depth;
  gboolean is_for_players; /* of a page or a group */
} Row;

static const Row rows[] = {
    {N_("General"), .depth = PAGE},
    {N_("Files"), .depth = GROUP},
    {N_("New pack"), "<Control>n"},
    {N_("New window"), "<Control><Shift>n"},
    {N_("Open"), "<Control>o"},
    {N_("Save"), "<Control>s"},
    {N_("Save as"), "<Control><Shift>s"},
    {N_("Import"), "<Control>i"},
    {N_("Export"), "<Control>e"},
    {N_("Close the window"), "<Control>w"},
    {N_("Quit"), "<Control>q"},
    {N_("Levels"), .depth = GROUP},
    {N_("Undo"), "<Control>z"},
    {N_("Redo"), "<Control><Shift>z <Control>y"},
    {N_("Add a level"), "<Control>t"},
    {N_("Duplicate"), "<Control>d"},
    {N_("Previous level"), "<Control>Page_Up"},
    {N_("Next level"), "<Control>Page_Down"},
    {N_("Move earlier"), "<Control><Shift>Page_Up"},
    {N_("Move later"), "<Control><Shift>Page_Down"},
    {N_("Views"), .depth = GROUP},
    {N_("Edit"), "<Control>1"},
    {N_("Play"), "<Control>2"},
    {N_("Pack"), "<Control>3"},
    {N_("Switch between Edit and Play"), "F5"},
    {N_("Play the pack from its map"), "F6"},
    {N_("Side panel, to rename"), "F2"},
    {N_("Help"), .depth = GROUP},
    {N_("The manual"), "F1"},
    {N_("Search it"), "<Control>f"},
    {N_("Back or forward"), "<Alt>Left <Alt>Right"},
    {N_("Keyboard shortcuts"), "<Control>question"},

    {N_("Painting"), .depth = PAGE},
    {N_("Tools"), .depth = GROUP},
    {N_("Brush"), "b"},
    {N_("Fill"), "f"},
    {N_("Rectangle"), "p"},
    {N_("Line"), "l"},
    {N_("Eraser"), "e"},
    {N_("Picker"), "i"},
    {N_("Select"), "r"},
    {N_("Next symmetry"), "m"},
    {N_("Cell Cursor"), .depth = GROUP},
    {N_("Go to the cursor"), "g"},
    {N_("Move it"), "Left Right Up Down"},
    {N_("Ends of the row"), "Home End"},
    {N_("Use the tool"), "Return space"},
    {N_("Remove what is in hand"), "<Shift>Return"},
    {N_("Begin a drag"), "d"},
    {N_("Wall on that side"), "<Alt>Right"},
    {N_("Board menu"), "<Shift>F10"},
    {N_("Selection"), .depth = GROUP},
    {N_("Select all"), "<Control>a"},
    {N_("Select none, or cancel"), "Escape"},
    {N_("Cut"), "<Control>x"},
    {N_("Copy"), "<Control>c"},
    {N_("Paste"), "<Control>v"},
    {N_("Clear"), "Delete"},
    {N_("Move it that way"), "<Control>Right"},
    {N_("Board"), .depth = GROUP},
    {N_("Flip left to right"), "x"},
    {N_("Flip top to bottom"), "y"},
    {N_("Rotate right"), "z"},
    {N_("Rotate left"), "<Shift>z"},
    {N_("Insert on that side"), "<Control><Shift>Right"},
    {N_("Delete the row"), "<Control>Delete"},
    {N_("Delete the column"), "<Control><Shift>Delete"},
    {N_("Palette"), .depth = GROUP},
    {N_("Previous or next entry"), "comma period"},
    {N_("Previous or next page"), "Page_Up Page_Down"},
    {N_("Layers"), "1...9"},
    {N_("View"), .depth = GROUP},
    {N_("Zoom in"), "<Control>plus"},
    {N_("Zoom out"), "<Control>minus"},
    {N_("Fit the board"), "<Control>0"},
    {N_("Preview a deal"), "v"},
    {N_("Roll again"), "n"},

    {N_("Playing"), .depth = PAGE, .is_for_players = TRUE},
    {N_("Game"), .depth = GROUP, .is_for_players = TRUE},
    {N_("Move the cursor"), "Left Right Up Down"},
    {N_("Select, to swap by an arrow"), "space Return"},
    {N_("Swap at once"), "<Shift>Left <Shift>Right"},
    {N_("Boosters"), "1...6"},
    {N_("Hint"), "h"},
    {N_("Shuffle"), "s"},
    {N_("Skip the bonus"), "Escape"},
    {N_("Skip the tutorial"), "<Alt>k"},
    {N_("Put a tutorial’s text away"), "Escape"},
    {N_("Mute"), "m"},
    {N_("Restart"), "r"},
    {N_("Copy replay"), "<Control>c"},
    {N_("Play-Testing"), .depth = GROUP},
    {N_("New deal"), "n"},
    {N_("Type a seed"), "d"},
    {N_("Undo a move"), "<Control>z"},
    {N_("Redo it"), "<Control><Shift>z"},
    {N_("First or last move"), "Home End"},
    {N_("Pause or resume"), "p"},
    {N_("Step one wave"), "period"},
    {N_("Slower or faster"), "less greater"},
    {N_("Bot, or take over"), "b"},
    {N_("Show all swaps"), "a"},
    {N_("Add five moves"), "plus"},
    {N_("Paste replay"), "<Control>v"},
    {N_("Board to new level"), "<Control><Shift>t"},
    {N_("Level Map"), .depth = GROUP, .is_for_players = TRUE},
    {N_("Previous or next level"), "Left Right"},
    {N_("Ten levels back or on"), "Page_Up Page_Down"},
    {N_("First or last level"), "Home End"},
    {N_("Choose the level"), "Return"},
    {N_("Back to the map"), "<Alt>Left"},
    {N_("The manual"), "F1"},

    {N_("Pack"), .depth = PAGE},
    {N_("Levels"), .depth = GROUP},
    {N_("Search"), "<Control>f"},
    {N_("Open in Edit"), "Return"},
    {N_("Select all"), "<Control>a"},
    {N_("Select none"), "Escape"},
    {N_("Select or unselect"), "<Control>space"},
    {N_("Cut"), "<Control>x"},
    {N_("Copy"), "<Control>c"},
    {N_("Paste"), "<Control>v"},
    {N_("Delete"), "Delete"},
    {N_("Move to a position"), "<Control>m"},
    {N_("Difficulty Curve"), .depth = GROUP},
    {N_("Previous or next level"), "Left Right"},
    {N_("Next point that way"), "<Control>Right"},
    {N_("Add a point"), "space Insert"},
    {N_("Raise or lower it"), "Up Down"},
    {N_("Slide it that way"), "<Alt>Right"},
    {N_("Remove it"), "Delete"},
    {N_("Zoom"), "plus minus 0"},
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
  mw_widget_set_label(groups, _(row->title));
  gtk_stack_add_titled(pages, page, row->title, _(row->title));
  return GTK_FLOW_BOX(groups);
}

/* A group is what takes the focus, so a screen reader has its keys from there. */
static void describe_group(GtkWidget *group) {
  g_autofree char *keys = mw_widget_read(group);
  mw_widget_set_description(gtk_widget_get_parent(group), keys);
}

static GtkGrid *add_group(GtkFlowBox *page, const Row *row) {
  GtkGrid *group = g_object_new(GTK_TYPE_GRID, "row-spacing", ROW_SPACING, "column-spacing",
                                COLUMN_SPACING, NULL);
  GtkWidget *heading = new_label(row);
  gtk_widget_add_css_class(heading, "heading");
  gtk_grid_attach(group, heading, 0, 0, 2, 1);
  gtk_flow_box_append(page, GTK_WIDGET(group));
  mw_widget_set_label(gtk_widget_get_parent(GTK_WIDGET(group)), _(row->title));
  g_signal_connect(group, "map", G_CALLBACK(describe_group), NULL);
  return group;
}

/* Without its English catalog, GTK calls a key "Page_Up". */
static GtkWidget *new_key_caps(const char *keys) {
  GtkWidget *caps = gtk_shortcut_label_new(keys);
  g_autoptr(GList) labels = mw_widget_list_texts(caps);
  for (const GList *link = labels; link; link = link->next) {
    g_autofree char *name = g_strdup(gtk_label_get_label(link->data));
    gtk_label_set_label(link->data, g_strdelimit(name, "_", ' '));
  }
  return caps;
}

static void add_keys(GtkGrid *group, const Row *row) {
  GtkWidget *title = new_label(row);
  gtk_grid_attach_next_to(group, title, NULL, GTK_POS_BOTTOM, 1, 1);
  gtk_grid_attach_next_to(group, new_key_caps(row->keys), title, GTK_POS_RIGHT, 1, 1);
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

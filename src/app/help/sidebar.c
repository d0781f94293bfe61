#include "app/help/sidebar.h"

#include "app/boilerplate.h"
#include "app/help/search.h"
#include "app/help/typesetting.h"
#include "app/widgets/scrolling.h"

enum { MOST_HITS = 40, EXCERPT_LETTERS = 120, ROW_SPACING = 2 };

struct _MwHelpSidebar {
  AdwBin parent_instance;
  GtkEditable *search;
  GtkStack *lists;
  GtkListBox *contents, *results;

  const MwManual *manual;
  GStrv words;
  GArray *hits; /* MwHit */
};

G_DEFINE_FINAL_TYPE(MwHelpSidebar, mw_help_sidebar, ADW_TYPE_BIN)

static guint chosen_signal;

static const MwChapter *chapter_of(MwHelpSidebar *self, GtkListBoxRow *row) {
  return &g_array_index(self->manual->chapters, MwChapter, gtk_list_box_row_get_index(row));
}

static GtkListBoxRow *add_row(GtkListBox *list, GtkWidget *content, const char *name) {
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
  mw_widget_set_label(row, name);
  mw_set_left_to_right(row);
  gtk_list_box_append(list, row);
  return GTK_LIST_BOX_ROW(row);
}

static GtkWidget *new_line(const char *text, int lines, const char *css_class, GStrv words) {
  GtkWidget *line = mw_typeset_line(text, lines, (const char *const *)words);
  gtk_widget_add_css_class(line, css_class);
  return line;
}

static void head_group(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self) {
  const char *group = chapter_of(self, row)->group;
  if (!gtk_list_box_row_get_header(row) && (!before || chapter_of(self, before)->group != group))
    gtk_list_box_row_set_header(row, new_line(group, 1, "group", NULL));
}

void mw_help_sidebar_set_manual(MwHelpSidebar *self, const MwManual *manual) {
  self->manual = manual;
  for (guint i = 0; i < manual->chapters->len; i++) {
    const char *title = g_array_index(manual->chapters, MwChapter, i).title;
    add_row(self->contents, mw_typeset_line(title, 2, NULL), title);
  }
  gtk_list_box_set_header_func(self->contents, head_group, self, NULL);
}

/* In a new window, the row has no place until the first layout. */
static gboolean show_selected_row(GtkWidget *sidebar, GdkFrameClock *clock, gpointer contents) {
  GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(contents));
  if (gtk_widget_get_height(sidebar) == 0)
    return G_SOURCE_CONTINUE;
  if (row)
    mw_scroll_into_view(row);
  return G_SOURCE_REMOVE;
}

void mw_help_sidebar_point_at(MwHelpSidebar *self, const MwPage *page) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->contents, 0);
  for (int next = 1; row && chapter_of(self, row)->page != page; next++)
    row = gtk_list_box_get_row_at_index(self->contents, next);
  gtk_list_box_select_row(self->contents, row);
  gtk_widget_add_tick_callback(GTK_WIDGET(self), show_selected_row, self->contents, NULL);
}

static void add_hit(MwHelpSidebar *self, const MwHit *hit) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, ROW_SPACING));
  g_autofree char *start =
      g_utf8_substring(hit->excerpt, 0, MIN(g_utf8_strlen(hit->excerpt, -1), EXCERPT_LETTERS));
  g_autofree char *excerpt =
      g_strconcat(hit->is_cut ? "…" : "", g_strdelimit(start, "\n", ' '), NULL);
  g_autofree char *name = hit->heading == hit->page->title
                              ? g_strdup(hit->heading)
                              : g_strdup_printf("%s › %s", hit->page->title, hit->heading);
  gtk_box_append(box, new_line(name, 2, "heading", NULL));
  gtk_box_append(box, new_line(excerpt, 2, "caption", self->words));
  gtk_accessible_update_property(GTK_ACCESSIBLE(add_row(self->results, GTK_WIDGET(box), name)),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, excerpt, -1);
}

static void on_search_changed(MwHelpSidebar *self) {
  g_auto(GStrv) words = mw_search_split(gtk_editable_get_text(self->search));
  if (self->words && g_strv_equal((const char *const *)words, (const char *const *)self->words))
    return;
  g_clear_pointer(&self->words, g_strfreev);
  g_clear_pointer(&self->hits, g_array_unref);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->results, 0));)
    gtk_list_box_remove(self->results, GTK_WIDGET(row));
  if (!*words) {
    gtk_stack_set_visible_child_name(self->lists, "contents");
    return;
  }
  self->words = g_steal_pointer(&words);
  self->hits = mw_search(self->manual, mw_help_sidebar_get_words(self));
  for (guint i = 0; i < MIN(self->hits->len, MOST_HITS); i++)
    add_hit(self, &g_array_index(self->hits, MwHit, i));
  gtk_stack_set_visible_child_name(self->lists, self->hits->len > 0 ? "results" : "nothing");
}

static void on_chapter_activated(MwHelpSidebar *self, GtkListBoxRow *row) {
  g_signal_emit(self, chosen_signal, 0, &(MwPlace){chapter_of(self, row)->page});
}

static void on_hit_activated(MwHelpSidebar *self, GtkListBoxRow *row) {
  const MwHit *hit = &g_array_index(self->hits, MwHit, gtk_list_box_row_get_index(row));
  g_signal_emit(self, chosen_signal, 0, &(MwPlace){hit->page, hit->block});
}

/* Enter can come before the entry has told of what was typed. */
static void on_search_activated(MwHelpSidebar *self) {
  on_search_changed(self);
  GtkListBoxRow *best = gtk_list_box_get_row_at_index(self->results, 0);
  if (best)
    gtk_widget_activate(GTK_WIDGET(best));
}

const char *const *mw_help_sidebar_get_words(MwHelpSidebar *self) {
  return (const char *const *)self->words;
}

void mw_help_sidebar_begin_search(MwHelpSidebar *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  gtk_editable_select_region(self->search, 0, -1);
}

gboolean mw_help_sidebar_end_search(MwHelpSidebar *self) {
  gboolean was_searching = *gtk_editable_get_text(self->search) != '\0';
  gtk_editable_set_text(self->search, "");
  return was_searching;
}

static void mw_help_sidebar_finalize(GObject *object) {
  MwHelpSidebar *self = MW_HELP_SIDEBAR(object);
  g_strfreev(self->words);
  g_clear_pointer(&self->hits, g_array_unref);
  G_OBJECT_CLASS(mw_help_sidebar_parent_class)->finalize(object);
}

static void mw_help_sidebar_class_init(MwHelpSidebarClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_help_sidebar_finalize;
  chosen_signal = mw_pointer_signal_new(klass, "chosen");
  mw_class_set_template(klass, "help-sidebar");
  mw_class_bind_child(klass, MwHelpSidebar, search);
  mw_class_bind_child(klass, MwHelpSidebar, lists);
  mw_class_bind_child(klass, MwHelpSidebar, contents);
  mw_class_bind_child(klass, MwHelpSidebar, results);
  mw_class_bind_callback(klass, on_search_changed);
  mw_class_bind_callback(klass, on_search_activated);
  mw_class_bind_callback(klass, on_chapter_activated);
  mw_class_bind_callback(klass, on_hit_activated);
}

static void mw_help_sidebar_init(MwHelpSidebar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

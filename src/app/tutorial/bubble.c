#include "app/tutorial/bubble.h"

#include <glib/gi18n.h>

struct _MwBubble {
  AdwBin parent_instance;
  GtkWidget *footer, *skip, *dismiss;
  GtkLabel *text, *progress;
};

G_DEFINE_FINAL_TYPE(MwBubble, mw_bubble, ADW_TYPE_BIN)

/* A step that is shown without text has a swap. */
static const char *words_for(const char *text) {
  return *text ? text : _("Swap the two marked pieces.");
}

static void describe_swap(MwBubble *self, MwEdge swap) {
  g_autofree char *description =
      swap.a == MW_NO_CELL ? g_strdup("")
                           : g_strdup_printf(_("Swap %s with %s."), mw_cell_notation(swap.a).text,
                                             mw_cell_notation(swap.b).text);
  mw_widget_set_description(GTK_WIDGET(self), description);
}

void mw_bubble_show(MwBubble *self, MwLesson lesson) {
  gtk_label_set_text(self->text, words_for(lesson.text));
  /* Translators: a step of a tutorial. There is room for little more than the numbers. */
  mw_label_printf(self->progress, _("%d of %d"), lesson.step + 1, lesson.n_steps);
  if (lesson.n_steps == 1)
    gtk_label_set_text(self->progress, "");
  gboolean has_swap = lesson.swap.a != MW_NO_CELL;
  gtk_widget_set_visible(self->dismiss, !has_swap);
  /* To put the last text away is all that is left to skip. */
  gtk_widget_set_visible(self->skip, has_swap || lesson.step + 1 < lesson.n_steps);
  describe_swap(self, lesson.swap);
}

int mw_bubble_measure_text(MwBubble *self, const char *text, int width) {
  GtkBorder padding;
  gtk_style_context_get_padding(gtk_widget_get_style_context(GTK_WIDGET(self)), &padding);
  PangoLayout *layout = gtk_widget_create_pango_layout(GTK_WIDGET(self->text), words_for(text));
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout, MAX(width - padding.left - padding.right, 1) * PANGO_SCALE);
  int text_height, footer_height;
  pango_layout_get_pixel_size(layout, NULL, &text_height);
  g_object_unref(layout);
  gtk_widget_measure(self->footer, GTK_ORIENTATION_VERTICAL, -1, &footer_height, NULL, NULL, NULL);
  return padding.top + text_height + footer_height + padding.bottom;
}

static void mw_bubble_class_init(MwBubbleClass *klass) {
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_ALERT);
  mw_class_set_template(klass, "bubble");
  mw_class_bind_child(klass, MwBubble, footer);
  mw_class_bind_child(klass, MwBubble, skip);
  mw_class_bind_child(klass, MwBubble, dismiss);
  mw_class_bind_child(klass, MwBubble, text);
  mw_class_bind_child(klass, MwBubble, progress);
}

static void mw_bubble_init(MwBubble *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/panels/section.h"

#include "app/panels/following.h"
#include "app/panels/postponed.h"
#include "app/panels/steady-number.h"

/* Changes to one control that follow each other more closely than this are one step to undo. */
#define GESTURE_PAUSE (1 * G_TIME_SPAN_SECOND)

typedef struct {
  MwSubject subject;
  gboolean showing;
  gint64 edited_at;

  GtkWidget *changed; /* the control whose value is on its way to the document */
  MwPostponed commit;
  gboolean hears_flush;
} MwSectionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(MwSection, mw_section, MW_TYPE_VIEW)

G_DEFINE_ENUM_TYPE(MwSubject, mw_subject, G_DEFINE_ENUM_VALUE(MW_SUBJECT_LEVEL, "level"),
                   G_DEFINE_ENUM_VALUE(MW_SUBJECT_SELECTION, "selection"),
                   G_DEFINE_ENUM_VALUE(MW_SUBJECT_DEFAULTS, "defaults"))

gpointer mw_section_get_control(MwSection *self, const char *id) {
  return gtk_widget_get_template_child(GTK_WIDGET(self), G_OBJECT_TYPE(self), id);
}

MwSubject mw_section_get_subject(gpointer self) {
  const MwSectionPrivate *priv = mw_section_get_instance_private(MW_SECTION(self));
  return priv->subject;
}

GPtrArray *mw_section_list_sheets(gpointer self) {
  if (mw_section_get_subject(self) == MW_SUBJECT_LEVEL)
    return mw_sheets_new(mw_view_get_sheet(self));
  if (mw_section_get_subject(self) == MW_SUBJECT_SELECTION)
    return g_ptr_array_ref((GPtrArray *)mw_view_get_selection(self));
  return mw_list_all_sheets(mw_view_get_document(self));
}

MwOverrides *mw_section_find_overrides(gpointer self) {
  g_autoptr(GPtrArray) sheets = mw_section_list_sheets(self);
  return mw_overrides_find(mw_view_get_document(self), sheets);
}

/* False if there is none. */
static gboolean copy_subject(MwSection *self, MwLevel *level) {
  const GPtrArray *selection = mw_view_get_selection(self);
  gboolean is_selection = mw_section_get_subject(self) == MW_SUBJECT_SELECTION;
  if (!mw_view_get_level(self) || (is_selection && selection->len == 0))
    return FALSE;
  *level = is_selection ? mw_entry_at(selection, 0)->level : *mw_view_get_level(self);
  if (mw_section_get_subject(self) == MW_SUBJECT_DEFAULTS)
    level->settings = mw_document_get_pack(mw_view_get_document(self))->defaults;
  return TRUE;
}

static void show_subject(MwSection *self) {
  MwSectionPrivate *priv = mw_section_get_instance_private(self);
  const MwSectionClass *klass = MW_SECTION_GET_CLASS(self);
  MwLevel level;
  if (priv->changed || !copy_subject(self, &level))
    return;
  priv->showing = TRUE;
  for (const MwBinding *binding = klass->bindings; binding && binding->id; binding++)
    mw_control_set(mw_section_get_control(self, binding->id),
                   G_STRUCT_MEMBER(int, &level, binding->offset));
  if (klass->show)
    klass->show(self, &level);
  priv->showing = FALSE;
}

static void on_level_changed(MwView *view) {
  if (mw_section_get_subject(view) == MW_SUBJECT_LEVEL)
    show_subject(MW_SECTION(view));
}

/* The user's change to a control. */
typedef struct {
  MwSection *section;
  GtkWidget *control;
  const MwBinding *binding; /* NULL if it has none */
} Change;

static Change change_of(MwSection *self, GtkWidget *control) {
  Change change = {self, control, NULL};
  for (const MwBinding *each = MW_SECTION_GET_CLASS(self)->bindings; each && each->id; each++)
    if (mw_section_get_control(self, each->id) == control)
      change.binding = each;
  return change;
}

static void change_level(MwLevel *level, const Change *change) {
  const MwSectionClass *klass = MW_SECTION_GET_CLASS(change->section);
  if (change->binding)
    G_STRUCT_MEMBER(int, level, change->binding->offset) = mw_control_get(change->control);
  if (klass->edit)
    klass->edit(change->section, change->control, level);
}

static void change_entry(MwEntry *entry, gconstpointer change) {
  change_level(&entry->level, change);
}

static void change_level_in_view(MwSection *self, const MwLevel *level, const char *gesture) {
  const MwSectionClass *klass = MW_SECTION_GET_CLASS(self);
  MwSheet *sheet = mw_view_get_sheet(self);
  g_auto(MwTutorial) tutorial = klass->carry
                                    ? klass->carry(self, level)
                                    : mw_tutorial_copy(&mw_sheet_get_entry(sheet)->tutorial);
  mw_document_reshape_level(mw_view_get_document(self), sheet, level, &tutorial, gesture);
}

static void change_subject(MwSection *self, Change change, const char *gesture) {
  MwDocument *document = mw_view_get_document(self);
  MwLevel level;
  if (mw_section_get_subject(self) == MW_SUBJECT_SELECTION) {
    mw_document_edit_entries(document, mw_view_get_selection(self), change_entry, &change, gesture);
  } else if (copy_subject(self, &level)) {
    change_level(&level, &change);
    if (mw_section_get_subject(self) == MW_SUBJECT_DEFAULTS)
      mw_document_set_defaults(document, &level.settings, gesture);
    else
      change_level_in_view(self, &level, gesture);
  }
}

static gboolean is_gradual(GtkWidget *control) {
  return GTK_IS_SPIN_BUTTON(control) || GTK_IS_RANGE(control);
}

static void commit(gpointer self) {
  MwSectionPrivate *priv = mw_section_get_instance_private(self);
  g_autofree char *gesture =
      is_gradual(priv->changed) ? g_strdup_printf("%p", (void *)priv->changed) : NULL;
  change_subject(self, change_of(self, priv->changed), gesture);
  priv->edited_at = g_get_monotonic_time();
}

static void commit_and_show(gpointer self) {
  MwSectionPrivate *priv = mw_section_get_instance_private(self);
  commit(self);
  priv->changed = NULL;
  /* Also if the change was corrected to no change, of which the document has nothing to say. */
  show_subject(self);
}

static void on_flush(MwSection *self) {
  MwSectionPrivate *priv = mw_section_get_instance_private(self);
  mw_postponed_finish(&priv->commit);
}

static guint count_levels(MwSection *self) {
  if (mw_section_get_subject(self) == MW_SUBJECT_DEFAULTS)
    return mw_document_count_levels(mw_view_get_document(self));
  return mw_section_get_subject(self) == MW_SUBJECT_LEVEL ? 1 : mw_view_get_selection(self)->len;
}

static void on_changed(GtkWidget *control, MwSection *self) {
  MwSectionPrivate *priv = mw_section_get_instance_private(self);
  if (priv->showing || !mw_view_get_workspace(self) || !mw_view_get_level(self))
    return;
  if (priv->commit.timeout && priv->changed != control)
    commit(self);
  else if (!priv->changed && g_get_monotonic_time() - priv->edited_at > GESTURE_PAUSE)
    mw_document_end_gesture(mw_view_get_document(self));
  priv->changed = control;
  mw_postponed_request(&priv->commit, is_gradual(control) ? count_levels(self) : 1);
}

static void on_notify(GtkWidget *control, GParamSpec *property, MwSection *self) {
  on_changed(control, self);
}

void mw_section_watch(gpointer self, gpointer widget) {
  if (is_gradual(widget)) {
    mw_number_keep_steady(widget);
    g_signal_connect_object(widget, "value-changed", G_CALLBACK(on_changed), self, 0);
  } else if (GTK_IS_DROP_DOWN(widget)) {
    g_signal_connect_object(widget, "notify::selected", G_CALLBACK(on_notify), self, 0);
  } else if (GTK_IS_SWITCH(widget)) {
    g_signal_connect_object(widget, "notify::active", G_CALLBACK(on_notify), self, 0);
  } else if (GTK_IS_BUTTON(widget)) {
    if (!gtk_actionable_get_action_name(widget))
      g_signal_connect_object(widget, "clicked", G_CALLBACK(on_changed), self, 0);
  } else {
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
      mw_section_watch(self, child);
  }
}

gboolean mw_section_is_showing(gpointer self) {
  const MwSectionPrivate *priv = mw_section_get_instance_private(MW_SECTION(self));
  return priv->showing;
}

void mw_section_class_bind(gpointer klass, const MwBinding *bindings) {
  MW_SECTION_CLASS(klass)->bindings = bindings;
  for (; bindings->id; bindings++)
    gtk_widget_class_bind_template_child_full(klass, bindings->id, FALSE, 0);
}

static void mw_section_map(GtkWidget *widget) {
  MwSectionPrivate *priv = mw_section_get_instance_private(MW_SECTION(widget));
  /* After the other handlers, one of which makes a spin button give up what was typed into it. */
  if (!priv->hears_flush)
    g_signal_connect_object(mw_view_get_workspace(widget), "flush", G_CALLBACK(on_flush), widget,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  priv->hears_flush = TRUE;
  /* The defaults, which it names, may have changed meanwhile. */
  on_level_changed(MW_VIEW(widget));
  GTK_WIDGET_CLASS(mw_section_parent_class)->map(widget);
}

static void mw_section_constructed(GObject *object) {
  G_OBJECT_CLASS(mw_section_parent_class)->constructed(object);
  mw_section_watch(object, object);
  if (mw_section_get_subject(object) != MW_SUBJECT_LEVEL)
    mw_follow_while_mapped(object, show_subject);
}

static void mw_section_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *property) {
  MwSectionPrivate *priv = mw_section_get_instance_private(MW_SECTION(object));
  priv->subject = g_value_get_enum(value);
}

static void mw_section_dispose(GObject *object) {
  MwSectionPrivate *priv = mw_section_get_instance_private(MW_SECTION(object));
  mw_postponed_drop(&priv->commit);
  G_OBJECT_CLASS(mw_section_parent_class)->dispose(object);
}

static void mw_section_class_init(MwSectionClass *klass) {
  G_OBJECT_CLASS(klass)->constructed = mw_section_constructed;
  G_OBJECT_CLASS(klass)->set_property = mw_section_set_property;
  G_OBJECT_CLASS(klass)->dispose = mw_section_dispose;
  GTK_WIDGET_CLASS(klass)->map = mw_section_map;
  MW_VIEW_CLASS(klass)->level_changed = on_level_changed;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_enum("subject", NULL, NULL, mw_subject_get_type(),
                                                    MW_SUBJECT_LEVEL,
                                                    G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "section");
}

static void mw_section_init(MwSection *self) {
  MwSectionPrivate *priv = mw_section_get_instance_private(self);
  priv->commit = (MwPostponed){commit_and_show, self};
}

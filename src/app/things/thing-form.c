#include "app/things/thing-form.h"

#include "app/things/draft.h"
#include "app/things/tint-row.h"
#include "app/widgets/controls.h"
#include "app/widgets/describe.h"
#include "app/widgets/icon.h"
#include "app/widgets/picture-row.h"
#include "pack/things/recipes.h"

#include <glib/gi18n.h>

enum { PICTURE_SIZE = 40 };

struct _MwThingForm {
  GtkGrid parent_instance;
  MwPictureRow *like, *emblem;
  MwTintRow *tint;
  GtkEditable *name, *token;
  GtkLabel *fault, *falls_label;
  GtkWidget *layers, *falls, *swaps, *stops_beam, *hurt_by;
  GtkStringList *harms;

  const MwThings *things;
  MwThing thing;
  gboolean setting;       /* so the controls' signals are not the user's */
  gboolean token_follows; /* the name, since the user has not chosen one */
  gboolean wants_name;    /* an empty name is no fault before the user has had their turn */
};

G_DEFINE_FINAL_TYPE(MwThingForm, mw_thing_form, GTK_TYPE_GRID)

static guint changed_signal;

/* In the order of the drop-down. */
static const int harms[] = {MW_HURT_BY_MATCHES, MW_HURT_BY_BLASTS, MW_RED,    MW_ORANGE, MW_YELLOW,
                            MW_GREEN,           MW_BLUE,           MW_PURPLE, MW_CYAN,   MW_WHITE};

G_STATIC_ASSERT(G_N_ELEMENTS(harms) == MW_HURT_BY_BLASTS + 1);

MwRecipe mw_thing_form_get_recipe(MwThingForm *self) {
  return (MwRecipe){
      .name = gtk_editable_get_text(self->name),
      .token = gtk_editable_get_text(self->token),
      .like = mw_picture_row_get_chosen(self->like),
      .layers = mw_control_get(self->layers),
      .falls = mw_control_get(self->falls),
      .swaps = mw_control_get(self->swaps),
      .stops_beam = mw_control_get(self->stops_beam),
      .hurt_by = harms[mw_control_get(self->hurt_by)],
      .tint = mw_tint_row_get(self->tint),
      .emblem = mw_picture_row_get_chosen(self->emblem),
  };
}

/* Returns the entry that is at fault, if any. */
static GtkEditable *show_fault(MwThingForm *self) {
  MwRecipe recipe = mw_thing_form_get_recipe(self);
  g_autoptr(GError) error = NULL;
  GtkEditable *faulty = NULL;
  if ((*recipe.name || self->wants_name) &&
      !mw_check_thing_name(self->things, self->thing, recipe.name, &error))
    faulty = self->name;
  else if (!mw_check_thing_token(self->things, self->thing, recipe.token, &error))
    faulty = self->token;
  else if (self->thing == MW_NOTHING)
    mw_check_room_for_thing(self->things, &error);
  gtk_label_set_text(self->fault, error ? error->message : "");
  mw_widget_set_class(GTK_WIDGET(self->name), "error", faulty == self->name);
  mw_widget_set_class(GTK_WIDGET(self->token), "error", faulty == self->token);
  return faulty;
}

gboolean mw_thing_form_check(MwThingForm *self) {
  gtk_spin_button_update(GTK_SPIN_BUTTON(self->layers));
  self->wants_name = TRUE;
  GtkEditable *faulty = show_fault(self);
  if (faulty)
    gtk_widget_grab_focus(GTK_WIDGET(faulty));
  MwRecipe recipe = mw_thing_form_get_recipe(self);
  return mw_check_recipe(self->things, self->thing, &recipe, NULL);
}

static void show_emblems(MwThingForm *self) {
  MwRecipe recipe = mw_thing_form_get_recipe(self);
  /* Covers and jelly keep their emblem out of a piece's way, which is too small to choose by. */
  if (mw_thing(&mw_built_ins, recipe.like)->layer != MW_LAYER_CONTENT)
    recipe.like = MW_FROSTING;
  for (recipe.emblem = 0; recipe.emblem < MW_N_EMBLEMS; recipe.emblem++) {
    MwThings things = mw_draft_table(&recipe);
    mw_icon_show_thing(mw_picture_row_get_picture(self->emblem, (int)recipe.emblem), &things,
                       MW_DRAFT);
  }
}

static void on_changed(MwThingForm *self) {
  if (self->setting)
    return;
  show_emblems(self);
  show_fault(self);
  g_signal_emit(self, changed_signal, 0);
}

static void set_options(MwThingForm *self, const MwRecipe *recipe) {
  unsigned options = mw_recipe_options(recipe->like);
  int harm = 0;
  while (harms[harm] != recipe->hurt_by)
    harm++;
  const struct {
    GtkWidget *control;
    MwOption option;
    int value;
  } controls[] = {
      {self->layers, MW_OPTION_LAYERS, recipe->layers},
      {self->falls, MW_OPTION_FALLS, recipe->falls},
      {self->swaps, MW_OPTION_SWAPS, recipe->swaps},
      {self->stops_beam, MW_OPTION_STOPS_BEAM, recipe->stops_beam},
      {self->hurt_by, MW_OPTION_HURT_BY, harm},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
    mw_control_set(controls[i].control, controls[i].value);
    gtk_widget_set_visible(controls[i].control, (options & controls[i].option) != 0);
  }
  gboolean covers = mw_thing(&mw_built_ins, recipe->like)->layer == MW_LAYER_COVER;
  gtk_label_set_label(self->falls_label, covers ? _("Lets things _fall") : _("_Falls"));
}

static void suggest_token(MwThingForm *self) {
  if (self->token_follows)
    mw_editable_show(
        self->token,
        mw_suggest_token(self->things, self->thing, gtk_editable_get_text(self->name)).text);
}

void mw_thing_form_set_recipe(MwThingForm *self, const MwRecipe *recipe) {
  self->setting = TRUE;
  mw_editable_show(self->name, recipe->name);
  mw_editable_show(self->token, recipe->token);
  self->token_follows = *recipe->token == '\0';
  suggest_token(self);
  mw_picture_row_choose(self->like, (int)recipe->like);
  mw_picture_row_choose(self->emblem, (int)recipe->emblem);
  mw_tint_row_set(self->tint, recipe->tint);
  set_options(self, recipe);
  self->setting = FALSE;
  on_changed(self);
}

static void on_name_changed(MwThingForm *self) {
  if (self->setting)
    return;
  self->setting = TRUE;
  suggest_token(self);
  self->setting = FALSE;
  on_changed(self);
}

void mw_thing_form_set_place(MwThingForm *self, const MwThings *things, MwThing thing) {
  self->things = things;
  self->thing = thing;
  on_name_changed(self);
}

static void on_token_changed(MwThingForm *self) {
  if (!self->setting)
    self->token_follows = *gtk_editable_get_text(self->token) == '\0';
  on_changed(self);
}

static void on_like_changed(MwThingForm *self) {
  if (self->setting)
    return;
  MwRecipe plain = mw_things_recipe(&mw_built_ins, mw_picture_row_get_chosen(self->like));
  self->setting = TRUE;
  set_options(self, &plain);
  self->setting = FALSE;
  on_changed(self);
}

void mw_thing_form_focus_name(MwThingForm *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void mw_thing_form_class_init(MwThingFormClass *klass) {
  changed_signal = mw_signal_new(klass, "changed");
  mw_ensure_types(MW_TYPE_PICTURE_ROW, MW_TYPE_TINT_ROW);
  mw_class_set_template(klass, "thing-form");
  mw_class_bind_child(klass, MwThingForm, like);
  mw_class_bind_child(klass, MwThingForm, emblem);
  mw_class_bind_child(klass, MwThingForm, tint);
  mw_class_bind_child(klass, MwThingForm, name);
  mw_class_bind_child(klass, MwThingForm, token);
  mw_class_bind_child(klass, MwThingForm, fault);
  mw_class_bind_child(klass, MwThingForm, falls_label);
  mw_class_bind_child(klass, MwThingForm, layers);
  mw_class_bind_child(klass, MwThingForm, falls);
  mw_class_bind_child(klass, MwThingForm, swaps);
  mw_class_bind_child(klass, MwThingForm, stops_beam);
  mw_class_bind_child(klass, MwThingForm, hurt_by);
  mw_class_bind_child(klass, MwThingForm, harms);
  mw_class_bind_callback(klass, on_changed);
  mw_class_bind_callback(klass, on_name_changed);
  mw_class_bind_callback(klass, on_token_changed);
  mw_class_bind_callback(klass, on_like_changed);
}

static void list_bases(MwThingForm *self) {
  MW_FOR_EACH_THING(thing, &mw_built_ins) {
    if (!mw_recipe_options(thing))
      continue;
    GtkWidget *icon = mw_icon_new(PICTURE_SIZE);
    mw_icon_show_thing(MW_ICON(icon), &mw_built_ins, thing);
    mw_picture_row_add(self->like, (int)thing, icon, mw_describe_thing(&mw_built_ins, thing));
  }
}

static char *describe_harm(int hurt_by) {
  if (hurt_by == MW_HURT_BY_MATCHES)
    return g_strdup(_("Any match, and blasts"));
  if (hurt_by == MW_HURT_BY_BLASTS)
    return g_strdup(_("Blasts only"));
  /* Translators: %s is a color, such as "Red". */
  return g_strdup_printf(_("Matches of %s, and blasts"), _(mw_color_info(hurt_by)->label));
}

static void mw_thing_form_init(MwThingForm *self) {
  self->setting = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  list_bases(self);
  for (int emblem = 0; emblem < MW_N_EMBLEMS; emblem++)
    mw_picture_row_add(self->emblem, emblem, mw_icon_new(PICTURE_SIZE),
                       _(mw_emblem_info(emblem)->label));
  for (size_t i = 0; i < G_N_ELEMENTS(harms); i++)
    gtk_string_list_take(self->harms, describe_harm(harms[i]));
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->layers), 1, MW_MAX_OWN_LAYERS);
}

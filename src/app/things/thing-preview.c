#include "app/things/thing-preview.h"

#include "app/things/draft.h"
#include "app/widgets/describe.h"
#include "app/widgets/icon.h"

#include <glib/gi18n.h>

enum { STAGE_SIZE = 24 };

struct _MwThingPreview {
  GtkBox parent_instance;
  MwIcon *picture;
  GtkBox *stages;
  GtkLabel *heading, *likeness, *rule;
};

G_DEFINE_FINAL_TYPE(MwThingPreview, mw_thing_preview, GTK_TYPE_BOX)

static void show_stages(MwThingPreview *self, const MwThings *things) {
  int most = mw_thing(things, MW_DRAFT)->max_layers;
  int layers = MW_MAX_OWN_LAYERS;
  for (GtkWidget *stage = gtk_widget_get_first_child(GTK_WIDGET(self->stages)); stage;
       stage = gtk_widget_get_next_sibling(stage), layers--) {
    mw_icon_show_item(MW_ICON(stage), things, mw_layered(MW_DRAFT, MIN(layers, most)));
    gtk_widget_set_visible(stage, most > 1 && layers <= most);
  }
}

void mw_thing_preview_show(MwThingPreview *self, const MwRecipe *recipe) {
  MwThings things = mw_draft_table(recipe);
  g_autofree char *rule = mw_describe_rule(&things, MW_DRAFT);
  mw_icon_show_item(self->picture, &things,
                    mw_layered(MW_DRAFT, mw_thing(&things, MW_DRAFT)->max_layers));
  show_stages(self, &things);
  gtk_label_set_text(self->heading, *recipe->name ? recipe->name : _("Unnamed"));
  /* Translators: %s is a built-in thing, such as "Crate". */
  mw_label_printf(self->likeness, _("Based on: %s"), mw_describe_thing(&things, recipe->like));
  gtk_label_set_text(self->rule, rule);
}

static void mw_thing_preview_class_init(MwThingPreviewClass *klass) {
  g_type_ensure(MW_TYPE_ICON);
  mw_class_set_template(klass, "thing-preview");
  mw_class_bind_child(klass, MwThingPreview, picture);
  mw_class_bind_child(klass, MwThingPreview, stages);
  mw_class_bind_child(klass, MwThingPreview, heading);
  mw_class_bind_child(klass, MwThingPreview, likeness);
  mw_class_bind_child(klass, MwThingPreview, rule);
}

static void mw_thing_preview_init(MwThingPreview *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < MW_MAX_OWN_LAYERS; i++)
    gtk_box_append(self->stages, mw_icon_new(STAGE_SIZE));
}

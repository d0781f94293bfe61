#include "app/details/limit-section.h"

#include "app/details/typing.h"
#include "app/panels/mixed-button.h"
#include "app/panels/revealing.h"
#include "app/panels/usual.h"

#include <glib/gi18n.h>

struct _MwLimitSection {
  MwSection parent_instance;
  GtkWidget *limit_kind, *limit_amount, *mixed_limit, *shifting, *shift;
  GtkLabel *unit;
};

G_DEFINE_FINAL_TYPE(MwLimitSection, mw_limit_section, MW_TYPE_SECTION)

static void show(MwSection *section, const MwLevel *level) {
  MwLimitSection *self = MW_LIMIT_SECTION(section);
  const GPtrArray *selection = mw_view_get_selection(self);
  gboolean is_mixed = mw_find_mixed_aspects(selection, MW_ASPECT_LIMIT) != 0;
  MwLimitKind unit = mw_find_limit_unit(selection);
  mw_control_set(self->limit_kind, (int)level->limit.kind);
  mw_control_set(self->limit_amount, level->limit.amount);
  gtk_widget_set_visible(self->limit_amount, level->limit.kind != MW_LIMIT_NONE);
  gtk_widget_set_visible(self->mixed_limit, is_mixed);
  mw_widget_set_class(self->limit_amount, "mixed", is_mixed);
  gtk_widget_set_visible(self->shifting, selection->len > 1 && unit != MW_LIMIT_NONE);
  mw_label_printf(self->unit, "%s", unit == MW_LIMIT_SECONDS ? _("Seconds") : _("Moves"));
}

static void edit(MwSection *section, GtkWidget *control, MwLevel *level) {
  static const int usual_amounts[] = {[MW_LIMIT_MOVES] = MW_USUAL_MOVES,
                                      [MW_LIMIT_SECONDS] = MW_USUAL_SECONDS,
                                      [MW_LIMIT_NONE] = 0};
  MwLimitSection *self = MW_LIMIT_SECTION(section);
  MwLimitKind kind = mw_control_get(self->limit_kind);
  if (control == self->limit_kind && level->limit.kind != kind)
    level->limit = (MwLimit){kind, usual_amounts[kind]};
  else if (control == self->limit_amount && kind != MW_LIMIT_NONE)
    level->limit = (MwLimit){kind, mw_control_get(control)};
}

static void on_shift(GtkWidget *widget, const char *action, GVariant *sign) {
  MwBatch batch = mw_flushed_selection(widget);
  int amount = mw_control_get(MW_LIMIT_SECTION(widget)->shift);
  mw_batch_shift_limits(batch, g_variant_get_int32(sign) * amount);
}

static void on_unify(GtkWidget *widget, const char *action, GVariant *unused) {
  mw_batch_unify(mw_flushed_selection(widget), MW_ASPECT_LIMIT);
}

static void mw_limit_section_class_init(MwLimitSectionClass *klass) {
  MW_SECTION_CLASS(klass)->show = show;
  MW_SECTION_CLASS(klass)->edit = edit;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "limit.shift", "i", on_shift);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "limit.unify", NULL, on_unify);
  g_type_ensure(MW_TYPE_MIXED_BUTTON);
  mw_class_set_template(klass, "limit-section");
  mw_class_bind_child(klass, MwLimitSection, limit_kind);
  mw_class_bind_child(klass, MwLimitSection, limit_amount);
  mw_class_bind_child(klass, MwLimitSection, mixed_limit);
  mw_class_bind_child(klass, MwLimitSection, shifting);
  mw_class_bind_child(klass, MwLimitSection, shift);
  mw_class_bind_child(klass, MwLimitSection, unit);
}

static void mw_limit_section_init(MwLimitSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_widget_shows_aspects(self, MW_ASPECT_LIMIT);
  /* Beside Add and Subtract, its own plus and minus would be taken for them. */
  mw_spin_button_hide_steppers(self->shift);
}

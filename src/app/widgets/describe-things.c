/* The part of describe.h that puts things into words. */
#include "app/widgets/describe.h"

#include "engine/own-things.h"
#include "phrases.h"

#include <glib/gi18n.h>

const char *mw_describe_thing(const MwThings *things, MwThing thing) {
  const char *label = mw_thing(things, thing)->label;
  return mw_thing_is_own(thing) ? label : _(label);
}

char *mw_describe_item(const MwThings *things, MwItem item) {
  const char *label = mw_describe_thing(things, item.thing);
  const char *color = _(mw_color_info(mw_item_color(item))->label);
  if (mw_item_is_undealt(item) && item.thing == MW_PIECE)
    return g_strdup(_("Random piece"));
  if (mw_thing_is(things, item.thing, MW_TICKS))
    /* Translators: as in "Countdown (Red), 9 moves". */
    return g_strdup_printf(ngettext("%s (%s), %d move", "%s (%s), %d moves", item.layers), label,
                           color, item.layers);
  if (mw_thing_has_color(item.thing))
    /* Translators: a thing and its color, as in "Row stripe (Red)". */
    return g_strdup_printf(_("%s (%s)"), label, color);
  if (mw_thing(things, item.thing)->max_layers > 1)
    return g_strdup_printf(ngettext("%s, %d layer", "%s, %d layers", item.layers), label,
                           item.layers);
  return g_strdup(label);
}

/* What an own thing keeps of its built-in, whatever its recipe says. */
static const char *const natures[MW_N_BUILT_INS] = {
    [MW_INGREDIENT] = N_("Never breaks, and is collected when it rests on an exit."),
    [MW_STONE] = N_("Never breaks."),
    [MW_CAKE] = N_("Covers 2×2 cells, which share its layers."),
    [MW_CHOCOLATE] = N_("After a move in which it lost no layer, it takes a piece next to it."),
    [MW_LOCK] = N_("Covers a piece, which cannot be swapped."),
    [MW_MARMALADE] = N_("Covers a piece, which cannot be swapped and matches nothing."),
    [MW_JELLY] = N_("Lies under the pieces."),
};

static const char *motion_of(const MwThingInfo *row) {
  gboolean falls = (row->traits & MW_FALLS) != 0;
  if (row->layer == MW_LAYER_COVER)
    return falls ? _("Things fall through it.") : _("Nothing falls through it.");
  if (row->layer != MW_LAYER_CONTENT)
    return NULL;
  if (row->traits & MW_SWAPS)
    return falls ? _("Swaps and falls.") : _("Swaps, but never falls.");
  return falls ? _("Falls, but never swaps.") : _("Neither swaps nor falls.");
}

static char *harm_of(const MwThingInfo *row, int hurt_by) {
  gboolean beside = (row->traits & MW_BLOCKER) != 0;
  if (row->traits & MW_IMMUNE)
    return NULL;
  if (hurt_by == MW_HURT_BY_BLASTS)
    return g_strdup(_("Only a blast takes a layer."));
  if (hurt_by == MW_HURT_BY_MATCHES)
    return g_strdup(beside ? _("A match beside it or a blast takes a layer.")
                           : _("A match in its cell or a blast takes a layer."));
  /* Translators: %s is a color, such as "Red". */
  return g_strdup_printf(beside ? _("Only a match of %s beside it or a blast takes a layer.")
                                : _("Only a match of %s in its cell or a blast takes a layer."),
                         _(mw_color_info(hurt_by)->label));
}

static void add_sentence(GString *text, const char *sentence) {
  if (!sentence)
    return;
  g_autofree char *both = text->len > 0 ? mw_join_sentences(text->str, sentence) : NULL;
  g_string_assign(text, both ? both : sentence);
}

char *mw_describe_rule(const MwThings *things, MwThing thing) {
  const MwThingInfo *row = mw_thing(things, thing);
  if (!mw_thing_is_own(thing))
    return g_strdup(_(row->rule));
  g_autofree char *harm = harm_of(row, mw_things_recipe(things, thing).hurt_by);
  gboolean may_hide = row->layer == MW_LAYER_COVER && row->resists && !(row->traits & MW_HIDES);
  GString *text = g_string_new(NULL);
  add_sentence(text, natures[row->like] ? _(natures[row->like]) : NULL);
  add_sentence(text, motion_of(row));
  add_sentence(text, row->traits & MW_STOPS_BEAM ? _("Stops a stripe’s beam.") : NULL);
  add_sentence(text, harm);
  add_sentence(text, may_hide ? _("A piece under it matches only if that would hurt it.") : NULL);
  return g_string_free(text, FALSE);
}

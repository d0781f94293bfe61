#include "app/editor/desk/carrying.h"

#include "app/editor/desk/guard.h"
#include "pack/reshape/clip-things.h"
#include "phrases.h"

#include <glib/gi18n.h>

typedef struct {
  MwLayout before; /* the selection's origin */
  MwLayout wanted; /* as if no layer were guarded */
  MwLayout asked;  /* the same, with nothing guarded on the cells that it makes */
  MwLayout result;
  unsigned misfits;
} Landing;

static void land(MwDesk *self, Landing *landing) {
  const MwThings *things = self->level.layout.things;
  MwStrata guarded = self->hidden | self->locked;
  landing->misfits = mw_selection_stamp(&self->selection, things, &landing->wanted);
  landing->before = self->selection.origin;
  landing->before.things = landing->wanted.things;
  landing->asked = landing->wanted;
  mw_strata_unburden(&landing->before, &landing->asked, guarded);
  landing->result = mw_guard_apply(&landing->before, &landing->asked, guarded);
  mw_layout_trim_things(&landing->result, things);
}

void mw_desk_show_carried(MwDesk *self) {
  Landing landing;
  land(self, &landing);
  self->draft = landing.result;
  mw_desk_changed(self);
}

static char *explain_guards(MwDesk *self, const Landing *landing) {
  MwStrata guarded = self->hidden | self->locked;
  MwStrata blocking =
      mw_guard_find_blocking(&landing->before, &landing->asked, guarded, self->selection.places);
  if (blocking)
    return mw_guard_explain_loss(blocking, self->hidden);
  return mw_guard_explain(mw_guard_find_touched(&landing->before, &landing->wanted, guarded),
                          self->hidden);
}

static char *list_new_things(const MwThings *old, const MwThings *things) {
  int count = things->count - old->count;
  if (count == 0)
    return NULL;
  g_autoptr(GString) names = g_string_new(NULL);
  for (MwThing thing = old->count; (int)thing < things->count; thing++)
    mw_append_listed(names, mw_thing(things, thing)->name);
  /* Translators: a list of names. */
  return g_strdup_printf(ngettext("The paste added a thing to this pack: %s",
                                  "The paste added things to this pack: %s", count),
                         names->str);
}

/* As one notice, since each would replace the last. Any may be NULL. */
static void tell_together(MwDesk *self, const char *const *notices, size_t count) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (size_t i = 0; i < count; i++)
    if (notices[i])
      g_string_append_printf(text, "%s%s", text->len ? "  ·  " : "", notices[i]);
  mw_desk_tell(self, text->len ? text->str : NULL);
}

void mw_desk_put_down(MwDesk *self) {
  Landing landing;
  land(self, &landing);
  g_autofree char *guards = explain_guards(self, &landing);
  g_autofree char *things = list_new_things(self->level.layout.things, landing.result.things);
  const char *const notices[] = {mw_misfits_describe(landing.misfits), guards, things};
  if (self->selection.is_whole_board)
    mw_desk_commit_moved(self, &landing.result, mw_selection_take_moves(&self->selection));
  else
    mw_desk_commit(self, &landing.result);
  tell_together(self, notices, G_N_ELEMENTS(notices));
}

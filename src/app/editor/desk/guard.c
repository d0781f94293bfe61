#include "app/editor/desk/guard.h"

#include "pack/reshape/changes.h"

#include <glib/gi18n.h>

/* Spawners that are alike still count toward their totals apart. */
static bool group_spawners_alike(const MwFixtures *a, const MwFixtures *b) {
  for (int i = 0; i < a->n_spawners; i++) {
    int twin = mw_fixtures_spawner_at(b, mw_mask_first(&a->spawners[i].cells));
    if (twin < 0 || !mw_mask_equal(a->spawners[i].cells, b->spawners[twin].cells))
      return false;
  }
  return true;
}

/* Whether they differ in no more than the order of their lists. */
static bool look_alike(const MwLayout *a, const MwLayout *b) {
  for (MwParts part = 1; part < MW_ALL_PARTS; part <<= 1)
    if (mw_mask_any(mw_part_changes(a, b, part)))
      return false;
  return group_spawners_alike(&a->fixtures, &b->fixtures);
}

MwLayout mw_guard_apply(const MwLayout *before, const MwLayout *after, MwStrata guarded) {
  MwLayout allowed = mw_strata_protect(before, after, guarded);
  return look_alike(before, &allowed) ? *before : allowed;
}

MwStrata mw_guard_find_touched(const MwLayout *before, const MwLayout *after, MwStrata guarded) {
  MwStrata touched = 0;
  for (MwStratum stratum = 0; stratum < MW_N_STRATA; stratum++) {
    MwLayout allowed = mw_strata_protect(before, after, guarded & MW_STRATUM_BIT(stratum));
    if (!look_alike(&allowed, after))
      touched |= MW_STRATUM_BIT(stratum);
  }
  return touched;
}

MwStrata mw_guard_find_blocking(const MwLayout *before, const MwLayout *after, MwStrata guarded,
                                MwMask places) {
  MwStrata blocking = 0;
  for (MwStratum stratum = 0; stratum < MW_N_STRATA; stratum++)
    if (mw_mask_meets(places,
                      mw_strata_find_refused(before, after, guarded & MW_STRATUM_BIT(stratum))))
      blocking |= MW_STRATUM_BIT(stratum);
  return blocking;
}

char *mw_guard_explain(MwStrata touched, MwStrata hidden) {
  if (!touched)
    return NULL;
  MwStratum stratum = g_bit_nth_msf(touched, -1);
  return g_strdup_printf(hidden & MW_STRATUM_BIT(stratum)
                             ? _("The layer “%s” is hidden, so it was not changed")
                             : _("The layer “%s” is locked, so it was not changed"),
                         mw_stratum_label(stratum));
}

char *mw_guard_explain_loss(MwStrata blocking, MwStrata hidden) {
  MwStratum stratum = g_bit_nth_msf(blocking, -1);
  return g_strdup_printf(
      hidden & MW_STRATUM_BIT(stratum)
          ? _("Part of the selection was left out, as the hidden layer “%s” is in its way")
          : _("Part of the selection was left out, as the locked layer “%s” is in its way"),
      mw_stratum_label(stratum));
}

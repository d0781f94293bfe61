#include "app/editor/desk/guard.h"

#include "pack/reshape/changes.h"

#include <glib/gi18n.h>

/* Whether they differ in no more than the order of their lists. */
static bool look_alike(const MwLayout *a, const MwLayout *b) {
  for (MwParts part = 1; part < MW_ALL_PARTS; part <<= 1)
    if (mw_mask_any(mw_part_changes(a, b, part)))
      return false;
  return true;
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

char *mw_guard_explain(MwStrata touched, MwStrata hidden) {
  if (!touched)
    return NULL;
  MwStratum stratum = g_bit_nth_msf(touched, -1);
  return g_strdup_printf(hidden & MW_STRATUM_BIT(stratum)
                             ? _("The layer “%s” is hidden, so it was not changed")
                             : _("The layer “%s” is locked, so it was not changed"),
                         mw_stratum_label(stratum));
}

#include "pack/curve.h"

#include "pack/unknown.h"

#include <glib/gi18n.h>

#define KEY "targetCurve"
#define BOT_KEY "targetBot"

static const char *const bot_names[MW_N_TARGET_BOTS] = {"skilled", "casual"};

const char *mw_target_bot_name(MwTargetBot bot) {
  return bot_names[bot];
}

gboolean mw_curve_equal(const MwTargetCurve *a, const MwTargetCurve *b) {
  if (!a || !b)
    return a == b;
  return a->len == b->len && memcmp(a->data, b->data, a->len * sizeof(MwTargetPoint)) == 0;
}

guint mw_curve_count_before(const MwTargetCurve *curve, int level) {
  guint low = 0, high = curve ? curve->len : 0;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (g_array_index(curve, MwTargetPoint, middle).level < level)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

double mw_curve_at(const MwTargetCurve *curve, guint position) {
  int level = (int)position + 1;
  guint next = mw_curve_count_before(curve, level);
  MwTargetPoint to = g_array_index(curve, MwTargetPoint, MIN(next, curve->len - 1));
  if (next == 0 || next == curve->len)
    return to.percent / 100.0;
  MwTargetPoint from = g_array_index(curve, MwTargetPoint, next - 1);
  double share = (double)(level - from.level) / (to.level - from.level);
  return (from.percent + share * (to.percent - from.percent)) / 100;
}

MwTargetCurve *mw_read_curve(const MwField *root, JsonObject **unknown) {
  MwField points = mw_field_member(root, KEY);
  guint count = points.node ? mw_field_length(points) : 0;
  MwTargetCurve *curve = count ? g_array_new(FALSE, FALSE, sizeof(MwTargetPoint)) : NULL;
  for (guint i = 0; i < count; i++) {
    MwField field = mw_field_element(&points, i), level = mw_field_member(&field, "level");
    MwTargetPoint point = {.level = mw_field_int(level, 1, MW_MAX_LEVELS)};
    point.percent = mw_field_int(mw_field_member(&field, "percent"), 0, 100);
    if (i > 0 && point.level <= g_array_index(curve, MwTargetPoint, i - 1).level)
      mw_field_fail(level, _("Each point must be at a later level than the one before."));
    mw_keep_unknown(&field, mw_fixture_place(KEY, point.level).text, unknown);
    g_array_append_val(curve, point);
  }
  return curve;
}

void mw_print_curve(MwPrinter *printer, const MwTargetCurve *curve, JsonObject *unknown) {
  if (!curve)
    return;
  mw_print_array(printer, KEY, MW_LINE_EACH);
  for (guint i = 0; i < curve->len; i++) {
    MwTargetPoint point = g_array_index(curve, MwTargetPoint, i);
    mw_print_object(printer, NULL, MW_ONE_LINE);
    mw_print_int(printer, "level", point.level);
    mw_print_int(printer, "percent", point.percent);
    mw_close_place(printer, unknown, mw_fixture_place(KEY, point.level).text);
  }
  mw_print_close(printer);
}

MwTargetBot mw_read_target_bot(const MwField *root) {
  MwField field = mw_field_member(root, BOT_KEY);
  return field.node ? mw_field_choice(field, bot_names, MW_N_TARGET_BOTS) : MW_TARGET_SKILLED;
}

void mw_print_target_bot(MwPrinter *printer, MwTargetBot bot) {
  if (bot != MW_TARGET_SKILLED)
    mw_print_string(printer, BOT_KEY, bot_names[bot]);
}

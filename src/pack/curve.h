/* The target curve: the win rate that the designer wants at each place in a pack. */
#pragma once

#include "pack/json/field.h"
#include "pack/json/printer.h"

typedef struct {
  int level;   /* a place in the pack, from 1 */
  int percent; /* of the target bot's games that are to be won there */
} MwTargetPoint;

/* At least one MwTargetPoint, by rising level. Like an entry it is shared and never changed. NULL
 * is no curve. */
typedef GArray MwTargetCurve;

/* Whose win rates a pack's targets are. */
typedef enum { MW_TARGET_SKILLED, MW_TARGET_CASUAL, MW_N_TARGET_BOTS } MwTargetBot;

/* Its word in a file, which is the name of that bot. */
const char *mw_target_bot_name(MwTargetBot bot);

gboolean mw_curve_equal(const MwTargetCurve *a, const MwTargetCurve *b);

/* How many of its points are before this level, which is from 1. */
guint mw_curve_count_before(const MwTargetCurve *curve, int level);

/* The target, from 0 to 1, for the level at a position from 0. The curve, which must not be NULL,
 * is straight between its points and level beyond its ends. */
double mw_curve_at(const MwTargetCurve *curve, guint position);

MwTargetCurve *mw_read_curve(const MwField *root, JsonObject **unknown);
void mw_print_curve(MwPrinter *printer, const MwTargetCurve *curve, JsonObject *unknown);

MwTargetBot mw_read_target_bot(const MwField *root);
void mw_print_target_bot(MwPrinter *printer, MwTargetBot bot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwTargetCurve, g_array_unref)

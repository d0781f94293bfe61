#include "app/pack/facts.h"

#include "analysis/outcome.h"
#include "app/analysis/wording.h"
#include "app/assessment.h"
#include "app/levels/standing.h"
#include "app/widgets/describe.h"
#include "phrases.h"

#include <glib/gi18n.h>

MwFacts mw_facts_at(MwDocument *document, const MwMechanicIndex *index, guint position) {
  const MwTargetCurve *curve = mw_document_get_pack(document)->curve;
  MwSheet *sheet = mw_document_get_sheet(document, position);
  MwFacts facts = {
      .sheet = sheet,
      .entry = mw_sheet_get_entry(sheet),
      .position = position,
      .result = mw_result_of(sheet, mw_document_get_pack(document)->target_bot),
      .has_target = curve != NULL,
      .target = curve ? mw_curve_at(curve, position) : 0,
      .mechanics = mw_mechanics_of(sheet),
      .pack = mw_document_get_pack(document),
  };
  facts.is_off = facts.has_target && mw_result_is_off(facts.result, facts.target);
  facts.introduced = mw_find_introduced(index, facts.mechanics, position);
  return facts;
}

static bool results_equal(MwResult a, MwResult b) {
  return a.is_known == b.is_known && a.verdict == b.verdict && a.errors == b.errors &&
         a.warnings == b.warnings && a.bot == b.bot && a.games == b.games && a.wins == b.wins;
}

bool mw_facts_equal(const MwFacts *a, const MwFacts *b) {
  return a->sheet == b->sheet && a->entry == b->entry && a->position == b->position &&
         results_equal(a->result, b->result) && a->has_target == b->has_target &&
         a->target == b->target && mw_mechanics_equal(a->introduced, b->introduced);
}

char *mw_describe_win_rate(const MwFacts *facts) {
  return facts->result.games > 0 ? mw_describe_share(mw_result_win_rate(facts->result).rate) : NULL;
}

char *mw_explain_win_rate(const MwFacts *facts) {
  g_autofree char *rate = mw_describe_win_rate(facts);
  g_autofree char *target = mw_describe_share(facts->target);
  if (!rate)
    return NULL;
  const char *bot = mw_bot_label(mw_bot_for_target(facts->result.bot));
  if (!facts->has_target)
    /* Translators: a bot, such as "Skilled", and a percentage. */
    return g_strdup_printf(_("%s bot wins %s"), bot, rate);
  if (!facts->is_off)
    /* Translators: a bot, such as "Skilled", and two percentages. */
    return g_strdup_printf(_("%s bot wins %s, for a target of %s"), bot, rate, target);
  return g_strdup_printf(mw_result_win_rate(facts->result).rate > facts->target
                             ? _("Too easy: %s bot wins %s, for a target of %s")
                             : _("Too hard: %s bot wins %s, for a target of %s"),
                         bot, rate, target);
}

char *mw_describe_goal(const MwLevel *level, int goal) {
  g_autofree char *amount = mw_describe_number(mw_level_goal_target(level, goal));
  /* Translators: a goal and its amount, as in "Jelly: 24". */
  return g_strdup_printf(C_("goal", "%s: %s"),
                         mw_goal_label(level->layout.things, &level->goals[goal]), amount);
}

/* Takes the line, which may be NULL. */
static void add_line(GString *text, char *line) {
  if (line && *line)
    g_string_append_printf(text, "\n%s", line);
  g_free(line);
}

static char *list_mechanics(const MwThings *things, MwMechanicSet mechanics) {
  GString *list = g_string_new(NULL);
  MW_FOR_EACH_MECHANIC(mechanic, mechanics)
    mw_append_listed(list, mw_mechanic_label(things, mechanic));
  return g_string_free(list, FALSE);
}

char *mw_describe_facts(const MwFacts *facts) {
  const MwEntry *entry = facts->entry;
  const MwLevel *level = &entry->level;
  g_autofree char *used = list_mechanics(level->layout.things, facts->mechanics);
  g_autofree char *introduced = list_mechanics(level->layout.things, facts->introduced);
  g_autofree char *tags = g_strjoinv(mw_list_separator(), entry->tags);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%u. %s", facts->position + 1, mw_entry_title(entry));
  add_line(text, mw_describe_standing(facts->result));
  add_line(text, mw_explain_win_rate(facts));
  add_line(text, mw_describe_limit(level->limit));
  for (int goal = 0; goal < level->n_goals; goal++)
    add_line(text, mw_describe_goal(level, goal));
  add_line(text, *used ? g_strdup_printf(_("Mechanics: %s"), used) : NULL);
  add_line(text, *introduced ? g_strdup_printf(_("First appears here: %s"), introduced) : NULL);
  if (entry->status != MW_NO_STATUS)
    add_line(text, g_strdup_printf(_("Status: %s"), mw_work_status_label(entry->status)));
  add_line(text, *tags ? g_strdup_printf(_("Tags: %s"), tags) : NULL);
  return g_string_free(text, FALSE);
}

#include "pack/formats/losses.h"

#include "engine/stage.h"
#include "pack/causes.h"
#include "pack/settings.h"

#include <glib/gi18n.h>

#define SETTING(member) mw_setting_bit(offsetof(MwSettings, member) / sizeof(int))

G_GNUC_PRINTF(2, 3) static void note(GPtrArray *losses, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  mw_note(losses, message);
}

static const char *thing_label(const MwThings *things, MwThing thing) {
  const char *label = mw_thing(things, thing)->label;
  return mw_thing_is_own(thing) ? label : _(label);
}

static const char *goal_label(const MwThings *things, const MwGoal *goal) {
  if (goal->kind == MW_GOAL_SCORE)
    return _("Score");
  if (goal->family == MW_PIECE)
    return _(mw_color_info(goal->color)->label);
  const char *label = mw_thing(things, goal->family)->goal_label;
  return mw_thing_is_own(goal->family) ? label : _(label);
}

void mw_note_lost_goal(GPtrArray *losses, const MwThings *things, const MwGoal *goal) {
  note(losses, _("The goal “%s” is left out."), goal_label(things, goal));
}

void mw_note_changed_goal(GPtrArray *losses, const MwThings *things, const MwGoal *goal,
                          const MwThings *held_things, const MwGoal *held) {
  note(losses, _("The goal “%s” counts “%s” instead."), goal_label(things, goal),
       goal_label(held_things, held));
}

void mw_note_changed_amount(GPtrArray *losses, const MwThings *things, const MwGoal *goal) {
  note(losses, _("The goal “%s” asks for as many as the game’s board can give."),
       goal_label(things, goal));
}

void mw_note_lost_texts(GPtrArray *losses, const MwEntry *entry,
                        gboolean (*is_games)(const char *property)) {
  g_autoptr(GList) keys = entry->properties ? json_object_get_members(entry->properties) : NULL;
  gboolean was_imported = FALSE;
  for (const GList *key = keys; key; key = key->next)
    if (is_games(key->data))
      was_imported = TRUE;
    else
      note(losses, _("The property “%s” is left out."), (const char *)key->data);
  if (*entry->name && !was_imported)
    mw_note(losses, _("The name is left out."));
  if (*entry->notes)
    mw_note(losses, _("The notes are left out."));
  if (entry->tutorial.n_steps > 0)
    mw_note(losses, _("The tutorial is left out."));
  if (*entry->tags)
    mw_note(losses, _("The tags are left out."));
  if (entry->status != MW_NO_STATUS)
    mw_note(losses, _("The status is left out."));
}

/* Whether two things, of any tables, have the same name and the same rules. */
static gboolean things_are_same(const MwThings *things, MwThing thing, const MwThings *others,
                                MwThing other) {
  const MwThingInfo *a = mw_thing(things, thing), *b = mw_thing(others, other);
  return g_str_equal(a->name, b->name) && a->like == b->like && a->traits == b->traits &&
         a->max_layers == b->max_layers && a->resists == b->resists;
}

gboolean mw_goals_count_same(const MwThings *things, const MwGoal *goal, const MwThings *others,
                             const MwGoal *other) {
  return goal->color == other->color &&
         things_are_same(things, goal->family, others, other->family);
}

static void compare_colors(GPtrArray *losses, MwColor color, MwColor held) {
  if (color == held)
    return;
  if (color == MW_NO_COLOR)
    mw_note(losses, _("Special pieces of a random color get a fixed one."));
  else if (held == MW_NO_COLOR)
    mw_note(losses, _("Pieces that are placed with a color get a random one."));
  else
    note(losses, _("The color “%s” becomes “%s”."), _(mw_color_info(color)->label),
         _(mw_color_info(held)->label));
}

static void compare_items(GPtrArray *losses, const MwLayout *layout, const MwLayout *held,
                          MwLayer layer, MwCell cell) {
  MwItem item = layout->items[layer][cell], kept = held->items[layer][cell];
  const char *label = thing_label(layout->things, item.thing);
  const char *kept_label = thing_label(held->things, kept.thing);
  if (!things_are_same(layout->things, item.thing, held->things, kept.thing)) {
    if (kept.thing == MW_NOTHING && layer != MW_LAYER_CONTENT)
      note(losses, _("“%s” is left out."), label);
    else if (g_str_equal(label, kept_label))
      note(losses, _("“%s” follows the game’s rules for it, which are not this pack’s."), label);
    else
      note(losses, _("“%s” becomes “%s”."), label, kept_label);
  }
  if (kept.thing != MW_NOTHING && kept.layers < item.layers &&
      mw_thing_peels(layout->things, item.thing) && mw_thing_peels(held->things, kept.thing))
    note(losses, _("“%s” keeps only some of its layers."), label);
  if (mw_thing_has_color(item.thing) && mw_thing_has_color(kept.thing))
    compare_colors(losses, mw_item_color(item), mw_item_color(kept));
}

static void compare_fixtures(GPtrArray *losses, const MwFixtures *fixtures,
                             const MwFixtures *held) {
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++) {
    MwMask kept = mw_fixtures_find(held, fixture);
    if (!mw_mask_equal(mw_fixtures_find(fixtures, fixture), kept))
      note(losses,
           mw_mask_any(kept) ? _("“%s” is where the game always has it, and nowhere else.")
                             : _("“%s” is left out."),
           _(mw_fixture_info(fixture)->label));
  }
  if (held->n_treasures < fixtures->n_treasures)
    note(losses, _("“%s” is left out."), thing_label(&mw_built_ins, MW_TREASURE));
}

static gboolean spawners_are_same(const MwLayout *layout, const MwSpawner *a, const MwLayout *held,
                                  const MwSpawner *b) {
  gboolean same = mw_mask_equal(a->cells, b->cells) && a->n_items == b->n_items &&
                  a->chance == b->chance && a->interval == b->interval && a->total == b->total &&
                  a->least == b->least && a->most == b->most;
  for (int i = 0; same && i < a->n_items; i++)
    same = a->items[i].color == b->items[i].color && a->items[i].layers == b->items[i].layers &&
           things_are_same(layout->things, a->items[i].thing, held->things, b->items[i].thing);
  return same;
}

static void compare_spawners(GPtrArray *losses, const MwLayout *layout, const MwLayout *held) {
  const MwFixtures *ours = &layout->fixtures, *kept = &held->fixtures;
  gboolean same = ours->n_spawners == kept->n_spawners;
  for (int i = 0; same && i < ours->n_spawners; i++)
    same = spawners_are_same(layout, &ours->spawners[i], held, &kept->spawners[i]);
  if (!same && ours->n_spawners > 0 && kept->n_spawners > 0)
    mw_note(losses, _("Spawners add what the game adds, and as often."));
}

static void compare_boards(GPtrArray *losses, const MwLayout *layout, const MwLayout *held) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    if (!mw_layout_contains(held, cell) && mw_layout_is_cell(layout, cell))
      mw_note(losses, _("The board is cut down to the size that the game can show."));
    for (MwLayer layer = 0; layer < MW_N_LAYERS && mw_layout_contains(held, cell); layer++)
      compare_items(losses, layout, held, layer, cell);
  }
  compare_fixtures(losses, &layout->fixtures, &held->fixtures);
  compare_spawners(losses, layout, held);
}

static gboolean has_layers(const MwStage *stage) {
  const MwThings *things = stage->level.layout.things;
  MW_FOR_EACH_THING(thing, things)
    if ((stage->things & mw_thing_set(thing)) && mw_thing_peels(things, thing))
      return TRUE;
  return FALSE;
}

/* Whether a settled board can have an empty cell for something to slide into. */
static gboolean may_have_shadows(const MwStage *stage) {
  const MwLayout *layout = &stage->level.layout;
  MwMask built_on = mw_mask_or(mw_layout_find_layer(layout, MW_LAYER_COVER),
                               mw_mask_minus(mw_layout_places(layout), stage->cells));
  built_on = mw_mask_minus(built_on, mw_layout_holes(layout));
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (fixture != MW_FIXTURE_EXIT)
      built_on = mw_mask_or(built_on, mw_fixtures_find(&layout->fixtures, fixture));
  return stage->refill == MW_REFILL_NONE || mw_mask_any(built_on) || stage->growing ||
         !mw_mask_equal(mw_layout_find_traits(layout, MW_FALLS | MW_VACANT), stage->cells);
}

/* The settings that nothing in the level ever reads. */
static MwSettingsMask find_idle_settings(const MwLevel *level) {
  g_autofree MwStage *stage = g_new(MwStage, 1);
  mw_stage_compile(stage, level);
  const MwRules *rules = &level->settings.rules;
  MwSettingsMask idle = 0;
  if (rules->match == MW_MATCH_REGIONS)
    idle |= SETTING(rules.squares);
  if (!rules->specials && !stage->has_special_chance && !(stage->traits & MW_SPECIAL) &&
      rules->bonus == MW_BONUS_POINTS)
    idle |= SETTING(rules.wrapped) | SETTING(scoring.blast);
  if (!may_have_shadows(stage))
    idle |= SETTING(rules.diagonal);
  if (!has_layers(stage))
    idle |= SETTING(scoring.layer);
  if (level->n_goals == 0 || level->limit.kind != MW_LIMIT_MOVES)
    idle |= SETTING(rules.bonus) | SETTING(scoring.bonus);
  return idle;
}

/* As a pack would write it. */
static char *setting_text(const MwSettings *settings, int index) {
  MwSetting setting = mw_setting(index);
  int value = mw_setting_get(settings, index);
  if (setting.type == MW_SETTING_NUMBER)
    return g_strdup_printf("%d", value);
  if (setting.type == MW_SETTING_SWITCH)
    return g_strdup(value ? "true" : "false");
  return g_strdup(setting.choices[value]);
}

static void note_lost_setting(GPtrArray *losses, const MwGroupInfo *group, int index,
                              const MwSettings *held) {
  if (group == &mw_groups[MW_GROUP_SCORING]) {
    mw_note(losses,
            _("Points are the game’s own, so goals for a score and stars get easier or harder."));
    return;
  }
  if (group == &mw_groups[MW_GROUP_BOOSTERS]) {
    mw_note(losses, _("The boosters that a level allows are left out."));
    return;
  }
  g_autofree char *value = setting_text(held, index);
  /* Translators: two parts of a key of the pack format, and its value. */
  note(losses, _("The setting “%s.%s” becomes the game’s: %s."), group->key, mw_setting(index).key,
       value);
}

static void compare_weights(GPtrArray *losses, const MwLevel *level, const MwLevel *held) {
  const int *weights = level->settings.weights, *kept = held->settings.weights;
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    const char *label = _(mw_color_info(color)->label);
    if ((weights[color] > 0) != (kept[color] > 0))
      note(losses,
           kept[color] > 0 ? _("The color “%s” is added to those that new pieces have.")
                           : _("The color “%s” is taken from those that new pieces have."),
           label);
    for (MwColor other = 0; other < color; other++)
      if (weights[color] && weights[other] && kept[color] && kept[other] &&
          weights[color] * kept[other] != weights[other] * kept[color])
        mw_note(losses, _("The colors do not keep their weights."));
  }
}

static void compare_settings(GPtrArray *losses, const MwLevel *level, const MwLevel *held) {
  compare_weights(losses, level, held);
  MwSettingsMask skipped = find_idle_settings(level) | mw_group_mask(MW_GROUP_COLORS);
  for (const MwGroupInfo *group = mw_groups; group < mw_groups + MW_N_GROUPS; group++)
    for (int index = group->first; index < group->end; index++) {
      if ((skipped & mw_setting_bit(index)) ||
          mw_setting_get(&level->settings, index) == mw_setting_get(&held->settings, index))
        continue;
      note_lost_setting(losses, group, index, &held->settings);
    }
}

static void compare_limits(GPtrArray *losses, MwLimit limit, MwLimit held) {
  if (limit.kind == held.kind && limit.amount == held.amount)
    return;
  if (limit.kind == MW_LIMIT_NONE)
    mw_note(losses, _("A level without a limit gets one."));
  else if (limit.kind == MW_LIMIT_SECONDS && held.kind == MW_LIMIT_MOVES)
    mw_note(losses, _("The time limit becomes a limit of moves."));
  else
    mw_note(losses, _("The limit is changed to one that the game can have."));
}

static void compare_stars(GPtrArray *losses, const MwLevel *level, const MwLevel *held) {
  if (memcmp(level->stars, held->stars, sizeof level->stars) == 0)
    return;
  if (!mw_level_has_stars(level))
    mw_note(losses, _("A level without stars gets scores for them."));
  else if (!mw_level_has_stars(held))
    mw_note(losses, _("The stars are left out."));
  else
    mw_note(losses, _("The stars get other scores."));
}

void mw_note_losses(GPtrArray *losses, const MwLevel *level, const MwLevel *held) {
  compare_boards(losses, &level->layout, &held->layout);
  compare_settings(losses, level, held);
  compare_limits(losses, level->limit, held->limit);
  compare_stars(losses, level, held);
  if (level->seed != held->seed)
    mw_note(losses, _("The seed is left out, so each game is dealt anew."));
}

#include "engine/checks.h"

#include "reference/slides.h"

#define MAX_SCORE ((INT64_C(1) << 53) - 1)

static bool check_replay_gives_the_new_board(const Turn *turn) {
  MwLayout replayed = turn->old_layout;
  for (int i = 0; i < turn->n_events; i++)
    mw_event_apply(&turn->events[i], &replayed);
  g_assert_true(mw_layout_equal(&replayed, &turn->layout));
  return turn->n_events > 0;
}

static int count_color(const MwLayout *layout, MwColor color) {
  int count = 0;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    count += mw_item_color(mw_layout_content(layout, cell)) == color;
  return count;
}

typedef struct {
  int gained[MW_N_COLORS + 1], cleared[MW_N_COLORS + 1];
} Ledger;

static Ledger ledger_of(const Turn *turn) {
  Ledger ledger = {0};
  MwLayout layout = turn->old_layout;
  for (int i = 0; i < turn->n_events; i++) {
    const MwEvent *event = &turn->events[i];
    bool gets_its_color = event->kind == MW_EVENT_CHANGE &&
                          mw_item_is_undealt(mw_layout_content(&layout, event->cell));
    if (event->kind == MW_EVENT_SPAWN || event->kind == MW_EVENT_MAKE || gets_its_color)
      ledger.gained[mw_item_color(event->item)]++;
    if (event->kind == MW_EVENT_HIT)
      ledger.cleared[mw_item_color(event->item)]++;
    bool loses_its_color = event->kind == MW_EVENT_CHANGE && event->item.thing == MW_COLOR_BOMB;
    if (event->kind == MW_EVENT_GROW || loses_its_color)
      ledger.gained[mw_item_color(mw_layout_content(&layout, event->cell))]--;
    mw_event_apply(event, &layout);
  }
  return ledger;
}

/* A shuffle may deal new colors, and has a check of its own. */
static bool check_every_piece_is_accounted_for(const Turn *turn) {
  if (turn_count_events(turn, MW_EVENT_SHUFFLE) > 0)
    return false;
  Ledger ledger = ledger_of(turn);
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    g_assert_cmpint(count_color(&turn->layout, color), ==,
                    count_color(&turn->old_layout, color) + ledger.gained[color] -
                        ledger.cleared[color]);
    g_assert_cmpint(turn->after.collected_colors[color], ==,
                    turn->before.collected_colors[color] + ledger.cleared[color]);
  }
  return turn->n_events > 0;
}

static bool check_a_shuffle_uses_each_piece_once(const Turn *turn) {
  MwLayout unshuffled = turn->old_layout;
  MwMask sources = MW_NO_CELLS;
  MwMask places = MW_NO_CELLS;
  for (int i = 0; i < turn->n_events; i++) {
    const MwEvent *event = &turn->events[i];
    if (event->kind != MW_EVENT_SHUFFLED) {
      mw_event_apply(event, &unshuffled);
      continue;
    }
    if (event->from != event->cell)
      g_assert_true(mw_item_equal(mw_layout_content(&unshuffled, event->from), event->item));
    mw_mask_add(&sources, event->from);
    mw_mask_add(&places, event->cell);
  }
  g_assert_true(mw_mask_equal(sources, places));
  g_assert_cmpint(mw_mask_count(places), ==, turn_count_events(turn, MW_EVENT_SHUFFLED));
  return mw_mask_any(places);
}

static bool check_scores_add_up(const Turn *turn) {
  int64_t score = turn->before.score;
  for (int i = 0; i < turn->n_events; i++)
    if (turn->events[i].kind == MW_EVENT_SCORE)
      score += turn->events[i].amount;
  g_assert_cmpint(MIN(score, MAX_SCORE), ==, turn->after.score);
  return score > turn->before.score;
}

static bool check_goals_are_kept_up_to_date(const Turn *turn) {
  for (int goal = 0; goal < turn->after.stage->level.n_goals; goal++) {
    int64_t progress = mw_game_goal_progress(&turn->before, goal);
    for (int i = 0; i < turn->n_events; i++) {
      if (turn->events[i].kind == MW_EVENT_GOAL && turn->events[i].goal == goal) {
        g_assert_cmpint(turn->events[i].amount, >, progress);
        progress = turn->events[i].amount;
      }
    }
    g_assert_cmpint(progress, ==, mw_game_goal_progress(&turn->after, goal));
  }
  return turn_count_events(turn, MW_EVENT_GOAL) > 0;
}

static const char letters[MW_EVENT_GOAL + 1] = {
    [MW_EVENT_WAVE] = 'W',    [MW_EVENT_STEP] = 'S',     [MW_EVENT_SETTLE] = 'T',
    [MW_EVENT_SHUFFLE] = 'U', [MW_EVENT_BONUS] = 'B',    [MW_EVENT_GROUP] = 'g',
    [MW_EVENT_BLAST] = 'b',   [MW_EVENT_RAY] = 'r',      [MW_EVENT_FISH] = 'f',
    [MW_EVENT_SWAP] = 'x',    [MW_EVENT_HIT] = 'h',      [MW_EVENT_MAKE] = 'm',
    [MW_EVENT_CHANGE] = 'c',  [MW_EVENT_JAM] = 'j',      [MW_EVENT_TREASURE] = 't',
    [MW_EVENT_FALL] = 'l',    [MW_EVENT_WARP] = 'w',     [MW_EVENT_SPAWN] = 'n',
    [MW_EVENT_EXIT] = 'e',    [MW_EVENT_CONVEY] = 'v',   [MW_EVENT_GROW] = 'o',
    [MW_EVENT_TICK] = 'k',    [MW_EVENT_SHUFFLED] = 'u', [MW_EVENT_SCORE] = 'p',
    [MW_EVENT_GOAL] = 'a',    [MW_EVENT_BOOST] = 'O',    [MW_EVENT_HAMMER] = 'H',
};

/* The grammar of engine/event.h, in those letters. */
#define STEP "(?>S[gbrfcp]*[hmjtp]*a*)"
#define SETTLING "(?>T[lwn]*(?:e+a*T[lwn]*)*c*)"
#define WAVE "(?>W" STEP "+" SETTLING ")"
#define SHUFFLE "(?:Uu*)"
#define BONUS "(?:Bp?a*c*" WAVE "*)"
#define HAMMER "OW(?>S[gp]*H[brfcp]*[hmjtp]*a*)" STEP "*" SETTLING WAVE "*"
#define FREE_SWAP "Ox(?:" WAVE "|" SETTLING ")" WAVE "*"
#define BOOST "(?:" HAMMER "|" FREE_SWAP ")(?:" BONUS "|" SHUFFLE "?)|Oc" SHUFFLE "?"
#define SWAP "x" WAVE "+(?:v" SETTLING WAVE "*)?(?:" BONUS "|o*k*" SHUFFLE "?)"

static bool check_they_follow_the_grammar(const Turn *turn) {
  g_autoptr(GString) story = g_string_new(NULL);
  for (int i = 0; i < turn->n_events; i++)
    g_string_append_c(story, letters[turn->events[i].kind]);
  static GRegex *grammar;
  if (!grammar)
    grammar = g_regex_new("^(?:" SWAP "|" BOOST "|" SHUFFLE "?)$", G_REGEX_RAW, 0, NULL);
  if (!g_regex_match(grammar, story->str, 0, NULL))
    g_error("the events are out of order: %s", story->str);
  return turn->n_events > 0;
}

static bool check_waves_and_steps_are_numbered(const Turn *turn) {
  int wave = 0;
  int step = 0;
  for (int i = 0; i < turn->n_events; i++) {
    const MwEvent *event = &turn->events[i];
    if (event->kind == MW_EVENT_BONUS) {
      g_assert_cmpint(event->amount, ==, turn->after.moves_left);
      wave = 0;
    } else if (event->kind == MW_EVENT_WAVE) {
      g_assert_cmpint(event->amount, ==, ++wave);
      step = 0;
    } else if (event->kind == MW_EVENT_STEP) {
      g_assert_cmpint(event->amount, ==, ++step);
    }
  }
  g_assert_cmpint(turn_count_events(turn, MW_EVENT_WAVE), ==,
                  turn->after.tally.waves - turn->before.tally.waves);
  return wave > 0;
}

static void follow_thing(RefSettling *settling, const MwEvent *event) {
  RefPos from = ref_position(event->from);
  RefPos to = ref_position(event->cell);
  MwMask detours = settling->detours[from.row][from.col];
  if (event->kind == MW_EVENT_WARP || (from.row != to.row && from.col != to.col)) {
    g_assert_true(ref_may_detour(settling, from));
    mw_mask_add(&detours, event->from);
  }
  settling->detours[to.row][to.col] = detours;
}

/* Follows the detours of each thing, and then asks the reference whether any could move on. */
static bool check_only_a_detour_taken_holds_a_thing_up(const Turn *turn) {
  RefGame game = turn->seen;
  RefSettling settling = {&game};
  bool after_exit = false;
  for (int i = 0; i < turn->n_events; i++) {
    const MwEvent *event = &turn->events[i];
    if (event->kind == MW_EVENT_SETTLE && !after_exit)
      settling = (RefSettling){&game};
    else if (event->kind == MW_EVENT_SPAWN)
      settling.detours[mw_row(event->cell)][mw_col(event->cell)] = MW_NO_CELLS;
    else if (event->kind == MW_EVENT_FALL || event->kind == MW_EVENT_WARP)
      follow_thing(&settling, event);
    after_exit = event->kind == MW_EVENT_EXIT || (after_exit && event->kind == MW_EVENT_GOAL);
  }
  if (!turn_stirred_board(turn))
    return false;
  REF_IN_READING_ORDER(at, &game.board)
  g_assert_false(ref_can_go_on(&settling, at));
  g_assert_false(ref_rules(&game)->diagonal && ref_slide(&settling));
  return true;
}

const TurnTest story_checks[] = {
    {"/events/replay-gives-the-new-board", check_replay_gives_the_new_board},
    {"/events/every-piece-is-accounted-for", check_every_piece_is_accounted_for},
    {"/events/a-shuffle-uses-each-piece-once", check_a_shuffle_uses_each_piece_once},
    {"/events/scores-add-up", check_scores_add_up},
    {"/events/goals-are-kept-up-to-date", check_goals_are_kept_up_to_date},
    {"/events/they-follow-the-grammar", check_they_follow_the_grammar},
    {"/events/waves-and-steps-are-numbered", check_waves_and_steps_are_numbered},
    {"/events/only-a-detour-taken-holds-a-thing-up", check_only_a_detour_taken_holds_a_thing_up},
    {NULL},
};

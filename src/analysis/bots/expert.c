/* The expert bot: it plays its best few swaps on with refills that it guesses, and weighs each by
 * the best move that it could make next. */
#include "analysis/bots/bots.h"

#include "analysis/bots/options.h"

#include <glib/gi18n.h>

/* Each round tries the candidates on new guesses, and then drops the worse of them. So most of the
 * work goes to telling the best few apart. */
enum { CANDIDATES = 10, GUESSES_A_ROUND = 2 };
static const int kept_after_round[] = {6, 3, 2, 1};

/* Several times what a usual move takes. With few colors, a full search would take seconds. */
enum { EFFORT_A_MOVE = 1000000 };

enum {
  WEIGHT_OF_THE_FORECAST = 2, /* in guesses */
  /* A good next move is a sign of a good board, so it counts for more than this one. */
  PERCENT_OFF_THIS_MOVE = 40,
  WORTH_SWAP_TO_CHOOSE_FROM = 120,
  AMPLE_SWAPS = 12,
  WORTH_WIN_NEXT = 100000,
  WORTH_WIN_NOW = 2 * WORTH_WIN_NEXT,
};

/* Best first. */
typedef struct {
  MwSwapOption options[CANDIDATES];
  int count;
} Shortlist;

static void shortlist_add(Shortlist *list, MwSwapOption option) {
  int i = MIN(list->count, CANDIDATES - 1);
  if (list->count > i && mw_value_compare(option.value, list->options[i].value) <= 0)
    return;
  list->count = i + 1;
  for (; i > 0 && mw_value_compare(option.value, list->options[i - 1].value) > 0; i--)
    list->options[i] = list->options[i - 1];
  list->options[i] = option;
}

/* The best by their forecasts, and only those of the best fate. */
static Shortlist draw_up(MwMind *mind, const MwOutlook *outlook) {
  MwMove swaps[MW_MAX_CHOICES];
  Shortlist list = {0};
  for (int i = 0, count = mw_list_choices(outlook->game, swaps); i < count; i++) {
    /* In a random order, so that ties favor neither side of the board. */
    int drawn = i + mw_random_below(mind->random, count - i);
    MwSwapOption option = mw_appraise(mind, outlook, outlook->game, swaps[drawn]);
    swaps[drawn] = swaps[i];
    option.value.worth *= WEIGHT_OF_THE_FORECAST;
    shortlist_add(&list, option);
  }
  while (list.options[list.count - 1].value.fate != list.options[0].value.fate)
    list.count--;
  return list;
}

/* The worth of a swap and the best move after it, if the guess came true. */
static int64_t play_on(MwMind *mind, const MwOutlook *outlook, const MwGame *guess, MwMove swap) {
  MwGame after = *guess;
  mw_game_play_imagined(&after, swap);
  mw_mind_count(mind, guess, &after);
  if (after.status != MW_PLAYING)
    return after.status == MW_WON ? WORTH_WIN_NOW : -WORTH_WIN_NOW;
  MwValue both = mw_find_best(mind, outlook, &after).value;
  if (both.fate == MW_WINS)
    return WORTH_WIN_NEXT;
  return both.worth - mw_weigh(outlook, swap, &after).worth * PERCENT_OFF_THIS_MOVE / 100 +
         MIN(after.n_swaps, AMPLE_SWAPS) * WORTH_SWAP_TO_CHOOSE_FROM -
         (both.fate == MW_LOSES ? WORTH_WIN_NEXT : 0);
}

static bool is_tired(const MwMind *mind, MwBudget allowance) {
  mw_budget_charge_foresight(&allowance, mind->foreseen);
  return mw_budget_is_spent(&allowance);
}

/* All are tried on the same guess, so that its luck cancels out. It counts only if all were. */
static void try_on_a_guess(Shortlist *list, MwMind *mind, const MwOutlook *outlook,
                           MwBudget allowance) {
  MwGame guess;
  mw_game_imagine(outlook->game, mw_random_next(mind->random) & MW_MAX_SEED, &guess);
  Shortlist tried = *list;
  for (int i = 0; i < tried.count; i++) {
    if (is_tired(mind, allowance))
      return;
    tried.options[i].value.worth += play_on(mind, outlook, &guess, tried.options[i].swap);
  }
  *list = tried;
}

static Shortlist keep_best(const Shortlist *list, int count) {
  Shortlist kept = {0};
  for (int i = 0; i < list->count; i++)
    shortlist_add(&kept, list->options[i]);
  kept.count = MIN(kept.count, count);
  return kept;
}

static MwMove choose(const MwGame *game, MwRandom *random, MwWork *foreseen) {
  MwWork work = {0};
  MwMind mind = {random, &work};
  MwBudget allowance = mw_budget_for(game->stage, EFFORT_A_MOVE);
  MwOutlook outlook;
  mw_outlook_init(&outlook, game);
  outlook.plans_pairs = true;
  Shortlist list = draw_up(&mind, &outlook);
  for (int round = 0; list.count > 1; round++) {
    for (int i = 0; i < GUESSES_A_ROUND; i++)
      try_on_a_guess(&list, &mind, &outlook, allowance);
    list = keep_best(&list, kept_after_round[round]);
  }
  if (foreseen)
    *foreseen = mw_work_sum(*foreseen, work);
  return list.options[0].swap;
}

const MwBot mw_expert_bot = {
    "expert",
    choose,
    N_("Expert"),
    N_("Searches ahead, with refills that it guesses"),
};

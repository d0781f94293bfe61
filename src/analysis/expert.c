/* The expert bot: it plays its best few swaps on with refills that it guesses, and weighs each by
 * the best move that it could make next. */
#include "analysis/bots.h"

#include "analysis/options.h"

#include <glib/gi18n.h>

enum {
  CANDIDATES = 5,
  GUESSES = 4,
  WORTH_FATE = 100000,
};

/* Best first. */
typedef struct {
  MwOption options[CANDIDATES];
  int count;
} Shortlist;

static void shortlist_add(Shortlist *list, MwOption option) {
  int i = MIN(list->count, CANDIDATES - 1);
  if (list->count > i && mw_value_compare(option.value, list->options[i].value) <= 0)
    return;
  list->count = i + 1;
  for (; i > 0 && mw_value_compare(option.value, list->options[i - 1].value) > 0; i--)
    list->options[i] = list->options[i - 1];
  list->options[i] = option;
}

static int64_t play_on(MwMind *mind, const MwOutlook *outlook, const MwGame *guess, MwMove swap) {
  MwGame after = *guess;
  mw_game_play_imagined(&after, swap);
  mw_mind_count(mind, guess, &after);
  if (after.status != MW_PLAYING)
    return after.status == MW_WON ? 2 * WORTH_FATE : -2 * WORTH_FATE;
  MwValue reply = mw_find_best(mind, outlook, &after).value;
  return reply.worth + ((int64_t)reply.fate - MW_GOES_ON) * WORTH_FATE;
}

static MwMove choose(const MwGame *game, MwRandom *random, MwWork *foreseen) {
  MwMind mind = {random, foreseen};
  MwOutlook outlook;
  mw_outlook_init(&outlook, game);
  MwMove swaps[MW_MAX_CHOICES];
  Shortlist list = {0};
  for (int i = 0, count = mw_list_choices(game, swaps); i < count; i++)
    shortlist_add(&list, mw_appraise(&mind, &outlook, game, swaps[i]));
  if (list.count == 1 || list.options[0].value.fate == MW_WINS)
    return list.options[0].swap;

  for (int i = 0; i < GUESSES; i++) {
    MwGame guess;
    mw_game_imagine(game, mw_random_next(random) & MW_MAX_SEED, &guess);
    for (int j = 0; j < list.count; j++)
      list.options[j].value.worth += play_on(&mind, &outlook, &guess, list.options[j].swap);
  }
  MwBest best = {0};
  for (int i = 0; i < list.count; i++)
    mw_best_consider(&best, list.options[i], random);
  return best.option.swap;
}

const MwBot mw_expert_bot = {
    "expert",
    choose,
    N_("Expert"),
    N_("Searches ahead, with refills that it guesses"),
};

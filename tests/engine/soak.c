/* soak SWAPS FIRST_SEED
 *
 * Plays random moves on random levels, one level to a seed, and holds them to checks.h. It goes on
 * to the end of the level in which it makes that many swaps. A level that hangs, breaks a check or
 * trips a sanitizer aborts it with its seed; `soak 1 SEED` prints that level and plays it again. */

#include "engine/checks.h"
#include "engine/dice.h"
#include "engine/random-play.h"
#include "engine/transcript.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
  MOST_GAMES_PER_LEVEL = 4,
  MOST_TURNS_PER_LEVEL = 100,
  MOST_WAVES_PER_LEVEL = 200,
  PERCENT_CHECKED_IN_FULL = 2, /* of the turns; the rest get the cheap checks, and have no sink */
  SECONDS_PER_LEVEL = 60,
  SWAPS_PER_REPORT = 1000000,
};

static const TurnTest *const lists[] = {board_checks, game_checks, boost_checks, story_checks,
                                        event_checks};

typedef struct {
  int64_t levels, games, turns, turns_checked_in_full, swaps, boosts, waves, shuffles;
  int64_t endings[MW_END_COUNTDOWN + 1];
} Counts;

typedef struct {
  GRand *rand;
  GArray *events;
  MwStage stage;
  Turn turn;
  Counts counts;
  bool prints_levels;
} Soak;

/* Written beforehand, since a signal handler cannot format it. */
static char last_words[80];

static void say(const char *text) {
  if (write(STDERR_FILENO, text, strlen(text)) < 0)
    _exit(EXIT_FAILURE);
}

static void say_last_words(int signal_number) {
  if (signal_number == SIGALRM)
    say("soak: a move hangs\n");
  say(last_words);
  signal(SIGABRT, SIG_DFL);
  abort();
}

/* The sanitizers call these by name. Unasked, they would exit without a signal, or go on. */
const char *__asan_default_options(void);
const char *__ubsan_default_options(void);

const char *__asan_default_options(void) {
  return "abort_on_error=1";
}

const char *__ubsan_default_options(void) {
  return "abort_on_error=1:halt_on_error=1:print_stacktrace=1";
}

static void play_turn(Soak *soak) {
  Turn *turn = &soak->turn;
  bool in_full = chance(soak->rand, PERCENT_CHECKED_IN_FULL);
  turn_play(turn, random_move(soak->rand, &turn->after), in_full ? soak->events : NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
    for (const TurnTest *test = lists[i]; test->path; test++)
      if (in_full || test->is_cheap)
        test->check(turn);
  soak->counts.turns++;
  soak->counts.turns_checked_in_full += in_full;
}

static void play_game(Soak *soak, int64_t last_turn) {
  Counts *counts = &soak->counts;
  const MwGame *game = &soak->turn.after;
  turn_start_game(&soak->turn, &soak->stage, random_seed(soak->rand));
  while (counts->turns < last_turn && is_worth_another_move(game, soak->turn.result))
    play_turn(soak);
  counts->games++;
  counts->swaps += game->tally.moves;
  counts->boosts += game->tally.boosts;
  counts->waves += game->tally.waves;
  counts->shuffles += game->tally.shuffles;
  counts->endings[game->ending]++;
}

static void play_level(Soak *soak, uint32_t seed) {
  g_snprintf(last_words, sizeof last_words, "soak: failed on the level of seed %u\n", seed);
  alarm(SECONDS_PER_LEVEL);
  g_rand_set_seed(soak->rand, seed);
  MwLevel level = random_level_to_play(soak->rand);
  if (soak->prints_levels)
    print_transcript(&level, MW_NO_SEED, NULL, 0);
  mw_stage_compile(&soak->stage, &level);
  turn_set_level(&soak->turn, &soak->stage.level);

  Counts *counts = &soak->counts;
  int64_t last_turn = counts->turns + MOST_TURNS_PER_LEVEL;
  int64_t last_wave = counts->waves + MOST_WAVES_PER_LEVEL;
  for (int i = 0; i < MOST_GAMES_PER_LEVEL && counts->turns < last_turn; i++) {
    play_game(soak, last_turn);
    if (soak->turn.after.tally.moves == 0 || counts->waves >= last_wave)
      break;
  }
  counts->levels++;
}

static void print_count(const char *label, int64_t count) {
  g_print("%12" G_GINT64_FORMAT "  %s\n", count, label);
}

static void print_counts(const Counts *counts) {
  static const char *const endings[G_N_ELEMENTS(counts->endings)] = {
      [MW_END_NONE] = "games left unfinished",
      [MW_END_GOALS_MET] = "games won by their goals",
      [MW_END_OUT_OF_MOVES] = "games out of moves",
      [MW_END_OUT_OF_TIME] = "games out of time",
      [MW_END_DEADLOCK] = "games deadlocked",
      [MW_END_NO_SHUFFLE] = "games that no shuffle could save",
      [MW_END_COUNTDOWN] = "games lost to a countdown",
  };
  print_count("levels", counts->levels);
  print_count("games", counts->games);
  print_count("moves of any kind, refused ones too", counts->turns);
  print_count("of them with every check, and the rest with the cheap ones",
              counts->turns_checked_in_full);
  print_count("swaps made", counts->swaps);
  print_count("boosters used", counts->boosts);
  print_count("waves", counts->waves);
  print_count("shuffles", counts->shuffles);
  for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
    print_count(endings[i], counts->endings[i]);
}

int main(int argc, char **argv) {
  gint64 swaps = 0;
  gint64 first_seed = 0;
  if (argc != 3 || !g_ascii_string_to_signed(argv[1], 10, 1, G_MAXINT64, &swaps, NULL) ||
      !g_ascii_string_to_signed(argv[2], 10, 0, G_MAXUINT32, &first_seed, NULL)) {
    g_printerr("usage: soak SWAPS FIRST_SEED\n");
    return 2;
  }
  signal(SIGALRM, say_last_words);
  signal(SIGABRT, say_last_words);

  g_autoptr(GRand) rand = g_rand_new();
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  Soak soak = {rand, events, .prints_levels = swaps == 1};
  for (uint32_t seed = first_seed; soak.counts.swaps < swaps; seed++) {
    int64_t reports = soak.counts.swaps / SWAPS_PER_REPORT;
    play_level(&soak, seed);
    if (soak.counts.swaps / SWAPS_PER_REPORT > reports)
      g_printerr("%" G_GINT64_FORMAT " swaps, up to seed %u\n", soak.counts.swaps, seed);
  }
  print_counts(&soak.counts);
  return 0;
}

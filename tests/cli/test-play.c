#include "cli/harness.h"

static void write_puzzle(void) {
  write_pack("a.mwpack", "{'cells': ['r r g r', 'b b y b'], 'jelly': ['1 . . .', '. 1 . .'],"
                         " 'covers': ['. . . .', 'L . . .'], 'rules': {'refill': 'none'},"
                         " 'limit': {'kind': 'moves', 'amount': 1},"
                         " 'goals': [{'kind': 'collect', 'what': 'red', 'amount': 3}]}");
}

static void test_the_opening(void) {
  write_puzzle();
  g_autoptr(JsonNode) game = run_json(0, "play a.mwpack --seed 1");
  assert_json(game, "status", "'playing'");
  assert_json(game, "score", "0");
  assert_json(game, "movesLeft", "1");
  assert_json(game, "cells", "['r r g r','b b y b']");
  assert_json(game, "jelly", "['1 . . .','. 1 . .']");
  assert_json(game, "covers", "['. . . .','L . . .']");
  assert_json(game, "legalSwaps", "['0,2-0,3','1,2-1,3']");
}

static void test_a_win_and_a_loss(void) {
  write_puzzle();
  g_autoptr(JsonNode) won = run_json(0, "play a.mwpack --seed 1 --moves 0,3-0,2");
  assert_json(won, "status", "'won'");
  assert_json(won, "score", "200");
  assert_json(won, "goals", "[{'progress':3,'target':3}]");
  assert_json(won, "legalSwaps", "['1,2-1,3']");
  g_autoptr(JsonNode) lost = run_json(0, "play a.mwpack --seed 1 --moves 1,3-1,2");
  assert_json(lost, "status", "'lost'");
  assert_json(lost, "ending", "'outOfMoves'");
}

static void test_replay(void) {
  write_pack("a.mwpack", "{'id': 'a', " OPEN_CELLS "}, {'id': 'b', " OPEN_CELLS "}");
  g_autoptr(JsonNode) opening = run_json(0, "play a.mwpack --level b --seed 7");
  const char *swap = json_node_get_string(json_at(opening, "legalSwaps.0"));
  g_autoptr(JsonNode) game = run_json(0, "play a.mwpack --level b --seed 7 --moves '%s +5'", swap);
  const char *replay = json_node_get_string(json_at(game, "replay"));
  g_autoptr(JsonNode) again = run_json(0, "play a.mwpack --replay 'Look: `%s`!'", replay);
  g_assert_true(json_node_equal(game, again));

  write_pack("a.mwpack", "{'id': 'b', 'cells': ['X X']}");
  g_auto(Output) changed = run_cli(1, "play a.mwpack --replay %s", replay);
  assert_matches(changed.err, "*The level has changed*Move 1, *, is illegal*");
  write_pack("a.mwpack", "{'id': 'a', 'cells': ['X X']}");
  g_autofree char *arguments = g_strdup_printf("play a.mwpack --replay %s", replay);
  assert_refused(arguments, "*“b”, which is not in this pack*");
  assert_refused("play a.mwpack --replay MWREPLAY1R1La", "*end of this replay is missing*");
  assert_refused("play a.mwpack --replay x --seed 1", "*leave out --seed*");
}

static void test_text(void) {
  write_puzzle();
  g_auto(Output) output = run_cli(0, "play a.mwpack --moves 0,3-0,2");
  assert_matches(output.out, "cells   0  1  2  3\n"
                             "    0   _  _  _  g\n"
                             "    1   b  b  y  b\n"
                             "jelly   0*\ncovers  0*\n"
                             "Every goal is met.\nScore: 200\nMoves left: 0\nGoal “Red”: 3 of 3\n"
                             "Legal swaps: 1,2-1,3\n");
}

static void test_jam_treasure_and_growth(void) {
  write_pack("a.mwpack",
             "{'cells': ['r r g r y C', 'b b y b g X'], 'rules': {'refill': 'none'},"
             " 'jelly': ['1 . . . . .', '1 . . . . .'], 'jam': ['J . . . . .', '. . . . . .'],"
             " 'treasures': [{'cell': '0,0', 'rows': 1, 'columns': 1},"
             " {'cell': '1,0', 'rows': 1, 'columns': 2}],"
             " 'goals': [{'kind': 'collect', 'what': 'chocolate'}]}");
  g_autoptr(JsonNode) game = run_json(0, "play a.mwpack --moves 0,3-0,2");
  assert_json(game, "jam", "['J J J . . .','. . . . . .']");
  assert_json(game, "treasures", "[{'cell':'1,0','rows':1,'columns':2}]");
  assert_json(game, "goals", "[{'progress':0,'target':2}]");
  g_auto(Output) output = run_cli(0, "play a.mwpack --moves 0,3-0,2");
  assert_matches(output.out, "*\njam *\n    0  J  J  J  .  .  .\n    1  .  .  .  .  .  .\n"
                             "Treasure still buried: 1,0 to 1,1\n*Goal “Chocolate”: 0 of 2\n*");
}

static void test_a_countdown_and_an_own_thing(void) {
  g_autofree char *pack =
      g_strdup("{'format': 'matchwright-pack', 'version': 1,"
               " 'things': [{'name': 'Nut %s', 'token': 'Nut', 'like': 'crate'}],"
               " 'levels': [{'cells': ['r r g r', 'Nut3 b!1 y b'], 'rules': {'refill': 'none'},"
               " 'goals': [{'kind': 'collect', 'what': 'Nut %s'}]}]}");
  write_file("a.mwpack", g_strdelimit(pack, "'", '"'));
  g_autoptr(JsonNode) game = run_json(0, "play a.mwpack --moves 0,3-0,2");
  assert_json(game, "status", "'lost'");
  assert_json(game, "ending", "'countdown'");
  assert_json(game, "cells", "['_ _ _ g','Nut2 b!0 y b']");
  g_auto(Output) output = run_cli(0, "play a.mwpack --moves 0,3-0,2");
  assert_matches(output.out, "cells  0     1    2  3\n"
                             "    0  _     _    _  g\n"
                             "    1  Nut2  b!0  y  b\n"
                             "A countdown reached 0.\n*Goal “Nut %s”: 0 of 1\n*");
}

static void test_an_illegal_move_is_a_finding(void) {
  write_puzzle();
  g_auto(Output) output = run_cli(1, "play a.mwpack --moves '+5 0,0-0,1 0,3-0,2'");
  assert_matches(output.err, "*Move 2, 0,0-0,1, is illegal: The swap makes no match.\n");
  assert_matches(output.out, "*Score: 0\nMoves left: 6\n*");
}

static void test_a_timed_level_with_a_pinned_seed(void) {
  write_pack("a.mwpack",
             "{'seed': 9, 'limit': {'kind': 'seconds', 'amount': 5}, 'cells': ['@ @']}");
  g_autoptr(JsonNode) game = run_json(0, "play a.mwpack --moves wait@1200");
  assert_json(game, "seed", "9");
  assert_json(game, "movesLeft", "null");
  assert_json(game, "millisecondsLeft", "3800");
  assert_json(game, "jelly", "['. .']");
  g_auto(Output) output = run_cli(0, "play a.mwpack --seed 1");
  assert_matches(output.err, "*warning: The level pins its seed to 9*");
}

static void test_boosters(void) {
  write_pack("a.mwpack", "{'cells': ['r # F1 # c- w-'], 'rules': {'refill': 'none'},"
                         " 'boosters': {'hammer': 2, 'fish': 1, 'wrapped': 1}}");
  g_autoptr(JsonNode) game = run_json(0, "play a.mwpack --moves 'start:fish hammer:0,2'");
  assert_json(game, "cells", "['r~ # _ # c- w-']");
  assert_json(game, "movesLeft", "30");
  assert_json(game, "boostersLeft",
              "{'hammer':1,'freeSwap':0,'striped':0,'wrapped':1,'fish':0,'colorBomb':0}");
  static const struct {
    const char *moves, *reason;
  } refused[] = {
      {"free:0,4-0,5", "*The level allows no booster of that kind*"},
      {"start:fish start:fish",
       "*Move 2, start:fish, is illegal: No booster of that kind is left*"},
      {"start:fish start:wrapped", "*no plain piece*"},
      {"+1 start:fish", "*must come before*"},
      {"hammer:0,1", "*nothing to act on*"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
    g_auto(Output) output = run_cli(1, "play a.mwpack --moves '%s'", refused[i].moves);
    assert_matches(output.err, refused[i].reason);
    assert_matches(output.out, "*Boosters left: hammer 2, wrapped 1, fish *");
  }
  assert_refused("play a.mwpack --moves start:bomb",
                 "*“start:bomb” is not a move*start:colorBomb*");
}

static void test_refusals(void) {
  write_pack("two.mwpack", "{'id': 'a', 'cells': ['.']}, {'id': 'b', 'cells': ['.']}");
  write_pack("none.mwpack", "");
  assert_refused("play two.mwpack", "*several levels*--level a\n");
  assert_refused("play none.mwpack", "*has no levels\n");
  assert_refused("play two.mwpack --moves left", "*“left” is not a move*");
  assert_refused("play two.mwpack --seed 2147483648", "*--seed*0 to 2147483647*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/play/the-opening", test_the_opening);
  add_cli_test("/play/a-win-and-a-loss", test_a_win_and_a_loss);
  add_cli_test("/play/text", test_text);
  add_cli_test("/play/jam-treasure-and-growth", test_jam_treasure_and_growth);
  add_cli_test("/play/a-countdown-and-an-own-thing", test_a_countdown_and_an_own_thing);
  add_cli_test("/play/an-illegal-move-is-a-finding", test_an_illegal_move_is_a_finding);
  add_cli_test("/play/a-timed-level-with-a-pinned-seed", test_a_timed_level_with_a_pinned_seed);
  add_cli_test("/play/boosters", test_boosters);
  add_cli_test("/play/refusals", test_refusals);
  add_cli_test("/play/replay", test_replay);
  return g_test_run();
}

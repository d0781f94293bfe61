/* Pieces of the Candy Match 3 Kit's JSON, for the functions of fixtures.h. */
#pragma once

#define TYPE(class) "'$type': 'GameVanilla.Game.Common." class "'"
#define TILE(class, type, element)                                                                 \
  "{'type': '" type "', 'elementType': '" element "', " TYPE(class) "},"
#define CANDY(color) TILE("CandyTile", color "Candy", "None")
#define ANY CANDY("Random")
#define ANY_WITH(element) TILE("CandyTile", "RandomCandy", element)
#define SPECIAL(type) TILE("SpecialCandyTile", type, "None")
#define BLOCK(type) TILE("SpecialBlockTile", type, "None")
#define FRUIT(type) TILE("CollectableTile", type, "None")
#define HOLE "{'elementType': 'None', " TYPE("HoleTile") "},"
#define EMPTY "null,"

#define GOAL(class, key, type, amount)                                                             \
  "{'" key "': '" type "', 'amount': " #amount ", " TYPE(class) "},"
#define CANDY_GOAL(type, amount) GOAL("CollectCandyGoal", "candyType", type, amount)
#define ELEMENT_GOAL(type, amount) GOAL("CollectElementGoal", "elementType", type, amount)
#define BLOCK_GOAL(type, amount) GOAL("CollectSpecialBlockGoal", "specialBlockType", type, amount)
#define FRUIT_GOAL(type, amount) GOAL("CollectCollectableGoal", "collectableType", type, amount)
#define SCORE_GOAL(score) "{'score': " #score ", " TYPE("ReachScoreGoal") "},"
#define CHOCOLATE_GOAL "{'completed': false, " TYPE("DestroyAllChocolateGoal") "},"

#define BOARD(width, height, tiles)                                                                \
  "'width': " #width ", 'height': " #height ", 'tiles': [" tiles "], "
#define GOALS(goals) "'goals': [" goals "], "

/* The keys that a file must have, but for its board. */
#define KIT(members) "{" members "'limit': 9, 'availableColors': ['Blue', 'Green', 'Red']}"

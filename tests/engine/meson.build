random_level = declare_dependency(
  link_with: static_library('random-level',
    'random-fixtures.c',
    'random-items.c',
    'random-level.c',
    dependencies: support,
  ),
)

reference_engine = declare_dependency(
  link_with: static_library('reference',
    '../reference/aim.c',
    '../reference/board.c',
    '../reference/chance.c',
    '../reference/deadlock.c',
    '../reference/dealing.c',
    '../reference/ending.c',
    '../reference/making-specials.c',
    '../reference/matches.c',
    '../reference/moves.c',
    '../reference/opening.c',
    '../reference/planting.c',
    '../reference/score.c',
    '../reference/settling.c',
    '../reference/step.c',
    '../reference/swap-effects.c',
    '../reference/swaps.c',
    '../reference/waves.c',
    dependencies: support,
  ),
)

engine_harness = declare_dependency(
  link_with: static_library('engine-harness',
    'example.c',
    'random-play.c',
    'snapshot.c',
    'transcript.c',
    'twin.c',
    dependencies: [support, random_level, reference_engine],
  ),
  dependencies: [random_level, reference_engine],
)

foreach topic : [
  'agreement',
  'blasts',
  'chance',
  'deadlock',
  'dealing',
  'ending',
  'events',
  'fish',
  'ground',
  'making-specials',
  'matches',
  'mirror',
  'moves',
  'notation',
  'obstacles',
  'own-things',
  'painting',
  'properties',
  'routes',
  'settling',
  'spawners',
  'statistics',
  'swap-effects',
  'upkeep',
]
  unit_tests += {
    'engine-' + topic: {'sources': files('test-' + topic + '.c'), 'dependencies': [engine_harness, libm]},
  }
endforeach

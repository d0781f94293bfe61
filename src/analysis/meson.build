layers += {
  'analysis': {
    'uses': ['engine'],
    'external': [gio, libm],
    'sources': files(
      'bots.c',
      'check.c',
      'effort.c',
      'outcome.c',
      'parallel.c',
      'playout.c',
      'proof-goals.c',
      'proof-swaps.c',
      'reach.c',
      'report.c',
      'simulate.c',
      'skilled.c',
      'stats.c',
      'warnings.c',
      'workers.c',
    ),
  },
}

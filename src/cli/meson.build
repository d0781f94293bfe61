layers += {
  'cli': {
    'uses': ['analysis', 'export', 'pack', 'render'],
    'external': [],
    'precompiled': ['pch/platform.h'],
    'sources': files(
      'boosters.c',
      'check.c',
      'command.c',
      'csv.c',
      'export.c',
      'games.c',
      'import.c',
      'json.c',
      'play-report.c',
      'play.c',
      'render.c',
      'simulate.c',
      'text.c',
      'tune-report.c',
      'tune.c',
    ),
  },
}

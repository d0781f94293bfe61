layers += {
  'cli': {
    'uses': ['analysis', 'export', 'pack', 'render'],
    'external': [],
    'sources': files(
      'check.c',
      'command.c',
      'export.c',
      'import.c',
      'json.c',
      'play.c',
      'render.c',
      'simulate.c',
      'text.c',
    ),
  },
}

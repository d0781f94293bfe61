layers += {
  'engine': {
    'uses': [],
    'external': [],
    'sources': files(
      'color.c',
      'event.c',
      'layout.c',
      'level.c',
      'mask.c',
      'move.c',
      'things.c',
    ),
  },
}

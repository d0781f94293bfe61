layers += {
  'export': {
    'uses': ['analysis', 'pack', 'render'],
    'external': [],
    'precompiled': ['pch/platform.h'],
    'sources': files(
      'art.c',
      'choices.c',
      'export.c',
      'ledger.c',
      'plan.c',
      'review.c',
      'samples.c',
      'theme-file.c',
      'theme-index.c',
      'transaction.c',
      'vectors.c',
    ),
  },
}

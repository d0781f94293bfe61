layers += {
  'export': {
    'uses': ['analysis', 'pack', 'render'],
    'external': [],
    'sources': files(
      'export.c',
      'ledger.c',
      'plan.c',
      'review.c',
      'transaction.c',
    ),
  },
}

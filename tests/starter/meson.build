unit_tests += {
  'starter-pack': {
    'sources': files('mechanics.c', 'test-pack.c'),
    'dependencies': [export_reading, libs['analysis']],
  },
}

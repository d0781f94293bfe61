analysis_fixtures = declare_dependency(
  link_with: static_library('analysis-fixtures', 'fixtures.c',
    dependencies: [support, libs['analysis']],
  ),
  dependencies: [libs['analysis'], random_level],
)

foreach topic : [
  'blindness',
  'bots',
  'check',
  'choices',
  'faults',
  'ladder',
  'proof-goals',
  'proof-range',
  'proof-swaps',
  'simulate',
  'skill',
  'solver',
  'soundness',
  'study',
  'tuning',
  'warnings',
  'workers',
]
  unit_tests += {
    'analysis-' + topic: {
      'sources': files('test-' + topic + '.c'),
      'dependencies': analysis_fixtures,
    },
  }
endforeach

pack_fixtures = declare_dependency(
  link_with: static_library('pack-fixtures', 'fixtures.c',
    dependencies: [support, random_level, libs['export']],
  ),
  dependencies: [random_level, libs['export']],
)

foreach name : [
  'batch-edits',
  'candy-kit-export',
  'candy-kit',
  'changed-files',
  'clips',
  'cookie-crunch',
  'curve',
  'document',
  'editing-things',
  'export-shape',
  'export',
  'fingerprint',
  'import',
  'jelly-garden',
  'juicy-match',
  'levels-text',
  'mechanics',
  'midgame',
  'random-edits',
  'reading',
  'recording',
  'recovery',
  'resizing',
  'saving',
  'shapes',
  'strata',
  'symmetry',
  'syntax',
  'things',
  'turning',
  'tutorial',
]
  unit_tests += {
    'pack-' + name: {'sources': files('test-' + name + '.c'), 'dependencies': pack_fixtures},
  }
endforeach

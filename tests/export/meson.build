foreach topic : [
  'folder',
]
  unit_tests += {
    'export-' + topic: {'sources': files('test-' + topic + '.c'), 'dependencies': pack_fixtures},
  }
endforeach

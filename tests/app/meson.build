foreach name : [
  'camera',
  'column-widths',
  'curve-chart',
  'curve-points',
  'describe',
  'desk-in-pack',
  'desk',
  'details',
  'export-choices',
  'faults',
  'files',
  'fitting',
  'goal-choices',
  'hand',
  'lab',
  'listing',
  'modes',
  'own-things',
  'placers',
  'play',
  'playlog',
  'result-cache',
  'sweep',
  'templates',
  'versus',
]
  unit_tests += {
    'app-' + name: {
      'sources': files('test-' + name + '.c'),
      'dependencies': [libs['app'], pack_fixtures, analysis_fixtures],
    },
  }
endforeach

foreach name : ['describe', 'faults', 'goal-choices', 'hand', 'own-things', 'placers', 'play']
  unit_tests += {name: {'sources': files('test-' + name + '.c'), 'dependencies': libs['app']}}
endforeach

unit_tests += {
  'app-export-choices': {
    'sources': files('test-export-choices.c'),
    'dependencies': [libs['app'], pack_fixtures],
  },
  'app-lab': {'sources': files('test-lab.c'), 'dependencies': [libs['app'], analysis_fixtures]},
}

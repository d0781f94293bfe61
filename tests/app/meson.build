foreach name : ['faults', 'goal-choices', 'hand', 'own-things', 'placers', 'play']
  unit_tests += {name: {'sources': files('test-' + name + '.c'), 'dependencies': libs['app']}}
endforeach

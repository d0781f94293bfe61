foreach name : ['goal-choices', 'own-things', 'play']
  unit_tests += {name: {'sources': files('test-' + name + '.c'), 'dependencies': libs['app']}}
endforeach

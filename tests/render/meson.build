foreach name : ['viewport', 'painter', 'picture', 'timeline']
  unit_tests += {
    name: {'sources': files('test-@0@.c'.format(name)), 'dependencies': [libs['render']]},
  }
endforeach

unit_tests += {
  'motion': {'sources': files('test-motion.c'), 'dependencies': [libs['render'], random_level]},
}

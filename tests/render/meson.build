foreach name : ['viewport', 'picture']
  unit_tests += {
    name: {'sources': files('test-@0@.c'.format(name)), 'dependencies': [libs['render']]},
  }
endforeach

unit_tests += {
  'motion': {
    'sources': files('test-motion.c', 'watch-board.c', 'watch-frames.c'),
    'dependencies': [libs['render'], random_level],
  },
}

foreach name : ['painter', 'art', 'charts', 'map', 'sight']
  unit_tests += {
    name: {
      'sources': files('test-@0@.c'.format(name), 'print.c'),
      'dependencies': [libs['render']],
    },
  }
endforeach

legend_pack = declare_dependency(
  compile_args: '-DLEGEND_PACK="@0@"'.format(meson.project_source_root() / 'docs/legend.mwpack'),
)
unit_tests += {
  'legend': {
    'sources': files('test-legend.c'),
    'dependencies': [libs['render'], libs['pack'], legend_pack],
  },
}

motion_page = declare_dependency(
  compile_args: '-DMOTION_PAGE="@0@"'.format(meson.project_source_root() / 'docs/motion.md'),
)
unit_tests += {
  'timings': {'sources': files('test-timings.c'), 'dependencies': [libs['render'], motion_page]},
}

foreach name : ['animations', 'feedback', 'journeys', 'timeline']
  unit_tests += {
    name: {
      'sources': files('test-@0@.c'.format(name), 'scenes.c'),
      'dependencies': [libs['render']],
    },
  }
endforeach

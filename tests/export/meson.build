export_reading = declare_dependency(
  link_with: static_library('export-reading', 'reading.c', 'theming.c', 'vector-checks.c',
    c_args: '-DPROJECT_ROOT="@0@"'.format(meson.project_source_root()),
    dependencies: [support, pack_fixtures, engine_harness],
  ),
  dependencies: [pack_fixtures, engine_harness],
)

foreach topic : [
  'art',
  'choices',
  'companions',
  'folder',
  'names',
  'schema-tables',
  'schemas',
  'theme-drawing',
  'theme-reading',
  'vectors',
]
  unit_tests += {
    'export-' + topic: {'sources': files('test-' + topic + '.c'), 'dependencies': export_reading},
  }
endforeach

unit_tests += {
  'export-loader': {'sources': files('test-loader.c'), 'dependencies': export_reading, 'runs': cli},
}

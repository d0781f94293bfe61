frozen = declare_dependency(
  link_with: static_library('frozen', 'frozen.c', 'holding.c',
    dependencies: [support, export_reading],
  ),
  dependencies: export_reading,
)

unit_tests += {
  'compat-commands': {
    'sources': files('test-commands.c'),
    'dependencies': [frozen, cli_harness],
    'runs': cli,
  },
  'compat-names': {'sources': files('test-names.c'), 'dependencies': libs['pack']},
  'compat-packs': {'sources': files('test-packs.c'), 'dependencies': frozen},
  'compat-proof': {'sources': files('test-proof.c'), 'dependencies': frozen},
  'compat-user-files': {
    'sources': files('test-user-files.c'),
    'headers': 'toolkit',
    'dependencies': [frozen, libs['app']],
  },
}

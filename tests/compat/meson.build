frozen = declare_dependency(
  link_with: static_library('frozen', 'frozen.c', 'holding.c',
    dependencies: [support, export_reading],
  ),
  dependencies: export_reading,
)

test_env.set('MW_FROZEN_GAMES', meson.current_source_dir() / 'v1' / 'games')

unit_tests += {
  'compat-application': {
    'sources': files('test-application.c'),
    'headers': 'toolkit',
    'dependencies': [frozen, libs['app']],
  },
  'compat-commands': {
    'sources': files('test-commands.c'),
    'dependencies': [frozen, cli_harness],
    'runs': cli,
  },
  'compat-games': {
    'sources': files('test-games.c'),
    'dependencies': libs['pack'],
    # So that the portable board plays them too.
    'suite': 'engine',
  },
  'compat-names': {'sources': files('test-names.c'), 'dependencies': libs['pack']},
  'compat-packs': {'sources': files('test-packs.c'), 'dependencies': frozen},
  'compat-proof': {'sources': files('test-proof.c'), 'dependencies': frozen},
  'compat-user-files': {
    'sources': files('test-user-files.c'),
    'headers': 'toolkit',
    'dependencies': [frozen, libs['app']],
  },
  'compat-words': {
    'sources': files('test-words.c'),
    'dependencies': [frozen, cli_harness],
    'runs': cli,
  },
}

test_env.set('MW_CLI', cli.full_path())

cli_harness = declare_dependency(
  link_with: static_library('cli-harness', 'harness.c', dependencies: [support, json_glib]),
  dependencies: json_glib,
)

foreach topic : [
  'check',
  'files',
  'first-answers',
  'languages',
  'play',
  'samples',
  'simulate',
  'strict',
  'tune',
  'usage',
]
  unit_tests += {
    'cli-' + topic: {
      'sources': files('test-' + topic + '.c'),
      'dependencies': cli_harness,
      'runs': cli,
    },
  }
endforeach

# Small levels with the right answers, which are kept beside the project and not in it.
test('cli-shared-cases', find_program('sh'),
  args: [
    '-c', 'cd "$0" && test -f check-cases || exit 77; python3 check-cases "$MW_CLI" "$@"',
    meson.project_source_root() / '..' / 'shared',
    'cases/core.json',
    'cases/mechanics.json',
    'cases/verdicts.json',
  ],
  env: test_env,
  depends: cli,
  suite: ['headless', 'cli'],
  timeout: 300,
)

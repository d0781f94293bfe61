test_env.set('MW_CLI', cli.full_path())

cli_harness = declare_dependency(
  link_with: static_library('cli-harness', 'harness.c', dependencies: [support, json_glib]),
  dependencies: json_glib,
)

foreach topic : ['check', 'files', 'play', 'samples', 'simulate', 'usage']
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
    '-c', 'test -f "$0/check-cases" || exit 77; python3 "$0/check-cases" "$1" "$0/cases/core.json"',
    meson.project_source_root() / '..' / 'shared',
    cli,
  ],
  suite: ['headless', 'cli'],
  timeout: 300,
)

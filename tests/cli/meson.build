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

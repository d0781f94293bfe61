test_env.set('MW_SEEDS', meson.current_source_dir() / 'seeds')

oracle = declare_dependency(
  link_with: static_library('oracle', 'oracle.c', dependencies: [support, libs['export']]),
  dependencies: [support, libs['export']],
)
fuzz_target = static_library('fuzz-target', 'target.c', dependencies: oracle)
theme_target = static_library('theme-target', 'theme-target.c',
  c_args: '-DSEEDS="@0@"'.format(meson.current_source_dir() / 'seeds'),
  dependencies: oracle,
)
replay_target = static_library('replay-target', 'replay-target.c', dependencies: oracle)

unit_tests += {
  'fuzz-seeds': {'sources': files('test-seeds.c'), 'dependencies': [oracle, pack_fixtures]},
}

if get_option('fuzz')
  foreach format : ['mwpack', 'json', 'cookie-crunch', 'juicy-match', 'candy-kit', 'jelly-garden']
    executable('fuzz-' + format,
      link_whole: fuzz_target,
      dependencies: oracle,
      link_args: '-fsanitize=fuzzer',
    )
  endforeach
  executable('fuzz-replay', link_whole: replay_target, dependencies: oracle, link_args: '-fsanitize=fuzzer')
  executable('fuzz-theme', link_whole: theme_target, dependencies: oracle, link_args: '-fsanitize=fuzzer')
endif

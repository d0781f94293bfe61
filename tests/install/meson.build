test('install', find_program('../window/on-screen'),
  args: [
    files('test-install.py'),
    '--build', meson.project_build_root(),
    '--meson', find_program('meson').full_path(),
  ],
  depends: [app, cli, translated_data],
  env: test_env,
  protocol: 'tap',
  suite: 'install',
  timeout: 300,
)

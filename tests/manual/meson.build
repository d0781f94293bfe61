# Not in the suite "headless": it tests the pages, and the sanitizers would add only time.
test('manual', find_program('python3'),
  args: ['-B', files('test_manual.py')],
  depends: [app, cli],
  env: test_env,
  protocol: 'tap',
  suite: 'manual',
  timeout: 300,
)

test('translations-check', find_program('python3'),
  args: files('test-check.py'),
  env: test_env,
  suite: 'translations',
  timeout: 300,
)

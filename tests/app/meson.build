unit_tests += {'play': {'sources': files('test-play.c'), 'dependencies': libs['app']}}

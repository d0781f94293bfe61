unit_tests += {
  'sound': {'sources': files('test-sound.c'), 'dependencies': libs['sound']},
}

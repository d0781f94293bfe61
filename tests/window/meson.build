# These drive the real window through an X server.
gtk_x11 = dependency('gtk4-x11', include_type: 'system', required: false)
if not gtk_x11.found()
  warning('GTK has no X11 backend, so the window cannot be tested')
  subdir_done()
endif

on_screen = find_program('on-screen')
driver_uses = [support, libs['app'], gtk_x11]
driver_sources = files(
  'driver.c',
  'fixture.c',
  'painting.c',
  'playing.c',
  'touch.c',
)
driver = declare_dependency(
  link_with: static_library('driver', driver_sources, dependencies: driver_uses),
  dependencies: driver_uses,
)

window_tests = [
  'analysis',
  'arena',
  'curve',
  'details',
  'editing',
  'exporting',
  'files',
  'importing',
  'interrupting',
  'journey',
  'logging',
  'map',
  'new-boards',
  'pack-view',
  'placing',
  'play-testing',
  'playing',
  'recovery',
  'sandbox',
  'selecting',
  'shortcuts',
  'sight',
  'storm',
  'table',
  'themes',
  'things',
  'tools',
  'tuning',
  'tutorial',
  'views',
]

test('window-reader', on_screen,
  args: files('reader/run'),
  depends: app,
  env: test_env,
  protocol: 'tap',
  suite: 'window',
  timeout: 300,
)

window_sources = []
foreach name : window_tests
  window_sources += 'test-' + name + '.c'
endforeach
window_objects = static_library('tests-window', window_sources,
  dependencies: driver,
  c_pch: '../pch/toolkit.h',
  build_by_default: false,
)

foreach name : window_tests
  test('window-' + name, on_screen,
    args: executable('test-window-' + name,
      objects: window_objects.extract_objects('test-' + name + '.c'),
      dependencies: driver,
    ),
    depends: app,
    env: test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endforeach

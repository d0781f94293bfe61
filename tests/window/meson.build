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

foreach name : [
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
  'selecting',
  'shortcuts',
  'table',
  'themes',
  'things',
  'tools',
  'tuning',
  'tutorial',
  'views',
]
  test('window-' + name, on_screen,
    args: executable('test-window-' + name, 'test-' + name + '.c', dependencies: driver),
    depends: app,
    env: test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endforeach

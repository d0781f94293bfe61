if is_variable('driver')
  executable('take-screenshots',
    'camera.c',
    'designing.c',
    'first-level.c',
    'main.c',
    'playing.c',
    dependencies: driver,
    c_pch: '../../tests/pch/toolkit.h',
    build_by_default: false,
  )
endif

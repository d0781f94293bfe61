executable('bench-files', 'files.c', dependencies: libs['pack'])
executable('bench-moves', 'moves.c', dependencies: [libs['analysis'], json_glib])
if is_variable('driver')
  executable('bench-frames', 'frames.c', dependencies: driver)
endif

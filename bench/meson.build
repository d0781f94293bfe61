executable('bench-bots', 'bots.c', dependencies: libs['analysis'])
executable('bench-files', 'files.c', dependencies: libs['pack'])
executable('bench-moves', 'moves.c', dependencies: [libs['analysis'], libs['pack']])
if is_variable('driver')
  executable('bench-big-pack', 'big-pack.c', dependencies: driver)
  executable('bench-estimate', 'estimate.c', dependencies: driver)
  executable('bench-frames', 'frames.c', dependencies: driver)
endif

random_level = declare_dependency(
  link_with: static_library('random-level', 'random-level.c', dependencies: support),
)

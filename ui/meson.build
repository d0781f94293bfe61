resources = import('gnome').compile_resources('resources', 'resources.xml',
  source_dir: ['.', '..' / 'data'],
  c_name: 'mw',
  # A static library's constructors are dropped at link time, so the application registers these.
  extra_args: ['--manual-register'],
)

# In a library of its own, since generated code is not held to our warnings.
ui = declare_dependency(
  link_with: static_library('ui', resources, dependencies: gio, c_args: '-w'),
  sources: resources[1],
  include_directories: '.',
)

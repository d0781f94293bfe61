resources = import('gnome').compile_resources('resources', 'resources.xml',
  source_dir: ['.', '..' / 'data'],
  c_name: 'mw',
  # A static library's constructors are dropped at link time, so the application registers these.
  extra_args: ['--manual-register'],
)

docs = meson.project_source_root() / 'docs'
manual = import('gnome').compile_resources('manual-resources',
  custom_target(
    command: [find_program('..' / 'tools' / 'list-manual.py'), docs, '@OUTPUT@', '@DEPFILE@'],
    output: 'manual.xml',
    depfile: 'manual.xml.d',
  ),
  source_dir: '..' / 'docs',
  c_name: 'mw_manual',
)

# In a library of its own, since generated code is not held to our warnings.
ui = declare_dependency(
  link_with: static_library('ui', resources, manual, dependencies: gio, c_args: '-w'),
  sources: [resources[1], manual[1]],
  include_directories: '.',
)

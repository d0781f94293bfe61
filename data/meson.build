install_data('icons' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons' / 'hicolor' / 'scalable' / 'apps',
)

install_subdir('schemas', install_dir: get_option('datadir') / meson.project_name())

settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
import('gnome').post_install(glib_compile_schemas: true)

# For programs that run from the build folder. As part of the setup, it is there for any target.
configure_file(
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir', meson.current_build_dir(),
    meson.current_source_dir(),
  ],
)

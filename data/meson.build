datadir = get_option('datadir')

icons = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icons / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icons / 'symbolic' / 'apps')
install_data('icons' / app_id + '-pack.svg', install_dir: icons / 'scalable' / 'mimetypes')

translated_data = []
foreach ending, file : {
  '.desktop': {'type': 'desktop', 'folder': 'applications'},
  '.metainfo.xml': {'type': 'xml', 'folder': 'metainfo'},
  '.mime.xml': {'type': 'xml', 'folder': 'mime' / 'packages'},
}
  translated_data += import('i18n').merge_file(
    input: app_id + ending + '.in',
    output: app_id + ending,
    type: file['type'],
    po_dir: '..' / 'po',
    install: true,
    install_dir: datadir / file['folder'],
  )
endforeach

install_subdir('schemas', install_dir: datadir / meson.project_name())

settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: datadir / 'glib-2.0' / 'schemas')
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

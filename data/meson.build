datadir = get_option('datadir')

icons = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icons / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icons / 'symbolic' / 'apps')
install_data('icons' / app_id + '-pack.svg', install_dir: icons / 'scalable' / 'mimetypes')

# Meson's merge_file() would not run again when a translation changes.
msgfmt = find_program('msgfmt')
po_folder = meson.project_source_root() / 'po'
translated_data = []
foreach ending, file : {
  '.desktop': {'syntax': '--desktop', 'folder': 'applications'},
  '.metainfo.xml': {'syntax': '--xml', 'folder': 'metainfo'},
  '.mime.xml': {'syntax': '--xml', 'folder': 'mime' / 'packages'},
}
  translated_data += custom_target(
    input: app_id + ending + '.in',
    output: app_id + ending,
    command: [msgfmt, file['syntax'], '-d', po_folder, '--template=@INPUT@', '-o', '@OUTPUT@'],
    depends: catalogs,
    install: true,
    install_dir: datadir / file['folder'],
  )
endforeach

foreach program : ['matchwright', 'matchwright-cli']
  install_man(configure_file(
    input: 'man' / program + '.1.in',
    output: program + '.1',
    configuration: {'VERSION': meson.project_version()},
  ))
endforeach

install_subdir('schemas', install_dir: own_datadir)

settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# The application's own copy, for where the system's has not been compiled or is not searched. As
# part of the setup, it is in the build folder for any target.
configure_file(
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir', meson.current_build_dir(),
    meson.current_source_dir(),
  ],
  install_dir: own_datadir,
)

import('gnome').post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

project('matchwright', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.64',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.matchwright.Matchwright'
own_datadir = get_option('datadir') / meson.project_name()
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables name only the fields they need.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-D_XOPEN_SOURCE=700',
  # Debian 12 is the floor: newer API is an error, and newer deprecations are not.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)
if cc.get_id() == 'clang' and cc.version().version_compare('< 15')
  # It takes a variable that is only there for its cleanup, such as a lock, for unused.
  add_project_arguments('-Wno-unused-variable', language: 'c')
endif
if get_option('board') == 'portable'
  add_project_arguments('-DMW_PORTABLE_BOARD', language: 'c')
endif

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_glib = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
pulse = dependency('libpulse-simple', include_type: 'system')
libm = cc.find_library('m', required: false)

subdir('ui')
subdir('po')
subdir('src')
subdir('data')
if get_option('tests')
  subdir('tests')
  subdir('bench')
  subdir('tools/screenshots')
endif

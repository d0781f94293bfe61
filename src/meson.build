src_include = include_directories('.')

# The way from the installed programs to their prefix. A folder outside it is named in full.
bin_to_prefix = '.'
foreach step : get_option('bindir').split('/')
  bin_to_prefix = bin_to_prefix / '..'
endforeach
if get_option('bindir').startswith('/')
  bin_to_prefix = get_option('prefix')
endif

configure_file(
  output: 'config.h',
  configuration: {
    'MW_APP_ID': '"@0@"'.format(app_id),
    'MW_VERSION': '"@0@"'.format(meson.project_version()),
    'MW_BIN_DIR': '"@0@"'.format(get_option('prefix') / get_option('bindir')),
    'MW_BIN_TO_DATA': '"@0@"'.format(bin_to_prefix / own_datadir),
    'MW_BIN_TO_LOCALES': '"@0@"'.format(bin_to_prefix / get_option('localedir')),
  },
)

# Each folder names its sources and what it may use.
layers = {}
subdir('engine')
subdir('analysis')
subdir('pack')
subdir('render')
subdir('sound')
subdir('export')
subdir('cli')
subdir('app')

libs = {}
foreach name, layer : layers
  uses = layer['external']
  foreach lower : layer['uses']
    uses += libs[lower]
  endforeach
  lib = static_library(name, layer['sources'],
    include_directories: src_include,
    dependencies: uses,
    c_pch: layer.get('precompiled', []),
    gnu_symbol_visibility: 'hidden',
  )
  libs += {
    name: declare_dependency(link_with: lib, include_directories: src_include, dependencies: uses),
  }
  # A static library may call anything unnoticed. Linking all of it against only what it
  # declared turns a call across the layers into a build error.
  executable(name + '-layer-check', 'layer-check.c', link_whole: lib, dependencies: uses)
endforeach

# Building either one builds the catalogs too, so that it is translated in the build folder.
cli = executable('matchwright-cli', 'cli/main.c',
  dependencies: libs['cli'],
  link_depends: catalogs,
  install: true,
)
app = executable('matchwright', 'app/main.c',
  dependencies: libs['app'],
  link_depends: catalogs,
  install: true,
)

tests_include = include_directories('.')

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'MW_CATALOGS': meson.project_build_root() / 'po',
  'MW_PROGRAM': app.full_path(),
  # Levels of other games, which are not part of the project. Tests skip where they are absent.
  'MW_SAMPLE_LEVELS': meson.project_source_root() / '..' / 'shared' / 'levels',
  # A test that forgets to make folders of its own must still keep out of the user's.
  'XDG_CACHE_HOME': meson.current_build_dir() / 'home' / 'cache',
  'XDG_CONFIG_HOME': meson.current_build_dir() / 'home' / 'config',
  'XDG_DATA_HOME': meson.current_build_dir() / 'home' / 'data',
  'XDG_STATE_HOME': meson.current_build_dir() / 'home' / 'state',
})

support = declare_dependency(
  link_with: static_library('support', 'support/sketch.c', dependencies: [libs['engine'], gio]),
  include_directories: tests_include,
  dependencies: [libs['engine'], gio],
)

# Each folder adds its display-free GTest programs: name -> sources and dependencies.
unit_tests = {}
subdir('engine')
subdir('analysis')
subdir('pack')
subdir('render')
subdir('sound')
subdir('export')
subdir('starter')
subdir('fuzz')
subdir('cli')
subdir('app')
subdir('compat')

# Reading GLib's and GTK's headers would be most of the time that a test takes to compile. Only the
# files of one target can share a precompiled header, so the programs take their objects from these.
test_sources = {'platform': [], 'toolkit': []}
test_uses = [support]
foreach name, unit : unit_tests
  headers = unit.get('headers', 'platform')
  test_sources += {headers: test_sources[headers] + unit['sources']}
  test_uses += unit['dependencies']
endforeach
test_objects = {}
foreach headers, sources : test_sources
  test_objects += {
    headers: static_library('tests-' + headers, sources,
      dependencies: test_uses,
      c_pch: 'pch' / headers + '.h',
      build_by_default: false,
    ),
  }
endforeach

foreach name, unit : unit_tests
  test(name,
    executable('test-' + name,
      objects: test_objects[unit.get('headers', 'platform')].extract_objects(unit['sources']),
      dependencies: [support, unit['dependencies']],
    ),
    depends: unit.get('runs', []),
    env: test_env,
    protocol: 'tap',
    suite: ['headless', name.split('-')[0], unit.get('suite', [])],
    timeout: 300,
  )
endforeach

subdir('install')
subdir('translations')
subdir('manual')
subdir('window')

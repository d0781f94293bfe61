layers += {
  'sound': {
    'uses': ['render'],
    'external': [pulse, libm],
    'sources': files(
      'mixer.c',
      'outlet.c',
      'recipes.c',
      'speaker.c',
      'synth.c',
    ),
  },
}

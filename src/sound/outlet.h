/* Where samples go to be heard. Its functions may block. */
#pragma once

#include <glib.h>

typedef struct {
  gpointer (*open)(void); /* NULL if there is nothing to play on */
  gboolean (*write)(gpointer stream, const float *samples, gsize count);
  void (*close)(gpointer stream);
} MwOutlet;

/* The desktop's sound server: PulseAudio, or PipeWire in its place. */
extern const MwOutlet mw_desktop_outlet;

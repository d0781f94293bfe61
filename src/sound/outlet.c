#include "sound/outlet.h"

#include "sound/synth.h"

#include <pulse/simple.h>
#include <pulse/timeval.h>

/* The server's own choice is two seconds. */
#define LATENCY (40 * PA_USEC_PER_MSEC)

static gpointer open_stream(void) {
  const pa_sample_spec format = {PA_SAMPLE_FLOAT32NE, MW_SAMPLE_RATE, .channels = 1};
  const uint32_t any = UINT32_MAX;
  const pa_buffer_attr buffer = {
      .tlength = (uint32_t)(LATENCY * MW_SAMPLE_RATE / PA_USEC_PER_SEC * sizeof(float)),
      .maxlength = any,
      .prebuf = any,
      .minreq = any,
      .fragsize = any,
  };
  return pa_simple_new(NULL, "Matchwright", PA_STREAM_PLAYBACK, NULL, "Matchwright", &format, NULL,
                       &buffer, NULL);
}

static gboolean write_stream(gpointer stream, const float *samples, gsize count) {
  return pa_simple_write(stream, samples, count * sizeof *samples, NULL) == 0;
}

static void close_stream(gpointer stream) {
  pa_simple_free(stream);
}

const MwOutlet mw_desktop_outlet = {open_stream, write_stream, close_stream};

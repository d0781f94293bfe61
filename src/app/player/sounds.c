#include "app/player/sounds.h"

#include "app/files/memory.h"
#include "sound/speaker.h"

struct _MwSounds {
  GObject parent_instance;
  MwSpeaker *speaker;
  gboolean is_muted;
};

G_DEFINE_FINAL_TYPE(MwSounds, mw_sounds, G_TYPE_OBJECT)

enum { PROP_MUTED = 1 };

static guint heard_signal;

MwSounds *mw_sounds_get_default(void) {
  static MwSounds *sounds;
  if (!sounds) {
    sounds = g_object_new(MW_TYPE_SOUNDS, NULL);
    mw_remember_mute(sounds, "muted");
  }
  return sounds;
}

void mw_sounds_play(MwNoise noise, gpointer sounds) {
  MwSounds *self = sounds;
  if (self->is_muted)
    return;
  mw_speaker_play(self->speaker, noise);
  g_signal_emit(self, heard_signal, 0, &noise);
}

static void mw_sounds_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, MW_SOUNDS(object)->is_muted);
}

static void mw_sounds_set_property(GObject *object, guint id, const GValue *value,
                                   GParamSpec *spec) {
  MwSounds *self = MW_SOUNDS(object);
  self->is_muted = g_value_get_boolean(value);
  if (self->is_muted)
    mw_speaker_hush(self->speaker);
}

static void mw_sounds_finalize(GObject *object) {
  mw_speaker_release(MW_SOUNDS(object)->speaker);
  G_OBJECT_CLASS(mw_sounds_parent_class)->finalize(object);
}

static void mw_sounds_class_init(MwSoundsClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = mw_sounds_get_property;
  object_class->set_property = mw_sounds_set_property;
  object_class->finalize = mw_sounds_finalize;
  g_object_class_install_property(
      object_class, PROP_MUTED,
      g_param_spec_boolean("muted", NULL, NULL, FALSE, G_PARAM_READWRITE));
  heard_signal = mw_pointer_signal_new(klass, "heard");
}

static void mw_sounds_init(MwSounds *self) {
  self->speaker = mw_speaker_new(&mw_desktop_outlet);
}

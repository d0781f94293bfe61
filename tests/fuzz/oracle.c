#include "fuzz/oracle.h"

#include "analysis/bots/bots.h"
#include "export/theme-file.h"
#include "pack/pack-file.h"
#include "pack/recording.h"
#include "render/painter.h"

enum { MOST_LEVELS_TRIED = 3, MOVES_TRIED = 2 };

#define FILE_NAME "/absent/Level_7.json"

static MwLoaded *read_bytes(const MwFormat *format, GBytes *bytes, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(FILE_NAME);
  g_autoptr(MwSource) source = mw_source_new(file, bytes, error);
  return source ? mw_format_read(format, source, error) : NULL;
}

static MwLoaded *read_back(const MwFormat *format, GBytes *bytes) {
  g_autoptr(GError) error = NULL;
  MwLoaded *loaded = read_bytes(NULL, bytes, &error);
  g_assert_no_error(error);
  g_assert_cmpint(loaded->native, ==, format == &mw_format_pack);
  return loaded;
}

static void check_message(const char *message) {
  g_assert_true(g_utf8_validate(message, -1, NULL));
  g_assert_nonnull(strstr(message, "/absent/"));
}

static void check_saving(const MwPack *pack) {
  g_autoptr(GBytes) saved = mw_pack_print(pack);
  g_autoptr(MwLoaded) reopened = read_back(&mw_format_pack, saved);
  g_autoptr(GBytes) saved_again = mw_pack_print(reopened->pack);
  g_assert_true(g_bytes_equal(saved, saved_again));
  for (guint i = 0; i < pack->entries->len; i++)
    g_assert_true(
        mw_level_equal(&mw_pack_entry(pack, i)->level, &mw_pack_entry(reopened->pack, i)->level));
}

static void check_exporting(const MwEntry *entry) {
  for (const MwFormat *const *format = mw_formats; *format; format++) {
    if (!(*format)->target)
      continue;
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) bytes = (*format)->target->print_level(entry, 1, losses);
    g_autoptr(MwLoaded) imported = read_back(*format, bytes);
    g_assert_cmpuint(imported->warnings->len, ==, 0);
  }
}

static void check_playing(const MwLevel *level) {
  static MwStage stage;
  MwGame game;
  MwRandom random = {0};
  mw_stage_compile(&stage, level);
  mw_game_start(&game, &stage, 1);
  for (int i = 0; i < MOVES_TRIED && game.status == MW_PLAYING; i++)
    g_assert_cmpint(mw_game_play(&game, mw_random_bot.choose(&game, &random, NULL), NULL), ==,
                    MW_MOVE_MADE);
}

gboolean check_reading(const MwFormat *format, const guint8 *data, gsize size) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(MwLoaded) loaded = read_bytes(format, bytes, &error);
  if (!loaded) {
    check_message(error->message);
    return FALSE;
  }
  for (guint i = 0; i < loaded->warnings->len; i++)
    check_message(loaded->warnings->pdata[i]);
  check_saving(loaded->pack);
  for (guint i = 0; i < MIN(loaded->pack->entries->len, MOST_LEVELS_TRIED); i++) {
    check_exporting(mw_pack_entry(loaded->pack, i));
    check_playing(&mw_pack_entry(loaded->pack, i)->level);
  }
  return TRUE;
}

static void check_drawing(const MwTheme *theme) {
  enum { SIDE = 24 };
  g_autoptr(MwPainter) painter = mw_painter_new();
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create(image);
  mw_painter_set_theme(painter, theme);
  mw_painter_draw_icon(painter, cr, &mw_built_ins, mw_colored(MW_PIECE, MW_RED), 0, 0, SIDE);
  mw_painter_draw_icon(painter, cr, &mw_built_ins, mw_item(MW_TREASURE), 0, 0, SIDE);
  mw_painter_draw_fixture_icon(painter, cr, MW_FIXTURE_CONVEYOR, 0, 0, SIDE);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
}

gboolean check_theme(GFile *index, const guint8 *data, gsize size) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  g_autoptr(MwLoadedTheme) loaded = mw_theme_read(index, bytes, &mw_built_ins);
  g_assert_true(loaded->problems->len > 0 || (loaded->theme && !loaded->is_broken));
  for (guint i = 0; i < loaded->problems->len; i++)
    g_assert_true(g_utf8_validate(loaded->problems->pdata[i], -1, NULL));
  if (mw_theme_count_sprites(loaded->theme) > 0)
    check_drawing(loaded->theme);
  return loaded->problems->len == 0;
}

/* Whatever moves it has, those that a game accepts must be copied as they were. */
static void check_recording(const MwRecording *recording, MwLimit limit) {
  static MwStage stage;
  MwLevel level;
  mw_level_init(&level, 9, 9);
  level.limit = limit;
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    level.settings.boosters[booster] = 2;
  mw_stage_compile(&stage, &level);
  MwGame game;
  mw_game_start(&game, &stage, recording->seed);
  g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(MwMove));
  for (guint i = 0; i < recording->moves->len; i++) {
    MwMove move = g_array_index(recording->moves, MwMove, i);
    if (mw_game_play(&game, move, NULL) == MW_MOVE_MADE)
      g_array_append_val(made, move);
  }
  g_autoptr(MwEntry) entry = mw_entry_new(recording->level_id, &level);
  g_autofree char *text = mw_recording_print(entry, recording->seed, made);
  g_autoptr(MwRecording) copy = mw_recording_read(text, NULL);
  g_assert_nonnull(copy);
  g_assert_cmpstr(copy->level_id, ==, recording->level_id);
  g_assert_cmpuint(copy->moves->len, ==, made->len);
  for (guint i = 0; i < made->len; i++) {
    MwNotation played = mw_move_notation(g_array_index(made, MwMove, i));
    MwNotation copied = mw_move_notation(g_array_index(copy->moves, MwMove, i));
    g_assert_cmpstr(copied.text, ==, played.text);
  }
}

static gboolean check_replay_text(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MwRecording) recording = mw_recording_read(text, &error);
  g_assert_true(!recording != !error);
  if (!recording)
    return FALSE;
  check_recording(recording, (MwLimit){MW_LIMIT_MOVES, 5});
  check_recording(recording, (MwLimit){MW_LIMIT_SECONDS, 60});
  return TRUE;
}

gboolean check_replay(const guint8 *data, gsize size) {
  g_autofree char *text = g_strndup(size > 0 ? (const char *)data : "", size);
  g_autofree char *body = g_strdup_printf("%.*sZ", (int)strcspn(text, "Z"), text);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, body, -1);
  g_autofree char *sealed = g_strconcat(body, digest, NULL);
  check_replay_text(sealed);
  return check_replay_text(text);
}

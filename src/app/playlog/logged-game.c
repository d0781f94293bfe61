#include "app/playlog/logged-game.h"

#include "pack/json/field.h"
#include "pack/json/printer.h"
#include "pack/replace.h"
#include "phrases.h"

#include <glib/gi18n.h>

#define FORMAT "matchwright-game"
#define EXTENSION ".json"

/* It rises only if a key changes its meaning. Keys that are not known are passed over. */
enum { VERSION = 1 };

static const char *const outcomes[] = {
    [MW_PLAYING] = "abandoned", [MW_WON] = "won", [MW_LOST] = "lost"};

static const struct {
  MwAssists flag;
  const char *name, *label;
} assists[] = {
    {MW_ASSIST_HINT, "hint", N_("a hint")},
    {MW_ASSIST_SWAPS, "swaps", N_("all swaps shown")},
    {MW_ASSIST_UNDO, "undo", N_("undo")},
    {MW_ASSIST_MOVES, "moves", N_("added moves")},
    {MW_ASSIST_SHUFFLE, "shuffle", N_("a shuffle")},
    {MW_ASSIST_BOOSTER, "booster", N_("a booster")},
    {MW_ASSIST_CLOCK, "clock", N_("an altered clock")},
};

static GStrv name_assists(MwAssists flags) {
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  for (size_t i = 0; i < G_N_ELEMENTS(assists); i++) {
    if (flags & assists[i].flag)
      g_strv_builder_add(names, assists[i].name);
    flags &= ~assists[i].flag;
  }
  if (flags)
    g_strv_builder_add(names, "other");
  return g_strv_builder_end(names);
}

static const char *label_of_assist(const char *name) {
  for (size_t i = 0; i < G_N_ELEMENTS(assists); i++)
    if (mw_json_word_is(name, assists[i].name))
      return _(assists[i].label);
  return _("other help");
}

char *mw_logged_game_describe_assists(const MwLoggedGame *game) {
  GString *text = g_string_new(NULL);
  for (char **name = game->assists; *name; name++)
    mw_append_listed(text, label_of_assist(*name));
  return g_string_free(text, FALSE);
}

gboolean mw_play_is_untouched(const MwPlay *play) {
  const GArray *moves = mw_play_get_moves(play);
  for (guint i = 0; i < moves->len; i++)
    if (g_array_index(moves, MwMove, i).kind != MW_MOVE_WAIT)
      return FALSE;
  return TRUE;
}

MwLoggedGame *mw_logged_game_new(const MwPlay *play) {
  if ((mw_play_get_assists(play) & (MW_ASSIST_BOT | MW_ASSIST_REPLAY)) ||
      mw_play_is_untouched(play))
    return NULL;
  const MwGame *game = mw_play_get_game(play);
  MwLoggedGame logged = {.id = g_strdup(mw_play_get_id(play)),
                         .time = g_date_time_new_now_utc(),
                         .seed = game->seed,
                         .moves = g_array_copy((GArray *)mw_play_get_moves(play)),
                         .status = game->status,
                         .score = game->score,
                         .stars = game->status == MW_WON ? mw_game_stars(game) : 0,
                         .moves_left = game->moves_left,
                         .assists = name_assists(mw_play_get_assists(play))};
  return g_memdup2(&logged, sizeof logged);
}

void mw_logged_game_free(MwLoggedGame *game) {
  g_free(game->id);
  g_clear_pointer(&game->time, g_date_time_unref);
  g_array_unref(game->moves);
  g_strfreev(game->assists);
  g_free(game);
}

gboolean mw_logged_game_is_assisted(const MwLoggedGame *game) {
  return game->assists[0] != NULL;
}

gboolean mw_logged_game_counts(const MwLoggedGame *game) {
  return game->status != MW_PLAYING && !mw_logged_game_is_assisted(game);
}

GFile *mw_logged_game_file(GFile *folder, const char *id) {
  g_autofree char *name = g_strconcat(id, EXTENSION, NULL);
  return g_file_get_child(folder, name);
}

gboolean mw_is_named_as_logged_game(const char *name) {
  return name[0] != '.' && g_str_has_suffix(name, EXTENSION);
}

/* Writing */

static GBytes *print(const MwLoggedGame *game) {
  g_autofree char *time = g_date_time_format_iso8601(game->time);
  MwPrinter printer = mw_printer_begin();
  mw_print_string(&printer, "format", FORMAT);
  mw_print_int(&printer, "version", VERSION);
  mw_print_string(&printer, "time", time);
  mw_print_int(&printer, "seed", game->seed);
  mw_print_string(&printer, "outcome", outcomes[game->status]);
  mw_print_int(&printer, "score", game->score);
  mw_print_int(&printer, "stars", game->stars);
  mw_print_int(&printer, "movesLeft", game->moves_left);
  mw_print_array(&printer, "assists", MW_ONE_LINE);
  for (char **name = game->assists; *name; name++)
    mw_print_string(&printer, NULL, *name);
  mw_print_close(&printer);
  mw_print_array(&printer, "moves", MW_ONE_LINE);
  for (guint i = 0; i < game->moves->len; i++)
    mw_print_string(&printer, NULL, mw_move_notation(g_array_index(game->moves, MwMove, i)).text);
  mw_print_close(&printer);
  return mw_printer_finish(&printer);
}

gboolean mw_logged_game_save(const MwLoggedGame *game, GFile *folder, GError **error) {
  g_autoptr(GFile) file = mw_logged_game_file(folder, game->id);
  g_autoptr(GBytes) bytes = print(game);
  /* If this fails then so does the write, which says why. */
  g_mkdir_with_parents(g_file_peek_path(folder), 0700);
  return mw_replace_file(file, bytes, MW_REPLACE_LINKS, error);
}

/* Reading */

static GDateTime *read_time(MwField field) {
  g_autofree char *text = g_strstrip(g_strdup(mw_field_text(field)));
  g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
  GDateTime *time = g_date_time_new_from_iso8601(text, utc);
  if (!time)
    mw_field_fail(field, _("This must be a time such as 2030-01-31T12:00:00Z."));
  return time;
}

static GStrv read_texts(MwField list) {
  g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
  for (guint i = 0; i < mw_field_length(list); i++)
    g_strv_builder_add(texts, mw_field_text(mw_field_element(&list, i)));
  return g_strv_builder_end(texts);
}

static GArray *read_moves(MwField list) {
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  g_auto(GStrv) texts = read_texts(list);
  for (char **text = texts; *text; text++) {
    MwMove move;
    if (mw_move_from_notation(g_strstrip(*text), &move))
      g_array_append_val(moves, move);
    else
      mw_field_fail(list, _("“%s” is not a move."), *text);
  }
  return moves;
}

static void read_game(const MwField *root, MwLoggedGame *game) {
  mw_field_choice(mw_field_member(root, "format"), (const char *[]){FORMAT}, 1);
  mw_field_int(mw_field_member(root, "version"), 1, VERSION);
  game->time = read_time(mw_field_member(root, "time"));
  game->seed = mw_field_int(mw_field_member(root, "seed"), 0, MW_MAX_SEED);
  game->status =
      mw_field_choice(mw_field_member(root, "outcome"), outcomes, G_N_ELEMENTS(outcomes));
  game->score = mw_field_score(mw_field_member(root, "score"));
  game->stars = mw_field_int(mw_field_member(root, "stars"), 0, MW_N_STARS);
  game->moves_left = mw_field_int(mw_field_member(root, "movesLeft"), 0, G_MAXINT);
  game->assists = read_texts(mw_field_member(root, "assists"));
  game->moves = read_moves(mw_field_member(root, "moves"));
}

MwLoggedGame *mw_logged_game_load(GFile *file, GError **error) {
  g_autoptr(MwSource) source = mw_source_load(file, error);
  if (!source)
    return NULL;
  g_autoptr(MwLoggedGame) game = g_new0(MwLoggedGame, 1);
  MwReader reader = mw_reader_begin(source, NULL);
  MwField root = mw_reader_root(&reader);
  game->id = mw_file_stem(file);
  read_game(&root, game);
  return mw_reader_finish(&reader, error) ? g_steal_pointer(&game) : NULL;
}

/* Chats wrap lines, read punctuation as markup and replace it with smarter kinds, but leave letters
 * and digits alone. So values are small letters and digits, and capitals part them. */
#include "pack/recording.h"

#include "engine/direction.h"
#include "pack/error.h"

#include <glib/gi18n.h>

#define MARK "MWREPLAY"

enum { VERSION = 1, CHECK_DIGITS = 6, BASE = 32, SWAP_DIGITS = 2, DELAY_DIGITS = 3 };
enum { LONGEST_DELAY = BASE * BASE * BASE - 1 };

static const char digits[BASE + 1] = "0123456789abcdefghijklmnopqrstuv";
static const MwDirection directions[MW_N_DIRECTIONS] = {MW_DOWN, MW_UP, MW_LEFT, MW_RIGHT};

static char *check_of(const char *text, gssize length) {
  char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, length);
  digest[CHECK_DIGITS] = '\0';
  return digest;
}

static gboolean is_plain(char c) {
  return g_ascii_islower(c) || g_ascii_isdigit(c);
}

/* Writing */

static void write_digits(GString *text, int value, int count) {
  for (int place = count - 1; place >= 0; place--)
    g_string_append_c(text, digits[(value >> (5 * place)) % BASE]);
}

static void write_spelled(GString *text, const char *word) {
  for (; *word; word++) {
    if (is_plain(*word) || *word == '-')
      g_string_append_c(text, *word == '-' ? 'H' : *word);
    else
      g_string_append_printf(text, "Q%02x", (guchar)*word);
  }
}

/* -1 for any other move than a swap of neighbors. */
static int code_of(MwMove move) {
  if (move.kind != MW_MOVE_SWAP || move.from == MW_NO_CELL || move.to == MW_NO_CELL)
    return -1;
  for (int way = 0; way < MW_N_DIRECTIONS; way++)
    if (mw_cell_step(move.from, directions[way]) == move.to)
      return (mw_row(move.from) * MW_MAX_SIZE + mw_col(move.from)) * MW_N_DIRECTIONS + way;
  return -1;
}

static void write_move(GString *text, MwMove move, int32_t clock) {
  gboolean has_time = move.time != MW_NO_TIME;
  if (code_of(move) < 0 || (has_time && (move.time < clock || move.time - clock > LONGEST_DELAY))) {
    g_string_append_c(text, 'X');
    write_spelled(text, mw_move_notation(move).text);
    g_string_append_c(text, 'Y');
    return;
  }
  write_digits(text, code_of(move), SWAP_DIGITS);
  if (has_time) {
    g_string_append_c(text, 'T');
    write_digits(text, move.time - clock, DELAY_DIGITS);
  }
}

char *mw_recording_print(const MwEntry *entry, MwSeed seed, const GArray *moves) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, MARK "%dR%dL", VERSION, MW_RULES_VERSION);
  write_spelled(text, entry->id);
  g_string_append_printf(text, "F%sS%dM", mw_level_fingerprint(&entry->level).text, seed);
  int32_t clock = 0;
  for (guint i = 0; i < moves->len; i++) {
    MwMove move = g_array_index(moves, MwMove, i);
    write_move(text, move, clock);
    clock = move.time == MW_NO_TIME ? clock : move.time;
  }
  g_string_append_c(text, 'Z');
  g_autofree char *check = check_of(text->str, -1);
  return g_string_free(g_string_append(text, check), FALSE);
}

/* Reading. Each of these advances the text past what it accepts. */

static gboolean read_letter(const char **text, char letter) {
  gboolean found = **text == letter;
  *text += found;
  return found;
}

static gboolean read_digits(const char **text, int count, int *value) {
  for (*value = 0; count > 0; count--, (*text)++) {
    const char *digit = memchr(digits, **text, BASE);
    if (!digit)
      return FALSE;
    *value = *value * BASE + (int)(digit - digits);
  }
  return TRUE;
}

static gboolean read_number(const char **text, int *number) {
  if (!g_ascii_isdigit(**text))
    return FALSE;
  guint64 value = g_ascii_strtoull(*text, (char **)text, 10);
  *number = (int)MIN(value, G_MAXINT32);
  return value <= G_MAXINT32;
}

static char *read_spelled(const char **text) {
  GString *word = g_string_new(NULL);
  for (const char *at = *text;; *text = ++at) {
    if (is_plain(*at) || *at == 'H') {
      g_string_append_c(word, *at == 'H' ? '-' : *at);
    } else if (*at == 'Q' && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2])) {
      g_string_append_c(word, g_ascii_xdigit_value(at[1]) * 16 + g_ascii_xdigit_value(at[2]));
      at += 2;
    } else {
      return g_string_free(word, FALSE);
    }
  }
}

static gboolean read_move(const char **text, int32_t clock, MwMove *move) {
  if (read_letter(text, 'X')) {
    g_autofree char *notation = read_spelled(text);
    return mw_move_from_notation(notation, move) && read_letter(text, 'Y');
  }
  int code, delay;
  if (!read_digits(text, SWAP_DIGITS, &code))
    return FALSE;
  int place = code / MW_N_DIRECTIONS;
  MwCell from = mw_cell(place / MW_MAX_SIZE, place % MW_MAX_SIZE);
  *move = mw_swap_move(from, mw_cell_step(from, directions[code % MW_N_DIRECTIONS]));
  if (!read_letter(text, 'T'))
    return TRUE;
  if (!read_digits(text, DELAY_DIGITS, &delay) || delay > G_MAXINT32 - clock)
    return FALSE;
  move->time = clock + delay;
  return TRUE;
}

static gboolean read_moves(const char **text, GArray *moves) {
  for (int32_t clock = 0; **text != 'Z';) {
    MwMove move;
    if (!read_move(text, clock, &move))
      return FALSE;
    g_array_append_val(moves, move);
    clock = move.time == MW_NO_TIME ? clock : move.time;
  }
  return TRUE;
}

static gboolean read_fields(const char *text, MwRecording *recording) {
  if (!read_letter(&text, 'R') || !read_number(&text, &recording->rules_version) ||
      !read_letter(&text, 'L'))
    return FALSE;
  recording->level_id = read_spelled(&text);
  if (!mw_id_is_valid(recording->level_id) || !read_letter(&text, 'F'))
    return FALSE;
  g_autofree char *fingerprint = read_spelled(&text);
  return g_strlcpy(recording->fingerprint.text, fingerprint, sizeof recording->fingerprint.text) ==
             MW_FINGERPRINT_DIGITS &&
         read_letter(&text, 'S') && read_number(&text, &recording->seed) &&
         read_letter(&text, 'M') && read_moves(&text, recording->moves);
}

static gpointer refuse(GError **error, MwPackError code, const char *cause) {
  g_set_error_literal(error, MW_PACK_ERROR, code, cause);
  return NULL;
}

static gboolean passes_check(const char *body, const char *end) {
  g_autoptr(GString) checked = g_string_append_len(g_string_new(MARK), body, end + 1 - body);
  g_autofree char *check = check_of(checked->str, -1);
  return g_str_has_prefix(end + 1, check);
}

/* `body` is what follows the mark, and may run on into other words. */
static MwRecording *read_body(const char *body, GError **error) {
  const char *fields = body, *end = strchr(body, 'Z');
  int version = 0;
  if (read_number(&fields, &version) && version > VERSION)
    return refuse(error, MW_PACK_ERROR_INVALID,
                  _("This replay was made by a newer version of Matchwright."));
  if (!end || strlen(end + 1) < CHECK_DIGITS)
    return refuse(error, MW_PACK_ERROR_SYNTAX,
                  _("The end of this replay is missing. Copy all of it."));
  g_autoptr(MwRecording) recording = g_new0(MwRecording, 1);
  recording->moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  if (!passes_check(body, end) || version != VERSION || !read_fields(fields, recording))
    return refuse(error, MW_PACK_ERROR_SYNTAX,
                  _("A part of this replay is missing or altered. Copy it again."));
  return g_steal_pointer(&recording);
}

static char *letters_of(const char *text) {
  GString *letters = g_string_new(NULL);
  for (; *text; text++)
    if (g_ascii_isalnum(*text))
      g_string_append_c(letters, *text);
  return g_string_free(letters, FALSE);
}

gboolean mw_recording_is_in(const char *text) {
  g_autofree char *letters = letters_of(text);
  return strstr(letters, MARK) != NULL;
}

MwRecording *mw_recording_read(const char *text, GError **error) {
  g_autofree char *letters = letters_of(text);
  g_auto(GStrv) parts = g_strsplit(letters, MARK, -1);
  if (!parts[0] || !parts[1])
    return refuse(error, MW_PACK_ERROR_NOT_LEVELS,
                  _("There is no replay in this text. One begins with “MWREPLAY”."));
  g_autoptr(GError) fault = NULL;
  for (char **body = parts + 1; *body; body++) {
    MwRecording *recording = read_body(*body, fault ? NULL : &fault);
    if (recording)
      return recording;
  }
  g_propagate_error(error, g_steal_pointer(&fault));
  return NULL;
}

void mw_recording_free(MwRecording *recording) {
  g_free(recording->level_id);
  g_array_unref(recording->moves);
  g_free(recording);
}

static gboolean is_of(const MwRecording *recording, const MwLevel *level) {
  return g_str_equal(recording->fingerprint.text, mw_level_fingerprint(level).text);
}

const MwEntry *mw_recording_find_level(const MwRecording *recording, const MwPack *pack,
                                       GError **error) {
  const MwEntry *entry = mw_pack_find(pack, recording->level_id);
  for (guint i = 0; !entry && i < pack->entries->len; i++)
    if (is_of(recording, &mw_pack_entry(pack, i)->level))
      entry = mw_pack_entry(pack, i);
  if (!entry)
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE,
                _("This replay is of the level “%s”, which is not in this pack."),
                recording->level_id);
  return entry;
}

const char *mw_recording_caveat(const MwRecording *recording, const MwLevel *level) {
  if (!is_of(recording, level))
    return _("The level has changed since this replay was made, so the game may go otherwise.");
  if (recording->rules_version != MW_RULES_VERSION)
    return _("This replay was made under another version of the rules, so the game may go "
             "otherwise.");
  return NULL;
}

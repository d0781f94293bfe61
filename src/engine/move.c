#include "engine/move.h"

#include <stdio.h>
#include <string.h>

MwNotation mw_cell_notation(MwCell cell) {
  MwNotation notation;
  snprintf(notation.text, sizeof notation.text, "%d,%d", mw_row(cell), mw_col(cell));
  return notation;
}

static int write_action(char *text, size_t size, MwMove move) {
  switch (move.kind) {
  case MW_MOVE_SWAP:
    return snprintf(text, size, "%d,%d-%d,%d", mw_row(move.from), mw_col(move.from),
                    mw_row(move.to), mw_col(move.to));
  case MW_MOVE_SHUFFLE:
    return snprintf(text, size, "shuffle");
  case MW_MOVE_EXTEND:
    return snprintf(text, size, "+%d", move.amount);
  default:
    return snprintf(text, size, "wait");
  }
}

MwNotation mw_move_notation(MwMove move) {
  MwNotation notation;
  int length = write_action(notation.text, sizeof notation.text, move);
  if (move.time != MW_NO_TIME)
    snprintf(notation.text + length, sizeof notation.text - length, "@%d", (int)move.time);
  return notation;
}

/* The readers below advance the text past what they accept. */

static bool read_word(const char **text, const char *word) {
  size_t length = strlen(word);
  if (strncmp(*text, word, length) != 0)
    return false;
  *text += length;
  return true;
}

static bool read_number(const char **text, int32_t *number) {
  const char *start = *text;
  int64_t value = 0;
  for (; **text >= '0' && **text <= '9' && value <= INT32_MAX; (*text)++)
    value = value * 10 + (**text - '0');
  *number = value <= INT32_MAX ? (int32_t)value : 0;
  return *text != start && value <= INT32_MAX;
}

static bool read_cell(const char **text, MwCell *cell) {
  int32_t row, col;
  if (!read_number(text, &row) || !read_word(text, ",") || !read_number(text, &col))
    return false;
  *cell = row < MW_MAX_SIZE && col < MW_MAX_SIZE ? mw_cell(row, col) : MW_NO_CELL;
  return true;
}

static bool read_action(const char **text, MwMove *move) {
  if (read_word(text, "shuffle")) {
    move->kind = MW_MOVE_SHUFFLE;
    return true;
  }
  if (read_word(text, "wait")) {
    move->kind = MW_MOVE_WAIT;
    return **text == '@';
  }
  if (read_word(text, "+")) {
    move->kind = MW_MOVE_EXTEND;
    return read_number(text, &move->amount);
  }
  move->kind = MW_MOVE_SWAP;
  return read_cell(text, &move->from) && read_word(text, "-") && read_cell(text, &move->to);
}

bool mw_move_from_notation(const char *text, MwMove *move) {
  *move = (MwMove){.time = MW_NO_TIME};
  if (!read_action(&text, move))
    return false;
  if (read_word(&text, "@") && !read_number(&text, &move->time))
    return false;
  return *text == '\0';
}

#include "engine/move.h"

#include <stdio.h>
#include <string.h>

MwMove mw_boost_move(MwBooster booster, MwCell from, MwCell to) {
  MwMove move = {.kind = MW_MOVE_BOOST, .time = MW_NO_TIME, .booster = booster};
  if (mw_move_has_cells(move)) {
    move.from = from;
    move.to = booster == MW_BOOSTER_HAMMER ? from : to;
  }
  return move;
}

MwNotation mw_cell_notation(MwCell cell) {
  MwNotation notation;
  snprintf(notation.text, sizeof notation.text, "%d,%d", mw_row(cell), mw_col(cell));
  return notation;
}

static int write_swap(char *text, size_t size, const char *prefix, MwMove move) {
  return snprintf(text, size, "%s%d,%d-%d,%d", prefix, mw_row(move.from), mw_col(move.from),
                  mw_row(move.to), mw_col(move.to));
}

static int write_boost(char *text, size_t size, MwMove move) {
  switch (move.booster) {
  case MW_BOOSTER_HAMMER:
    return snprintf(text, size, "hammer:%d,%d", mw_row(move.from), mw_col(move.from));
  case MW_BOOSTER_FREE_SWAP:
    return write_swap(text, size, "free:", move);
  default:
    return snprintf(text, size, "start:%s", mw_booster_info(move.booster)->name);
  }
}

static int write_action(char *text, size_t size, MwMove move) {
  switch (move.kind) {
  case MW_MOVE_SWAP:
    return write_swap(text, size, "", move);
  case MW_MOVE_BOOST:
    return write_boost(text, size, move);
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

static bool read_cell(const char **text, int16_t *cell) {
  int32_t row, col;
  if (!read_number(text, &row) || !read_word(text, ",") || !read_number(text, &col))
    return false;
  *cell = row < MW_MAX_SIZE && col < MW_MAX_SIZE ? mw_cell(row, col) : MW_NO_CELL;
  return true;
}

static bool read_swap(const char **text, MwMove *move) {
  return read_cell(text, &move->from) && read_word(text, "-") && read_cell(text, &move->to);
}

static bool read_hammer(const char **text, MwMove *move) {
  int16_t cell;
  if (!read_cell(text, &cell))
    return false;
  *move = mw_boost_move(MW_BOOSTER_HAMMER, cell, cell);
  return true;
}

static bool read_opening_special(const char **text, MwMove *move) {
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++) {
    *move = mw_boost_move(booster, MW_NO_CELL, MW_NO_CELL);
    if (mw_booster_is_opening(booster) && read_word(text, mw_booster_info(booster)->name))
      return true;
  }
  return false;
}

static bool read_action(const char **text, MwMove *move) {
  if (read_word(text, "hammer:"))
    return read_hammer(text, move);
  if (read_word(text, "start:"))
    return read_opening_special(text, move);
  if (read_word(text, "free:")) {
    *move = mw_boost_move(MW_BOOSTER_FREE_SWAP, MW_NO_CELL, MW_NO_CELL);
    return read_swap(text, move);
  }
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
  return read_swap(text, move);
}

bool mw_move_from_notation(const char *text, MwMove *move) {
  *move = (MwMove){.time = MW_NO_TIME};
  if (!read_action(&text, move))
    return false;
  if (read_word(&text, "@") && !read_number(&text, &move->time))
    return false;
  return *text == '\0';
}

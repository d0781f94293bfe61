/* Comparing a text that a function has just made. */
#pragma once

#include <glib.h>

/* Frees the text. */
#define assert_says(taken, expected)                                                               \
  G_STMT_START {                                                                                   \
    g_autofree char *said = (taken);                                                               \
    g_assert_cmpstr(said, ==, (expected));                                                         \
  }                                                                                                \
  G_STMT_END

#include "pack/numbering.h"

/* Leaves room to count on, however many levels a pack has. */
enum { MAX_NUMBER = 999999999 };

void mw_keep_number(MwEntry *entry, const MwTarget *target, int number) {
  g_autofree char *text = g_strdup_printf("%d", number);
  if (number >= 0)
    mw_entry_set_property(entry, target->number_property, text);
}

static int parse_number(const char *text) {
  gint64 number = -1;
  return text && g_ascii_string_to_signed(text, 10, 0, MAX_NUMBER, &number, NULL) ? (int)number
                                                                                  : -1;
}

int mw_number_in_title(const char *title) {
  const char *digits = title + strlen(title);
  while (digits > title && g_ascii_isdigit(digits[-1]))
    digits--;
  return parse_number(digits);
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

static void take(GArray *numbers, GHashTable *taken, int number) {
  if (number >= 0 && g_hash_table_add(taken, GINT_TO_POINTER(number)))
    g_array_append_val(numbers, number);
}

GArray *mw_number_levels(const MwPack *pack, const MwTarget *target) {
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  for (guint i = 0; target->number_property && i < pack->entries->len; i++)
    take(numbers, taken,
         parse_number(mw_entry_property(mw_pack_entry(pack, i), target->number_property)));
  g_array_sort(numbers, compare_numbers);
  int next = numbers->len > 0 ? g_array_index(numbers, int, 0) : target->first_number;
  while (numbers->len < pack->entries->len)
    take(numbers, taken, next++);
  g_array_sort(numbers, compare_numbers);
  return numbers;
}

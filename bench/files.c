/* How loading and saving grow with the size of a pack.
 *
 * Each round is a process of its own, so that its peak memory is that of one load and one save. */
#include "pack/files.h"
#include "rounds.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { FEW = 1000, MANY = 10000, MOST_RATIO = 12, MOST_MEGABYTES = 300 };

typedef struct {
  double load, save, megabytes; /* the first two in seconds of processor time */
} Cost;

static void check(const GError *error) {
  if (error)
    g_error("%s", error->message);
}

/* The sample pack's levels over and over, which use most of the format. */
static void write_pack(const char *sample, int n_levels, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) source = g_file_new_for_path(sample);
  g_autoptr(MwLoaded) loaded = mw_load(source, &error);
  check(error);
  MwPack *pack = loaded->pack;
  guint n_samples = pack->entries->len;
  g_autoptr(MwIds) ids = mw_ids_new(pack->entries);
  MwMapping same = mw_mapping_in_place(pack->things);
  for (guint i = n_samples; i < (guint)n_levels; i++)
    g_ptr_array_add(pack->entries,
                    mw_pack_fit(pack, mw_pack_entry(pack, i % n_samples), &same, ids));
  g_autoptr(GFile) file = g_file_new_for_path(path);
  mw_save(pack, file, &error);
  check(error);
}

static void load_and_save(const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  clock_t start = clock();
  g_autoptr(MwLoaded) loaded = mw_load(file, &error);
  check(error);
  clock_t middle = clock();
  mw_save(loaded->pack, file, &error);
  check(error);
  clock_t end = clock();
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  Cost cost = {(double)(middle - start) / CLOCKS_PER_SEC, (double)(end - middle) / CLOCKS_PER_SEC,
               (double)usage.ru_maxrss * 1024 / 1e6};
  fwrite(&cost, sizeof cost, 1, stdout);
}

static GBytes *run(const char *const *arguments) {
  g_autoptr(GError) error = NULL;
  GBytes *output = NULL;
  g_autoptr(GSubprocess) child =
      g_subprocess_newv(arguments, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  if (child && g_subprocess_communicate(child, NULL, NULL, &output, NULL, &error))
    g_subprocess_wait_check(child, NULL, &error);
  check(error);
  return output;
}

static int compare_times(const void *a, const void *b) {
  double difference = ((const Cost *)a)->load + ((const Cost *)a)->save - ((const Cost *)b)->load -
                      ((const Cost *)b)->save;
  return (difference > 0) - (difference < 0);
}

static Cost measure(const char *self, const char *sample, int n_levels, const char *path) {
  g_autofree char *count = g_strdup_printf("%d", n_levels);
  g_bytes_unref(run((const char *[]){self, sample, count, path, NULL}));
  Cost costs[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(GBytes) output = run((const char *[]){self, "--round", path, NULL});
    costs[round] = *(const Cost *)g_bytes_get_data(output, NULL);
  }
  qsort(costs, ROUNDS, sizeof *costs, compare_times);
  Cost middle = costs[ROUNDS / 2];
  printf("  %6d levels  load %5.0f ms  save %5.0f ms  peak %4.0f MB\n", n_levels, middle.load * 1e3,
         middle.save * 1e3, middle.megabytes);
  g_unlink(path);
  return middle;
}

static int compare_sizes(const char *self, const char *sample) {
  g_autofree char *folder = g_dir_make_tmp("matchwright-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "bench.mwpack", NULL);
  printf("Loading and saving a pack; median of %d rounds\n", ROUNDS);
  Cost few = measure(self, sample, FEW, path);
  Cost many = measure(self, sample, MANY, path);
  g_rmdir(folder);
  double ratio = (many.load + many.save) / (few.load + few.save);
  printf("  %.1f times as long\n", ratio);
  gboolean missed = ratio > MOST_RATIO || many.megabytes >= MOST_MEGABYTES;
  if (missed)
    printf("  MISSED: the target is at most %d times, and under %d MB\n", MOST_RATIO,
           MOST_MEGABYTES);
  return missed;
}

/* bench-files SAMPLE_PACK; the other two forms are its children's. */
int main(int argc, char **argv) {
  if (argc == 2)
    return compare_sizes(argv[0], argv[1]);
  if (argc == 3)
    load_and_save(argv[2]);
  else if (argc == 4)
    write_pack(argv[1], (int)g_ascii_strtoll(argv[2], NULL, 10), argv[3]);
  return argc == 3 || argc == 4 ? EXIT_SUCCESS : EXIT_FAILURE;
}

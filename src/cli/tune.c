#include "analysis/tuning/words.h"
#include "cli/progress.h"
#include "cli/text.h"
#include "cli/tune-report.h"
#include "pack/folder.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A search remembers each of its games. */
enum { MOST_GAMES = 1000 * 1000 };

/* The options */

/* "0.4", "0,4", "40%" or "40 %"; 0 if it is none of those. */
static double parse_share(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  if (!g_regex_match_simple("^[0-9]*[.,]?[0-9]+(\\h?%)?$", valid, G_REGEX_DOLLAR_ENDONLY, 0))
    return 0;
  double number = g_ascii_strtod(g_strdelimit(valid, ",", '.'), NULL);
  return g_str_has_suffix(valid, "%") ? number / 100 : number;
}

/* The target is 0 if each level is to get its own from the pack's curve. */
static gboolean read_target(const char *text, double *target, GError **error) {
  if (!text)
    return mw_usage_error(error, _("--target is missing. Give a bot win rate, such as 0.4"));
  *target = parse_share(text);
  return (*target > 0 && *target < 1) || g_str_equal(text, "curve") ||
         mw_usage_error(error,
                        _("--target takes a win rate above 0 and below 1, such as 0.4 or 40%%, or "
                          "the word curve, not “%s”"),
                        text);
}

static gboolean read_knob(const char *name, MwKnob *knob, GError **error) {
  for (*knob = MW_KNOB_LIMIT; *knob < MW_N_KNOBS; ++*knob)
    if (!name || g_str_equal(name, mw_knob_name(*knob)))
      return TRUE;
  return mw_usage_error(error, _("--fit takes limit, colors or goals, not “%s”"), name);
}

/* The plan has no bot if it is to be that of the pack's curve. */
static gboolean parse(MwInvocation *call, MwTuningPlan *plan, gboolean *strict, GError **error) {
  g_autofree char *target = NULL, *knob = NULL;
  g_auto(MwGameOptions) games = {0};
  gboolean stars = FALSE;
  const GOptionEntry options[] = {
      {"target", 0, 0, G_OPTION_ARG_FILENAME, &target,
       /* xgettext:no-c-format */
       N_("The bot win rate to aim at, such as 0.4 or 40%, or curve for the pack’s target curve "
          "and its bot"),
       N_("RATE")},
      {"fit", 0, 0, G_OPTION_ARG_FILENAME, &knob,
       N_("What to change: limit, colors or goals (default: limit)"), N_("WHAT")},
      {"stars", 0, 0, G_OPTION_ARG_NONE, &stars, N_("Also set the stars from the bot’s scores")},
      MW_GAME_OPTIONS(&games),
      {"strict", 0, 0, G_OPTION_ARG_NONE, strict,
       N_("Fail if the target is out of reach or is not confirmed, or the stars cannot be set")},
      {NULL},
  };
  MwSimulation fresh = {0};
  if (!mw_invocation_parse(call, options, error) ||
      !mw_game_options_read(&games, MOST_GAMES, &fresh, error))
    return FALSE;
  *plan = (MwTuningPlan){fresh.bot, .games = fresh.games, fresh.seed, fresh.threads,
                         .sets_stars = stars};
  if (!games.bot && g_strcmp0(target, "curve") == 0)
    plan->bot = NULL;
  return read_target(target, &plan->target, error) && read_knob(knob, &plan->knob, error);
}

static gboolean has_targets(const MwInvocation *call, const MwTuningPlan *plan, GError **error) {
  return plan->target > 0 || call->loaded->pack->curve ||
         mw_usage_error(error,
                        _("The pack has no target curve. Give --target a win rate, such as 0.4"));
}

/* The output */

static gboolean has_a_place(GFile *file, const char *name, GError **error) {
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
  int fault = mw_is_folder(file) ? EISDIR : g_access(folder, W_OK) != 0 ? errno : 0;
  return !fault ||
         mw_usage_error(error, _("%s: The file cannot be written: %s"), name, g_strerror(fault));
}

/* Asked before the games, which can take minutes. */
static gboolean may_write(const MwInvocation *call, GFile *file, GError **error) {
  const MwLoaded *loaded = call->loaded;
  return (loaded->native || mw_spares_sources(file, loaded->sources, error)) &&
         mw_spares_other_files(file, error) &&
         mw_check_not_hidden(file, _("The file cannot be written."), error) &&
         has_a_place(file, call->output, error);
}

/* It changes whenever the file is written. NULL if there is no file. */
static char *version_of(GFile *file) {
  g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL);
  return info ? g_strdup(g_file_info_get_etag(info)) : NULL;
}

static gboolean is_untouched(const MwInvocation *call, GFile *file, const char *version,
                             GError **error) {
  g_autofree char *now = version_of(file);
  return g_strcmp0(now, version) == 0 ||
         mw_usage_error(error, _("%s was changed during the tuning, and is left as it is"),
                        call->output);
}

/* The call's own entries stay as they were, for the report. */
static gboolean save(const MwInvocation *call, const MwTuning *tunings, GFile *file,
                     GError **error) {
  MwPack tuned = *call->loaded->pack;
  g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)mw_entry_unref);
  for (guint i = 0, next = 0; i < tuned.entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(&tuned, i);
    gboolean is_next = next < call->levels->len && call->levels->pdata[next] == entry;
    g_ptr_array_add(entries,
                    is_next ? mw_entry_edit(entry, &tunings[next++].level) : mw_entry_ref(entry));
  }
  tuned.entries = entries;
  return mw_save(&tuned, file, error);
}

/* The work */

static void show_progress(double done, void *bar) {
  mw_progress_bar_show(bar, done);
}

static double target_on_curve(const MwPack *pack, const MwEntry *entry) {
  guint position = 0;
  g_ptr_array_find(pack->entries, entry, &position);
  return mw_tuning_target_for(mw_curve_at(pack->curve, position));
}

static MwTuning *tune_levels(const MwInvocation *call, MwTuningPlan plan) {
  const GPtrArray *levels = call->levels;
  gboolean follows_curve = plan.target == 0;
  MwTuning *tunings = g_new(MwTuning, levels->len);
  MwProgressBar progress = {.n_levels = levels->len};
  plan.progress = show_progress;
  plan.progress_data = &progress;
  for (; progress.level < levels->len; progress.level++) {
    const MwEntry *entry = levels->pdata[progress.level];
    if (follows_curve)
      plan.target = target_on_curve(call->loaded->pack, entry);
    mw_tune(&entry->level, &plan, &tunings[progress.level]);
  }
  mw_progress_bar_hide(&progress);
  return tunings;
}

static gboolean any_falls_short(const MwTuning *tunings, guint count) {
  for (guint i = 0; i < count; i++)
    if (mw_fit_is_out_of_reach(tunings[i].fit) || tunings[i].fit == MW_FIT_UNCONFIRMED ||
        tunings[i].lacks_wins_for_stars)
      return TRUE;
  return FALSE;
}

static MwExit run(MwInvocation *call, GError **error) {
  MwTuningPlan plan;
  gboolean strict = FALSE;
  if (!parse(call, &plan, &strict, error))
    return MW_EXIT_USAGE;
  g_autoptr(GFile) file = g_file_new_for_path(call->output);
  g_autofree char *version = version_of(file);
  if (!mw_invocation_load(call, NULL, error) || !has_targets(call, &plan, error) ||
      !may_write(call, file, error))
    return MW_EXIT_USAGE;
  if (!plan.bot)
    plan.bot = mw_bot_by_name(mw_target_bot_name(call->loaded->pack->target_bot));
  /* While there is still time to interrupt it. */
  if (call->loaded->had_comments)
    mw_print_warning(_("The pack has comments, and saving does not keep them."));

  g_autofree MwTuning *tunings = tune_levels(call, plan);
  if (!is_untouched(call, file, version, error) || !save(call, tunings, file, error))
    return MW_EXIT_USAGE;
  mw_print_tunings(call, &plan, tunings);
  return strict && any_falls_short(tunings, call->levels->len) ? MW_EXIT_FINDING : MW_EXIT_OK;
}

const MwCommand mw_tune_command = {"tune", N_("FILE --target RATE -o PACK"),
                                   N_("Fit each level’s limit, colors or goals to a bot win rate"),
                                   .output = N_("PACK"), .run = run};

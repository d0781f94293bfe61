#include "app/map/progress.h"

#include "app/boilerplate.h"
#include "app/files/starter.h"
#include "app/map/identity.h"
#include "pack/error.h"
#include "pack/replace.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

struct _MwProgress {
  GObject parent_instance;
  GFile *file; /* NULL if it is not stored */
  MwScorecard *card;
  MwScorecard *unwritten; /* the wins that the file lacks */
  gboolean unlock_is_unwritten;
  MwScorecard *offer;
  MwProgressTrouble trouble; /* all NULL for none */
  gboolean trouble_was_taken;
};

G_DEFINE_FINAL_TYPE(MwProgress, mw_progress, G_TYPE_OBJECT)

static guint changed_signal;

static void clear_trouble(MwProgress *self) {
  g_free(self->trouble.cause);
  g_free(self->trouble.aside);
  self->trouble = (MwProgressTrouble){0};
}

static void note_trouble(MwProgress *self, const char *heading, const char *consequence,
                         const GError *error, const char *aside) {
  const MwProgressTrouble *last = &self->trouble;
  if (g_strcmp0(heading, last->heading) == 0 && g_str_equal(error->message, last->cause) &&
      g_strcmp0(aside, last->aside) == 0)
    return;
  clear_trouble(self);
  self->trouble =
      (MwProgressTrouble){heading, consequence, g_strdup(error->message), g_strdup(aside)};
  self->trouble_was_taken = FALSE;
}

const MwProgressTrouble *mw_progress_take_trouble(MwProgress *self) {
  gboolean is_news = self->trouble.heading && !self->trouble_was_taken;
  self->trouble_was_taken = TRUE;
  return is_news ? &self->trouble : NULL;
}

static void forget_told_trouble(MwProgress *self) {
  if (self->trouble_was_taken)
    clear_trouble(self);
}

static void note_damage(MwProgress *self, const GError *damage, GFile *aside) {
  g_autofree char *name = g_file_get_basename(aside);
  g_autofree char *whereabouts = g_strdup_printf(_("The damaged file was set aside as %s"), name);
  const char *consequence =
      g_hash_table_size(self->card->bests) > 0
          ? _("The stars and scores that this window shows are kept, in a new file.")
          : _("Your stars and scores in this pack are lost, and play starts afresh.");
  note_trouble(self, _("Your Progress Was Damaged"), consequence, damage, whereabouts);
}

static void note_unread(MwProgress *self, const GError *error) {
  const char *heading = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED)
                            ? _("Your Progress Needs a Later Matchwright")
                            : _("Your Progress Cannot Be Read");
  note_trouble(self, heading,
               _("What is stored is left as it is. What you win now counts only until this window "
                 "closes."),
               error, NULL);
}

/* Keeps other processes out between a read and its write. Where the folder cannot be made or
 * locked, the write says so or goes ahead. */
typedef int FolderLock;

static FolderLock lock_folder(GFile *file) {
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
  g_mkdir_with_parents(folder, 0700);
  FolderLock lock = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
  if (lock >= 0)
    flock(lock, LOCK_EX);
  return lock;
}

static void unlock_folder(FolderLock lock) {
  g_close(lock, NULL);
}

G_DEFINE_AUTO_CLEANUP_FREE_FUNC(FolderLock, unlock_folder, -1)

static gboolean set_aside(MwProgress *self, const GError *damage) {
  g_autoptr(GFile) aside = NULL;
  for (int number = 1; !aside || g_file_query_exists(aside, NULL); number++) {
    g_autofree char *path = g_strdup_printf("%s.damaged-%d", g_file_peek_path(self->file), number);
    g_clear_object(&aside);
    aside = g_file_new_for_path(path);
  }
  if (!g_file_move(self->file, aside, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, NULL))
    return FALSE;
  note_damage(self, damage, aside);
  /* All that was read before the damage is still good. */
  mw_scorecard_merge(self->unwritten, self->card);
  self->unlock_is_unwritten |= self->card->all_unlocked;
  return TRUE;
}

static MwScorecard *new_blank_card(MwProgress *self) {
  return mw_scorecard_new(self->card->pack_name, self->card->pack_uri);
}

/* NULL if the file must be left alone. */
static MwScorecard *read_file(MwProgress *self) {
  g_autoptr(GError) error = NULL;
  MwScorecard *stored = mw_scorecard_load(self->file, &error);
  if (stored)
    return stored;
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      (error->domain == MW_PACK_ERROR && set_aside(self, error)))
    return new_blank_card(self);
  note_unread(self, error);
  return NULL;
}

/* The texts are for a failure. */
static gboolean write_file(MwProgress *self, const MwScorecard *card, const char *heading,
                           const char *consequence) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = mw_scorecard_print(card);
  if (!mw_replace_file(self->file, bytes, MW_FOLLOW_LINKS, &error)) {
    note_trouble(self, heading, consequence, error, NULL);
    return FALSE;
  }
  g_hash_table_remove_all(self->unwritten->bests);
  self->unlock_is_unwritten = FALSE;
  forget_told_trouble(self);
  return TRUE;
}

static void merge_with_file(MwProgress *self) {
  if (!self->file)
    return;
  g_auto(FolderLock) lock = lock_folder(self->file);
  MwScorecard *card = read_file(self);
  if (!card)
    return;
  /* A pack that moves is found again by its name. */
  gboolean is_renamed = !g_str_equal(card->pack_name, self->card->pack_name);
  mw_set_text(&card->pack_name, self->card->pack_name);
  mw_set_text(&card->pack_uri, self->card->pack_uri);
  mw_scorecard_merge(card, self->unwritten);
  if (self->unlock_is_unwritten)
    card->all_unlocked = self->card->all_unlocked;
  mw_scorecard_free(self->card);
  self->card = card;
  if (is_renamed || self->unlock_is_unwritten || g_hash_table_size(self->unwritten->bests) > 0)
    write_file(
        self, card, _("Your Progress Cannot Be Stored"),
        _("What you win still counts, but is lost if this window closes before it can be stored."));
}

void mw_progress_refresh(MwProgress *self) {
  merge_with_file(self);
  g_signal_emit(self, changed_signal, 0);
}

static MwProgress *new_progress(const char *pack_name, const char *pack_uri) {
  MwProgress *self = g_object_new(MW_TYPE_PROGRESS, NULL);
  self->card = mw_scorecard_new(pack_name, pack_uri);
  self->unwritten = new_blank_card(self);
  return self;
}

MwProgress *mw_progress_new_unstored(void) {
  return new_progress("", "");
}

static MwProgress *new_stored_progress(const MwPack *pack, const char *uri) {
  MwProgress *self = new_progress(mw_untranslated_pack_name(pack), uri);
  self->file = mw_find_progress_file(self->card);
  return self;
}

MwProgress *mw_progress_new(const MwPack *pack, GFile *source) {
  g_autofree char *uri = mw_identify_source(source);
  return new_stored_progress(pack, uri);
}

MwProgress *mw_progress_new_of_starter(const MwPack *starter_pack) {
  return new_stored_progress(starter_pack, MW_STARTER_PACK_URI);
}

/* Only such a pack can have been moved or copied to where it is. */
static gboolean has_a_source(const MwScorecard *card) {
  return *card->pack_uri && !g_str_equal(card->pack_uri, MW_STARTER_PACK_URI);
}

static void look_for_earlier_progress(MwProgress *self, const MwPack *pack) {
  const char *uri = self->card->pack_uri;
  g_autoptr(MwScorecard) earlier = mw_find_earlier_progress(pack, uri, MW_KIN_MOVED);
  if (!earlier) {
    g_clear_pointer(&self->offer, mw_scorecard_free);
    self->offer = mw_find_earlier_progress(pack, uri, MW_KIN_COPIED);
    return;
  }
  mw_scorecard_merge(self->unwritten, earlier);
  self->unlock_is_unwritten = self->card->all_unlocked = earlier->all_unlocked;
}

void mw_progress_load(MwProgress *self, const MwPack *pack) {
  mw_set_text(&self->card->pack_name, mw_untranslated_pack_name(pack));
  if (has_a_source(self->card) && !g_file_query_exists(self->file, NULL))
    look_for_earlier_progress(self, pack);
  merge_with_file(self);
}

const MwScorecard *mw_progress_get_offer(MwProgress *self) {
  return self->offer;
}

/* It leaves a file even if it is declined, so that it is not made again. */
void mw_progress_answer_offer(MwProgress *self, gboolean accepts) {
  g_autoptr(MwScorecard) offer = g_steal_pointer(&self->offer);
  if (offer && accepts) {
    mw_scorecard_merge(self->card, offer);
    mw_scorecard_merge(self->unwritten, offer);
  }
  self->unlock_is_unwritten = TRUE;
  mw_progress_refresh(self);
}

const char *mw_progress_get_pack_uri(MwProgress *self) {
  return self->card->pack_uri;
}

gboolean mw_progress_is_same(MwProgress *self, MwProgress *other) {
  return self == other || (self->file && other->file && g_file_equal(self->file, other->file));
}

const MwBest *mw_progress_get_best(MwProgress *self, const char *id) {
  return g_hash_table_lookup(self->card->bests, id);
}

gboolean mw_progress_is_all_unlocked(MwProgress *self) {
  return self->card->all_unlocked;
}

gboolean mw_progress_add(MwProgress *self, const char *id, MwBest result) {
  merge_with_file(self);
  const MwBest *earlier = mw_progress_get_best(self, id);
  gboolean is_better = earlier && earlier->score > 0 && result.score > earlier->score;
  mw_scorecard_add(self->card, id, result);
  mw_scorecard_add(self->unwritten, id, result);
  mw_progress_refresh(self);
  return is_better;
}

void mw_progress_set_all_unlocked(MwProgress *self, gboolean all_unlocked) {
  self->card->all_unlocked = all_unlocked;
  self->unlock_is_unwritten = TRUE;
  mw_progress_refresh(self);
}

/* It leaves an empty file, since without one the pack could take over earlier progress. */
static gboolean empty_file(MwProgress *self) {
  g_auto(FolderLock) lock = lock_folder(self->file);
  g_autoptr(MwScorecard) stored = read_file(self);
  g_autoptr(MwScorecard) blank = new_blank_card(self);
  return stored && write_file(self, blank, _("Your Progress Was Not Reset"),
                              _("Your stars and scores are as they were."));
}

void mw_progress_reset(MwProgress *self) {
  forget_told_trouble(self);
  if (!self->file || empty_file(self)) {
    g_hash_table_remove_all(self->card->bests);
    self->card->all_unlocked = FALSE;
  }
  g_signal_emit(self, changed_signal, 0);
}

static void mw_progress_finalize(GObject *object) {
  MwProgress *self = MW_PROGRESS(object);
  g_clear_object(&self->file);
  mw_scorecard_free(self->card);
  mw_scorecard_free(self->unwritten);
  g_clear_pointer(&self->offer, mw_scorecard_free);
  clear_trouble(self);
  G_OBJECT_CLASS(mw_progress_parent_class)->finalize(object);
}

static void mw_progress_class_init(MwProgressClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_progress_finalize;
  changed_signal = mw_signal_new(klass, "changed");
}

static void mw_progress_init(MwProgress *self) {}

/* clang-tidy reads this ahead of GLib's and GTK's headers, which have five function bodies for each
 * type that g_autoptr() can free. Bare declarations take a third off its time. */
#pragma once

#pragma clang system_header
#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *Type##_autoptr;                                                                    \
  typedef GList *Type##_listautoptr;                                                               \
  void glib_autoptr_cleanup_##Type(Type **pointer);                                                \
  void glib_listautoptr_cleanup_##Type(GList **list);

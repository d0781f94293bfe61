/* clang-tidy reads this ahead of each file. It visits every function body in the system's headers,
 * though it reports on none, and GTK's have five for each type that g_autoptr() can free. Bare
 * declarations take a third off its time. */
#pragma once

#if __has_include(<glib.h>)
#pragma clang system_header
#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *Type##_autoptr;                                                                    \
  typedef GList *Type##_listautoptr;                                                               \
  void glib_autoptr_cleanup_##Type(Type **pointer);                                                \
  void glib_listautoptr_cleanup_##Type(GList **list);
#endif

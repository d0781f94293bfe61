/* The engine has no gettext. It only marks its words, and whoever shows one translates it. Not for
 * headers: GLib defines the same name. */
#pragma once

#define N_(text) text

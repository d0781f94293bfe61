#include "app/application.h"
#include "translation.h"

int main(int argc, char **argv) {
  mw_set_up_translation();
  g_set_application_name("Matchwright");
  g_autoptr(MwApplication) application = mw_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}

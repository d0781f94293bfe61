#include "app/widgets/describe.h"

#include <glib/gi18n.h>

char *mw_describe_number(gint64 number) {
  return g_strdup_printf("%'" G_GINT64_FORMAT, number);
}

char *mw_describe_number_briefly(gint64 number) {
  if (number < 10000)
    return g_strdup_printf("%d", (int)number);
  const char *unit = "kMBTPE";
  gint64 tenths = (number - 1) / 100 + 1;
  for (; tenths > 9990; unit++)
    tenths = (tenths - 1) / 1000 + 1;
  if (tenths < 100 && tenths % 10 != 0)
    return g_strdup_printf("%.1f%c", (double)tenths / 10, *unit);
  return g_strdup_printf("%d%c", (int)(tenths + 9) / 10, *unit);
}

static void show_status(GtkImage *image, const char *icon, const char *css_class) {
  gtk_image_set_from_icon_name(image, icon);
  gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){css_class, NULL});
}

void mw_image_show_verdict(GtkImage *image, const MwReport *report) {
  if (!report)
    show_status(image, "mw-pending-symbolic", "dim-label");
  else if (report->verdict == MW_WINNABLE)
    show_status(image, "mw-winnable-symbolic", "success");
  else if (report->verdict == MW_UNKNOWN)
    show_status(image, "mw-unknown-symbolic", "warning");
  else
    mw_image_show_severity(image, MW_ERROR);
}

void mw_image_show_severity(GtkImage *image, MwSeverity severity) {
  if (severity == MW_ERROR)
    show_status(image, "mw-impossible-symbolic", "error");
  else
    show_status(image, "mw-warning-symbolic", "warning");
}

const char *mw_describe_verdict(const MwReport *report) {
  return report ? mw_verdict_label(report->verdict) : _("Checking…");
}

char *mw_describe_problem_count(const MwReport *report) {
  guint count = report->problems->len;
  if (mw_report_count(report, MW_ERROR) > 0)
    return g_strdup_printf(ngettext("%u problem", "%u problems", count), count);
  return g_strdup_printf(ngettext("%u warning", "%u warnings", count), count);
}

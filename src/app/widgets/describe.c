#include "app/widgets/describe.h"

#include <glib/gi18n.h>

char *mw_describe_number(gint64 number) {
  return g_strdup_printf("%'" G_GINT64_FORMAT, number);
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

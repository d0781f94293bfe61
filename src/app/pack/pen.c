#include "app/pack/pen.h"

#include "app/widgets/appearance.h"
#include "app/widgets/direction.h"

enum { FRAME_GAP = 2, FRAME_RADIUS = 5, MOST_LAYOUTS = 400 };

static const float dim_opacity = 0.62F, frame_width = 1.5F;

static void clear_tip(gpointer tip) {
  g_free(((MwTip *)tip)->text);
}

GArray *mw_tips_new(void) {
  GArray *tips = g_array_new(FALSE, FALSE, sizeof(MwTip));
  g_array_set_clear_func(tips, clear_tip);
  return tips;
}

const MwTip *mw_tips_find(const GArray *tips, int x, int y) {
  for (guint i = tips->len; i-- > 0;)
    if (gdk_rectangle_contains_point(&g_array_index(tips, MwTip, i).area, x, y))
      return &g_array_index(tips, MwTip, i);
  return NULL;
}

void mw_pen_start(MwPen *pen, GdkRectangle line, gboolean is_from_end) {
  pen->room = line;
  pen->is_from_end = is_from_end;
}

void mw_pen_skip(MwPen *pen, int width) {
  pen->room.x += pen->is_from_end ? 0 : width;
  pen->room.width -= width;
}

/* Takes the next stretch of the line, and gives the place in its middle for something so high. */
static graphene_rect_t advance(MwPen *pen, int width, int height) {
  GdkRectangle room = pen->room;
  int x = pen->is_from_end ? room.x + room.width - width : room.x;
  int y = room.y + (room.height - height) / 2;
  pen->last = (GdkRectangle){x, room.y, width, room.height};
  mw_pen_skip(pen, width);
  return GRAPHENE_RECT_INIT(mw_widget_turn_area(pen->widget, pen->last).x, y, width, height);
}

static GdkRGBA find_ink(const MwPen *pen, const char *color, gboolean is_dim) {
  GtkStyleContext *context = gtk_widget_get_style_context(pen->widget);
  GdkRGBA ink;
  if (!color || !gtk_style_context_lookup_color(context, color, &ink))
    gtk_style_context_get_color(context, &ink);
  ink.alpha *= is_dim ? mw_dim_opacity(dim_opacity) : 1;
  return ink;
}

static PangoLayout *new_layout(GtkWidget *widget, const char *text, MwInkStyle style) {
  PangoLayout *layout = gtk_widget_create_pango_layout(widget, text);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  if (style & MW_INK_SMALL)
    pango_attr_list_insert(attributes, pango_attr_scale_new(PANGO_SCALE_SMALL));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  return layout;
}

/* Most words recur from row to row, so the rows' parent keeps them shaped. A layout follows its
 * font by itself. */
static PangoLayout *find_layout(GtkWidget *parent, const char *text, MwInkStyle style) {
  const char *shelf = style & MW_INK_SMALL ? "small-layouts" : "layouts";
  GHashTable *layouts = g_object_get_data(G_OBJECT(parent), shelf);
  if (!layouts || g_hash_table_size(layouts) == MOST_LAYOUTS) {
    layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    g_object_set_data_full(G_OBJECT(parent), shelf, layouts, (GDestroyNotify)g_hash_table_unref);
  }
  if (!g_hash_table_contains(layouts, text))
    g_hash_table_insert(layouts, g_strdup(text), new_layout(parent, text, style));
  return g_hash_table_lookup(layouts, text);
}

int mw_pen_measure(const MwPen *pen, const char *text, MwInkStyle style) {
  int width;
  pango_layout_get_pixel_size(find_layout(gtk_widget_get_parent(pen->widget), text, style), &width,
                              NULL);
  return width;
}

static PangoLayout *lay_out(const MwPen *pen, const char *text, MwInkStyle style) {
  PangoLayout *whole = find_layout(gtk_widget_get_parent(pen->widget), text, style);
  int width;
  pango_layout_get_pixel_size(whole, &width, NULL);
  if (width <= pen->room.width)
    return g_object_ref(whole);
  PangoLayout *cut = pango_layout_copy(whole);
  pango_layout_set_ellipsize(cut, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(cut, pen->room.width * PANGO_SCALE);
  return cut;
}

void mw_pen_write(MwPen *pen, const char *text, MwInkStyle style, const char *color) {
  if (!text || !*text || pen->room.width <= 0)
    return;
  g_autoptr(PangoLayout) layout = lay_out(pen, text, style);
  PangoRectangle extents;
  pango_layout_get_pixel_extents(layout, NULL, &extents);
  graphene_rect_t place = advance(pen, extents.width, extents.height);
  GdkRGBA ink = find_ink(pen, color, style & MW_INK_DIM);
  gtk_snapshot_save(pen->snapshot);
  gtk_snapshot_translate(pen->snapshot,
                         &GRAPHENE_POINT_INIT(place.origin.x - extents.x, place.origin.y));
  gtk_snapshot_append_layout(pen->snapshot, layout, &ink);
  gtk_snapshot_restore(pen->snapshot);
  if (pango_layout_is_ellipsized(layout))
    mw_pen_explain(pen, g_strdup(text));
}

void mw_pen_draw_icon(MwPen *pen, const char *name, const char *color) {
  GtkIconTheme *theme = gtk_icon_theme_get_for_display(gtk_widget_get_display(pen->widget));
  g_autoptr(GtkIconPaintable) icon =
      gtk_icon_theme_lookup_icon(theme, name, NULL, MW_ICON_SIZE,
                                 gtk_widget_get_scale_factor(pen->widget), GTK_TEXT_DIR_LTR, 0);
  GdkRGBA ink = find_ink(pen, color, color == NULL);
  graphene_rect_t place = advance(pen, MW_ICON_SIZE, MW_ICON_SIZE);
  gtk_snapshot_save(pen->snapshot);
  gtk_snapshot_translate(pen->snapshot, &place.origin);
  gtk_symbolic_paintable_snapshot_symbolic(GTK_SYMBOLIC_PAINTABLE(icon), pen->snapshot,
                                           MW_ICON_SIZE, MW_ICON_SIZE,
                                           (GdkRGBA[]){ink, ink, ink, ink}, 4);
  gtk_snapshot_restore(pen->snapshot);
}

MwTextureStyle mw_pen_sprite_style(const MwPen *pen) {
  return mw_texture_style(pen->widget, MW_SPRITE_SIZE, MW_SPRITE_SIZE);
}

static void draw_frame(const MwPen *pen, const graphene_rect_t *place) {
  GdkRGBA ink = find_ink(pen, "accent_color", FALSE);
  GskRoundedRect frame;
  gsk_rounded_rect_init_from_rect(&frame, place, FRAME_RADIUS);
  gtk_snapshot_append_border(pen->snapshot, &frame,
                             (float[]){frame_width, frame_width, frame_width, frame_width},
                             (GdkRGBA[]){ink, ink, ink, ink});
}

void mw_pen_draw_sprite(MwPen *pen, GdkTexture *sprite, gboolean stands_out) {
  int margin = stands_out ? FRAME_GAP + 1 : 0, size = MW_SPRITE_SIZE + 2 * margin;
  graphene_rect_t place = advance(pen, size, size);
  if (stands_out)
    draw_frame(pen, &place);
  graphene_rect_inset(&place, margin, margin);
  gtk_snapshot_append_texture(pen->snapshot, sprite, &place);
}

void mw_pen_explain(MwPen *pen, char *text) {
  if (text)
    g_array_append_vals(pen->tips, &(MwTip){mw_widget_turn_area(pen->widget, pen->last), text}, 1);
}

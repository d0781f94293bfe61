#include "render/art/scheme.h"

const MwTint mw_gold = {0x8a4a06ff, 0xffb81fff, 0xfff2a0ff};
const MwTint mw_steel = {0x1d2233ff, 0x9aa5bdff, 0xf2f6ffff};
const MwTint mw_ice = {0x1c5a8cff, 0x7cc8eeff, 0xeefbffff};
const MwTint mw_jelly_pink = {0xa8176eff, 0xff5fb8ff, 0xffd0ecff};
const MwTint mw_ember = {0x8f1505ff, 0xff7214ff, 0xffe873ff};
const MwTint mw_granite = {0x2b2927ff, 0x7d7872ff, 0xc4bfb6ff};
const MwTint mw_wood = {0x57290aff, 0xc4843cff, 0xf7d596ff};
const MwTint mw_licorice = {0x0c0a14ff, 0x3d3850ff, 0xc9c4e0ff};
const MwTint mw_cocoa = {0x26100aff, 0x6e3a1fff, 0xc48a5cff};
const MwTint mw_cream = {0xa33a68ff, 0xffa9c6ff, 0xfff3f4ff};
const MwTint mw_amber = {0x8f3a00ff, 0xff9a1aff, 0xffe6a3ff};
const MwTint mw_berry = {0x3d0312ff, 0x9c0f26ff, 0xff7a6bff};
const MwTint mw_cherry = {0x560418ff, 0xd80f3cff, 0xff9aa6ff};

static const MwScheme light_scheme = {
    .paper = 0xfafafaff,
    .text = 0x2e3040ff,
    .sky_top = 0xbcd6fbff,
    .sky_bottom = 0xf3d9f0ff,
    .sky_glow = 0xffffffc0,
    .floor = {0x394580ff, 0x424f8cff},
    .rim = {0x6b77aeff, 0xc3cdf0ff, 0xf7f9ffff},
    .masonry = {0x6b77aeff, 0xc3cdf0ff, 0xf7f9ffff},
    .shadow = 0.3,
    .emphasis = 1,
};

static const MwScheme dark_scheme = {
    .paper = 0x242424ff,
    .text = 0xf0f0f6ff,
    .sky_top = 0x11142eff,
    .sky_bottom = 0x2d1a47ff,
    .sky_glow = 0x5560d870,
    .floor = {0x1f2444ff, 0x272d53ff},
    .rim = {0x14172eff, 0x515b99ff, 0x8f9ad8ff},
    .masonry = {0x3a4270ff, 0x98a2d2ff, 0xd3daf7ff},
    .shadow = 0.6,
    .emphasis = 1,
};

/* High contrast has a plain sky, a darker floor with plainer squares, and a rim that stands out. */
static const MwScheme stark_light_scheme = {
    .paper = 0xfafafaff,
    .text = 0x000000ff,
    .sky_top = 0xffffffff,
    .sky_bottom = 0xffffffff,
    .floor = {0x141936ff, 0x2f396eff},
    .rim = {0x000000ff, 0xc3cdf0ff, 0xffffffff},
    .masonry = {0x3a4270ff, 0xc3cdf0ff, 0xf7f9ffff},
    .emphasis = 2.5,
};

static const MwScheme stark_dark_scheme = {
    .paper = 0x242424ff,
    .text = 0xffffffff,
    .sky_top = 0x000000ff,
    .sky_bottom = 0x000000ff,
    .floor = {0x0b0d20ff, 0x272d53ff},
    .rim = {0x000000ff, 0xdfe4faff, 0xffffffff},
    .masonry = {0x3a4270ff, 0xc3cdf0ff, 0xf7f9ffff},
    .emphasis = 2.5,
};

const MwScheme *mw_scheme(MwLighting lighting) {
  static const MwScheme *const schemes[MW_N_LIGHTINGS] = {
      [MW_LIGHT] = &light_scheme,
      [MW_DARK] = &dark_scheme,
      [MW_LIGHT | MW_HIGH_CONTRAST] = &stark_light_scheme,
      [MW_DARK | MW_HIGH_CONTRAST] = &stark_dark_scheme,
  };
  return schemes[lighting];
}

const MwTint *mw_gem_tint(MwColor color) {
  static const MwTint tints[MW_N_COLORS + 1] = {
      [MW_RED] = {0x68031aff, 0xe4122fff, 0xff8c8cff},
      [MW_ORANGE] = {0x963002ff, 0xff8210ff, 0xffd493ff},
      [MW_YELLOW] = {0xb06f00ff, 0xffd914ff, 0xfffbb4ff},
      [MW_GREEN] = {0x03542aff, 0x1dbb45ff, 0xaef794ff},
      [MW_BLUE] = {0x0b2a9aff, 0x247cffff, 0xa6d8ffff},
      [MW_PURPLE] = {0x430a85ff, 0xa737f0ff, 0xeab0ffff},
      [MW_CYAN] = {0x04708aff, 0x1fdde6ff, 0xcdfffbff},
      [MW_WHITE] = {0x7d86abff, 0xe0e5f4ff, 0xffffffff},
      [MW_NO_COLOR] = {0x3b4476ff, 0x5b669eff, 0x8f9acdff},
  };
  return &tints[color];
}

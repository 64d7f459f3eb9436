#include "twinwake/render/palette.hpp"

namespace twinwake::render {
namespace {

constexpr Palette normalPalette{
    .frame = {255, 200, 100},
    .text = {238, 234, 220},
    .dim = {146, 168, 188},
    .faint = {48, 72, 98},
    .panel = {5, 10, 24, 215},
    .paper = {8, 14, 34},
    .shoal = {14, 44, 62},
    .accent = {72, 226, 255},
    .good = {84, 240, 132},
    .warning = {255, 190, 48},
    .danger = {255, 72, 64},
    .ship = {110, 230, 245},
    .stranger = {200, 208, 220},
    .missile = {255, 140, 120},
    .station = {205, 184, 160},
    .cargo = {150, 182, 226},
    .rock = {166, 150, 138},
    .freighter = {208, 190, 214},
    .swarm = {206, 226, 176},
    .beam = {255, 56, 56},
    .planet = {56, 224, 112},
    .sun = {255, 146, 36},
    .dust = {206, 220, 240},
    .engine = {130, 196, 255},
    .shield = {120, 184, 255},
    .seats = {{{{64, 222, 255}, Marker::Circle},
               {{255, 92, 214}, Marker::Triangle},
               {{150, 255, 84}, Marker::Square},
               {{160, 128, 255}, Marker::Diamond}}},
};

/// Sets blue against orange, and light against dark, where the normal one has green against red.
constexpr Palette colourBlindPalette = [] {
    Palette palette = normalPalette;
    palette.good = {96, 176, 255};
    palette.warning = {250, 236, 90};
    palette.danger = {255, 112, 24};
    palette.beam = palette.missile = palette.danger;
    palette.planet = {80, 150, 255};
    palette.sun = {255, 190, 70};
    palette.station = white;
    palette.stranger = {140, 146, 156};
    palette.rock = {170, 150, 130};
    palette.swarm = {255, 170, 200};
    palette.seats[0].colour = {80, 170, 255};
    palette.seats[1].colour = {245, 245, 245};
    palette.seats[2].colour = {214, 110, 180};
    palette.seats[3].colour = {214, 255, 80};
    return palette;
}();

} // namespace

const Palette& paletteOf(PaletteKind kind) {
    return kind == PaletteKind::Normal ? normalPalette : colourBlindPalette;
}

} // namespace twinwake::render

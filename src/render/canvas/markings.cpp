#include "canvas/font.hpp"

#include <array>

namespace twinwake::render {
namespace {

constexpr auto markings = std::to_array<GlyphDesign>({
    {U'²', 5, "0.3,15 ~5,15 ~5,11.5 ~0,11.5 0,8 5,8"},
    {U'´', 3, "0,11.5 3,15"},
    {U'¨', 5, "0.3,13.6|4.7,13.6"},
    {U'º', 5, "0,11.5 ~0,14 ~5,14 ~5,9 ~0,9 0,11.5|0,6 5,6"},
    {U'§', 8, "7,14 ~1,14 ~1,10 ~8,8 ~8,4.5 6,4|1,0 ~7,0 ~7,4 ~0,6 ~0,9.5 2,10"},

    {U'◯', 20, "0,7 ~0,11.1 ~5.9,17 ~14.1,17 ~20,11.1 ~20,2.9 ~14.1,-3 ~5.9,-3 ~0,2.9 0,7"},
    {U'☰', 12, "0,12 12,12|0,7 12,7|0,2 12,2"},
    {U'⧉', 14, "4.5,1 14,1 14,8.5 4.5,8.5 4.5,1|9.5,11 9.5,13 0,13 0,5.5 2,5.5"},
    {U'⬙', 20, "7,0 10,3 13,0 10,-3 7,0 13,0|10,3 10,-3|17,7|3,7|10,14"},
    {U'⬗', 20, "14,7 17,10 20,7 17,4 14,7 20,7|17,10 17,4|10,0|3,7|10,14"},
    {U'⬖', 20, "0,7 3,10 6,7 3,4 0,7 6,7|3,10 3,4|10,0|17,7|10,14"},
    {U'⬘', 20, "7,14 10,17 13,14 10,11 7,14 13,14|10,17 10,11|10,0|17,7|3,7"},
});

constexpr auto ringedMarkings = std::to_array<Likeness>({
    {U"ⒶⒷⓍⓎ🅐🅑🅧🅨", U"ABXYABXY", {0.7F, 0.7F}},
    {U"⊕⊖", U"+−"},
});

} // namespace

std::span<const GlyphDesign> markingDesigns() {
    return markings;
}

std::span<const Likeness> ringedLikenesses() {
    return ringedMarkings;
}

} // namespace twinwake::render

#pragma once

#include "model_terms.hpp"
#include "rings.hpp"

namespace twinwake::legacy {

/// Not ordinary HSL: lightness is an amount of white and saturation an amount of the pure hue.
struct Shade {
    int hue{}, lightness{};
    int saturation = 7; ///< The default is the filler that pads a palette.

    bool operator==(const Shade&) const = default;
};

/// A face of the text, repaired.
struct TextPolygon {
    std::size_t face{};
    std::size_t colour{};
    Ring ring;
    Whole normal{};
    bool crossed{};
    Winding winding{}; ///< As it stood before it was oriented.
    bool twoSided{};
    std::optional<std::size_t> decalOn;
};

struct TextShip {
    std::string name;
    Index gun{};
    std::vector<Whole> points;
    std::vector<TextPolygon> polygons;
    std::vector<VertexPair> lines;
    std::array<Shade, 15> palette;
    Counts counts;
};

[[nodiscard]] Haul<TextShip> readColourText(std::string_view text);

[[nodiscard]] glm::vec3 colourOf(Shade shade);
/// Left unpainted if the palette is nothing but filler.
[[nodiscard]] Shape shapeOf(const TextShip& ship);

} // namespace twinwake::legacy

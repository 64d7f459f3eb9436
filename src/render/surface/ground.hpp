#pragma once

#include "surface/vantage.hpp"

namespace twinwake::render {

[[nodiscard]] TileRow tileRowAt(const Vantage& view, int z);

/// Draws one view's rows of tiles. Taken from far to near, they share the work of their corners.
class GroundPainter {
public:
    explicit GroundPainter(const Vantage& view);

    /// Returns how many of its tiles were in view.
    int draw(const TileRow& row);

private:
    /// Of the land or the sea, as it is seen.
    struct Corner {
        glm::vec3 placed;
        Point pixel;
        float range;
        unsigned outside; ///< A bit for each side of the view that it is beyond.
    };

    /// The corners along one side of a row, which is never as long as the planet is round.
    struct Edge {
        std::array<Corner, surface::tilesRound> corners;

        Corner& operator[](int x) { return corners[static_cast<std::uint8_t>(x)]; }
        const Corner& operator[](int x) const { return corners[static_cast<std::uint8_t>(x)]; }
    };

    /// A tile that crosses the edge of the view, or a coast.
    struct Awkward {
        int x{};
        bool whole{};
        Colour colour, shore;
    };

    void finish(const Awkward& tile, int z) const;
    void survey(Edge& edge, int z, int first, int last) const;
    void moveTo(const TileRow& row);

    const Vantage& view_;
    std::array<float, rippleSteps> ripples_{}; ///< How much paler the sea is at each.
    std::array<Edge, 2> edges_{};
    FixedList<Awkward, surface::tilesRound> awkward_;
    std::size_t near_ = 0, far_ = 1;
    TileRow done_{0, 0, -1};
};

} // namespace twinwake::render

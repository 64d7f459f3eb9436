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
    /// No row is as long as the planet is round. Columns wrap, and the first four come twice.
    static constexpr std::size_t room = surface::tilesRound + 4;

    /// The corners along one side of a row, as they are seen.
    struct Edge {
        std::array<float, room> x, y; ///< In pixels.
        std::array<float, room> range;
        std::array<unsigned, room> outside; ///< A bit for each side of the view that it is beyond.
    };

    /// A tile that crosses the edge of the view, or a coast.
    struct Awkward {
        int x{};
        bool whole{};
        Colour colour;
    };

    /// What is to be done with each of four tiles.
    struct Verdicts {
        Four<unsigned> hidden, whole, awkward;
    };

    void survey(Edge& edge, int z, int first, int last) const;
    void moveTo(const TileRow& row);
    [[nodiscard]] Verdicts judge(std::size_t column, const FourTiles& tiles) const;
    [[nodiscard]] Four<std::uint32_t> coloursOf(std::size_t column, const FourTiles& tiles,
                                                float paleness) const;
    [[nodiscard]] int columnsInView(const TileRow& row) const;
    void finish(const Awkward& tile, int z, float paleness) const;

    const Vantage& view_;
    Rect pixels_;
    Point swell_; ///< The cosine and sine of the sea's phase.
    std::array<Edge, 2> edges_{};
    FixedList<Awkward, surface::tilesRound> awkward_;
    std::size_t near_ = 0, far_ = 1;
    TileRow done_{0, 0, -1};
};

} // namespace twinwake::render

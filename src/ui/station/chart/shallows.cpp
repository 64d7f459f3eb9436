#include "station/chart/shallows.hpp"

#include "twinwake/math/random.hpp"

#include <glm/common.hpp>

namespace twinwake::ui {
namespace {

using render::Point;

constexpr int cellsPerTank = 9;
/// How far a system raises the sea bed.
constexpr int moundCells = 8;
constexpr std::array contourHeights{0.06F, 0.55F, 1.5F};

float tankOn(const galaxy::Chart& chart) {
    return as<float>(chart.tank) / 10;
}

/// Heights on a grid, which overhangs the chart so that every contour closes.
class SeaBed {
public:
    SeaBed(const galaxy::Chart& chart, int galaxyNumber)
        : cell_{tankOn(chart) / cellsPerTank},
          size_{cellOf(placeOf(chart, chart.size)) + moundCells + 2},
          heights_(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y)) {
        for (const galaxy::System& system : chart.systemsOf(galaxyNumber))
            raise(placeOf(chart, system.position));
    }

    /// Marching squares. A row of cells that are wholly shallow makes one patch.
    [[nodiscard]] Shallows::Band bandAbove(float height) const {
        Shallows::Band band;
        for (int y = 0; y + 1 < size_.y; ++y) {
            int rowFrom = 0;
            for (int x = 0; x + 1 < size_.x; ++x) {
                const bool flat = isFlat(x, y, height);
                if (flat && heightAt(x, y) > height) continue;
                if (rowFrom < x) band.water.push_back(rowOfCells(rowFrom, x, y));
                rowFrom = x + 1;
                if (!flat) trace({x, y}, height, band);
            }
        }
        return band;
    }

private:
    [[nodiscard]] glm::ivec2 cellOf(Point place) const {
        return glm::ivec2{place / cell_} + moundCells;
    }
    [[nodiscard]] Point cornerOf(glm::ivec2 cell) const { return Point{cell - moundCells} * cell_; }
    [[nodiscard]] float heightAt(int x, int y) const { return heights_[y * size_.x + x]; }

    void raise(Point top) {
        const glm::ivec2 middle = cellOf(top);
        const Point within = (top - cornerOf(middle)) / cell_;
        for (int y = -moundCells; y <= moundCells; ++y) {
            for (int x = -moundCells; x <= moundCells; ++x) {
                const float across = (static_cast<float>(x) - within.x) / moundCells;
                const float down = (static_cast<float>(y) - within.y) / moundCells;
                const float nearness = std::max(1 - across * across - down * down, 0.F);
                heights_[(middle.y + y) * size_.x + middle.x + x] += nearness * nearness * nearness;
            }
        }
    }

    [[nodiscard]] bool isFlat(int x, int y, float height) const {
        const bool above = heightAt(x, y) > height;
        return above == (heightAt(x + 1, y) > height) && above == (heightAt(x, y + 1) > height) &&
               above == (heightAt(x + 1, y + 1) > height);
    }

    [[nodiscard]] Shallows::Patch rowOfCells(int from, int to, int y) const {
        Shallows::Patch patch;
        for (const glm::ivec2 corner : {glm::ivec2{from, y}, {to, y}, {to, y + 1}, {from, y + 1}})
            patch.add(cornerOf(corner));
        return patch;
    }

    void trace(glm::ivec2 cell, float height, Shallows::Band& band) const {
        const std::array corners{cell, cell + glm::ivec2{1, 0}, cell + 1, cell + glm::ivec2{0, 1}};
        FixedList<Point, 4> cuts;
        Shallows::Patch& patch = band.water.emplace_back();
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const glm::ivec2 from = corners[side];
            const glm::ivec2 to = corners[(side + 1) % corners.size()];
            const float start = heightAt(from.x, from.y);
            const float end = heightAt(to.x, to.y);
            if (start > height) patch.add(cornerOf(from));
            if ((start > height) == (end > height)) continue;
            cuts.add(glm::mix(cornerOf(from), cornerOf(to), (height - start) / (end - start)));
            patch.add(cuts.back());
        }
        for (std::size_t cut = 0; cut + 1 < cuts.size(); cut += 2)
            band.contour.push_back({cuts[cut], cuts[cut + 1]});
    }

    float cell_;
    glm::ivec2 size_;
    std::vector<float> heights_;
};

/// About a tank apart, and only in open water.
std::vector<Shallows::Sounding> soundingsOf(const galaxy::Chart& chart, int galaxyNumber) {
    const galaxy::ChartPoint pitch{chart.tank.raw / chart.step.x, chart.tank.raw / chart.step.y};
    Random random = Random::stream(chart[{galaxyNumber, 0}].seed);
    std::vector<Shallows::Sounding> soundings;
    for (int y = 0; y + pitch.y / 2 < chart.size.y; y += pitch.y) {
        for (int x = 0; x + pitch.x / 2 < chart.size.x; x += pitch.x) {
            const galaxy::ChartPoint point{x + random.below(pitch.x * 2 / 3),
                                           y + random.below(pitch.y * 2 / 3)};
            const galaxy::ChartPoint nearest =
                chart[nearestTo(chart, galaxyNumber, point)].position;
            if (const auto depth = distance(chart, point, nearest); depth >= chart.tank)
                soundings.push_back({placeOf(chart, point), depth.raw / 10});
        }
    }
    return soundings;
}

} // namespace

Point placeOf(const galaxy::Chart& chart, galaxy::ChartPoint point) {
    return Point{point.x * chart.step.x, point.y * chart.step.y} / 10.F;
}

Shallows shallowsOf(const galaxy::Chart& chart, int galaxyNumber) {
    const SeaBed bed{chart, galaxyNumber};
    Shallows shallows{.soundings = soundingsOf(chart, galaxyNumber)};
    std::ranges::transform(contourHeights, shallows.bands.begin(),
                           [&bed](float height) { return bed.bandAbove(height); });
    return shallows;
}

} // namespace twinwake::ui

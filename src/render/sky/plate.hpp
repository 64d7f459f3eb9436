#pragma once

#include "sky/seamarks.hpp"

namespace twinwake::render {

/// A stitch on a flat plate.
struct Etch {
    Point edge{}, inner{};
    Colour ink = unpainted;
    Colour edgeWash = unpainted, innerWash = unpainted;
};

/// A flat plate that touches the sky, to draw a seamark on. Its y is up, and a unit is a radian at
/// its middle.
struct Plate {
    SeamarkPicture& picture;
    glm::mat3 axes;
    Colour colour;
    std::uint32_t seed;
    Grain grain;

    [[nodiscard]] glm::vec3 wayTo(Point p) const { return glm::normalize(axes * glm::vec3{p, 1}); }

    /// `etchAt` is given shares of the way along, from 0 to 1. `detail` is the steps of an ordinary
    /// curve,
    /// which has fewer in a small view and more in a large one.
    void ribbon(int detail, const Nib& nib, const auto& etchAt) const {
        const int steps =
            detail < 6 ? detail : (grain == Grain::Fine ? detail * 3 / 2 : detail / 2);
        std::vector<Stitch> stitches;
        for (int step = 0; step <= steps; ++step) {
            const Etch etch = etchAt(static_cast<float>(step) / static_cast<float>(steps));
            const bool washed = etch.edgeWash != unpainted || etch.innerWash != unpainted;
            stitches.push_back({wayTo(etch.edge), wayTo(washed ? etch.inner : etch.edge), etch.ink,
                                etch.edgeWash, etch.innerWash});
        }
        picture.lines.add(stitches, nib);
    }

    void glow(Point at, float radius, Colour light) const {
        picture.behind.push_back({wayTo(at), radius, light});
    }
    /// A star, in front of the lines.
    void spark(Point at, float radius, Colour light) const {
        picture.before.push_back({wayTo(at), radius, light});
        picture.before.push_back({wayTo(at), radius / 3, mixed(light, white, 0.8F)});
    }
};

// The seamarks that are solid.
void etchGiant(const Plate& plate);
void etchMoons(const Plate& plate);
void etchEclipse(const Plate& plate);
void etchArch(const Plate& plate);

} // namespace twinwake::render

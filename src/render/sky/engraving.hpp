#pragma once

#include "twinwake/render/projector.hpp"

namespace twinwake::render {

inline constexpr Colour unpainted{0, 0, 0, 0};

/// One step of a ribbon: a line, with a wash of colour along one side as on a tinted chart.
struct Stitch {
    glm::vec3 edge{};  ///< On the line.
    glm::vec3 inner{}; ///< At the far side of the wash.
    Colour ink = unpainted;
    Colour edgeWash = unpainted, innerWash = unpainted;
};

struct Nib {
    float width = 1; ///< In the canvas's units.
    bool glows{};
    bool dashed{};
};

/// Draws ribbons by the thousand: what is wholly in view goes straight to pixels.
class Engraver {
public:
    /// `toViewer` takes a stitch's points into the viewer's frame.
    Engraver(const Projector& projector, const glm::mat3& toViewer);

    void draw(std::span<const Stitch> ribbon, const Nib& nib = {}) const;

private:
    struct Spot {
        Point pixel;
        unsigned beyond; ///< A bit for each side of the view that it is outside.
    };

    [[nodiscard]] Spot spotOf(const glm::vec3& place) const;
    void wash(std::span<const Stitch> ribbon, std::span<const Spot> edges) const;
    void ink(std::span<const Stitch> ribbon, std::span<const Spot> edges, const Nib& nib) const;

    const Projector& projector_;
    glm::mat3 toViewer_;
    glm::mat3 toPixels_; ///< Before dividing by the depth.
    Point first_, last_; ///< The corners of the pixels that need no clipping.
};

/// Ribbons on the unit sphere, cut into short runs so that those out of view cost little.
class Engraving {
public:
    struct Run {
        glm::vec3 centre;
        float radius;
        std::uint32_t first, count;
        Nib nib;
    };
    static constexpr std::size_t longestRun = 13;

    void add(std::span<const Stitch> ribbon, const Nib& nib = {});

    [[nodiscard]] std::span<const Run> runs() const { return runs_; }
    [[nodiscard]] std::span<const Stitch> stitchesOf(const Run& run) const {
        return std::span{stitches_}.subspan(run.first, run.count);
    }
    /// At infinity, in the order in which it was added.
    void draw(const Projector& projector, const glm::mat3& viewerAxes) const;

private:
    std::vector<Stitch> stitches_;
    std::vector<Run> runs_;
};

/// What is at infinity is drawn as if this far off, which keeps it clear of the near plane.
inline constexpr float skyDistance = 1e5F;

} // namespace twinwake::render

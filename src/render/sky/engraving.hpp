#pragma once

#include "sky/engraver.hpp"

namespace twinwake::render {

/// How finely a sky is drawn. Four small views must cost no more than one or two large ones.
enum class Grain : std::uint8_t { Coarse, Fine };
[[nodiscard]] Grain grainOf(const Projector& projector);

/// A round part of the sky.
struct SkyCap {
    glm::vec3 centre{};
    float radius{}; ///< As a chord of the unit sphere.
};

/// What a viewer can see of the sky.
class Outlook {
public:
    /// `hidden` is behind a planet. Both are in the world's frame.
    Outlook(const Projector& through, const glm::mat3& viewerAxes, const SkyCap& hidden = {});

    [[nodiscard]] bool shows(const SkyCap& cap) const {
        return glm::dot(cap.centre, axes[2]) + cap.radius > cornerCosine_ &&
               projector.lens().clearance(cap.centre * axes) > -cap.radius &&
               (hidden_.radius <= cap.radius ||
                glm::distance(cap.centre, hidden_.centre) + cap.radius > hidden_.radius);
    }

    const Projector& projector;
    glm::mat3 axes;

private:
    SkyCap hidden_;
    float cornerCosine_;
};

/// Ribbons on the unit sphere, in runs short enough that those out of view cost little.
class Engraving {
public:
    void add(std::span<const Stitch> ribbon, const Nib& nib = {});
    /// At infinity, in the order in which it was added.
    void draw(const Outlook& outlook) const;

private:
    /// Runs that follow each other, and so mostly lie together.
    static constexpr std::size_t runsInBundle = 8;

    std::vector<Run> runs_;
    std::vector<SkyCap> caps_;    ///< Round each run.
    std::vector<SkyCap> bundles_; ///< Round each bundle.
};

} // namespace twinwake::render

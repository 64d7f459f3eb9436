#pragma once

#include "sky/planet.hpp"
#include "sky/relief.hpp"

namespace twinwake::render {

/// A point of a line on a planet, and one where the line's wash ends. Both are unit vectors.
struct Benchmark {
    glm::vec3 edge, inner;
};

/// A short stretch of line, in the planet's own axes.
struct Traverse {
    SkyCap cap;
    FixedList<Benchmark, 13> marks;
};
using Survey = std::vector<Traverse>;

/// The contours at a height, as in `contoursOf`, with a wash that goes `reach` radians uphill.
[[nodiscard]] Survey surveyOf(const Relief& relief, float height, float stride, float reach);

/// Draws lines on a planet. A stretch that looks long is broken in two about a point pushed to one
/// side, again and again, so a coast is ragged from any height.
class Surveyor {
public:
    struct Tinting {
        Colour colour;
        float ink, wash; ///< Opacities.
        bool solid{};    ///< The wash does not fade.
    };

    Surveyor(const PlanetView& planet, const Tinting& tinting);

    void draw(const Survey& survey);
    /// In the planet's own axes.
    void draw(std::span<const Benchmark> line);

private:
    // These are in the globe's frame.
    [[nodiscard]] bool inSight(const glm::vec3& normal, float radius) const;
    [[nodiscard]] glm::vec3 placeOf(const glm::vec3& normal) const;
    void reach(const Benchmark& from, const Benchmark& to, std::uint64_t key);
    void add(const Benchmark& mark);

    const PlanetView& planet_;
    const Globe& globe_;
    Tinting tinting_;
    Colour ink_;
    float longest_; ///< The angle that a stretch may span at the viewer, over the globe's size.
    Needle needle_;
};

} // namespace twinwake::render

#pragma once

#include "sky/engraving.hpp"

namespace twinwake::render {

class Stars {
public:
    explicit Stars(std::uint32_t seed);
    void draw(const Outlook& outlook) const;

private:
    struct Star {
        glm::vec3 way;
        float radius; ///< In the canvas's units.
        Colour colour;
    };
    /// Those of one square of the sky, brightest first.
    struct Field {
        SkyCap cap;
        std::array<Star, 24> stars;
    };

    std::vector<Field> fields_;
};

} // namespace twinwake::render

#pragma once

#include "twinwake/render/draw_list.hpp"

namespace twinwake::platform {

struct Vertex {
    render::Point position;
    render::Colour colour;
    render::Point texel;
};

/// Round brushes of every small radius, with and without a halo, side by side in one picture. A
/// line is a brush cut in half and stretched, so its smooth edge, round ends and glow cost no
/// geometry, and the whole frame shares one texture.
class Brushes {
public:
    static constexpr float texelsPerPixel = 2;
    static constexpr float smallestRadius = 0.5F;
    static constexpr float largestRadius = 4.25F;

    struct Brush {
        render::Point centre; ///< In texels.
        float radius{};       ///< In pixels, to the middle of the smooth edge.
        float reach{};        ///< In pixels, to where it has faded out.
    };

    explicit Brushes(float glowReach);

    [[nodiscard]] Brush nearest(float radius, bool glows) const;
    [[nodiscard]] render::Point solidTexel() const { return nearest(largestRadius, false).centre; }

    [[nodiscard]] glm::uvec2 size() const;
    /// White with each texel's opacity, row by row.
    [[nodiscard]] std::vector<render::Colour> paint() const;

private:
    [[nodiscard]] Brush brushAt(unsigned column, bool glows) const;

    float glowReach_;
    unsigned cell_; ///< Texels along the side of each brush's square.
};

/// Replaces `vertices` with the picture's triangles, back to front.
void tessellate(const render::DrawList& picture, const Brushes& brushes,
                std::vector<Vertex>& vertices);

} // namespace twinwake::platform

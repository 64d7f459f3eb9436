#pragma once

#include "twinwake/render/draw_list.hpp"

namespace twinwake::platform {

struct Vertex {
    render::Point position;
    render::Colour colour; ///< Premultiplied, so that one blend both covers and adds.
    render::Point texel;
};

/// Round brushes of every small radius, with and without a halo, side by side in one picture. A
/// line is a brush cut in half and stretched, so its smooth edge, round ends and glow cost no
/// geometry, and the whole frame shares one texture. Below them is one large halo.
class Brushes {
public:
    static constexpr float texelsPerPixel = 2;
    static constexpr float smallestRadius = 0.5F;
    static constexpr float largestRadius = 4.25F;
    static constexpr unsigned haloRadius = 96; ///< In texels.

    struct Brush {
        render::Point centre; ///< In texels.
        float radius{};       ///< In pixels, to the middle of the smooth edge.
        float reach{};        ///< In pixels, to where it has faded out.
    };

    explicit Brushes(float glowReach);

    [[nodiscard]] Brush nearest(float radius, bool glows) const;
    [[nodiscard]] render::Point solidTexel() const { return nearest(largestRadius, false).centre; }
    [[nodiscard]] render::Point haloCentre() const {
        return {haloRadius + 1, 2 * cell_ + haloRadius + 1};
    }

    [[nodiscard]] glm::uvec2 size() const;
    /// Row by row: the light that each texel adds, and in its alpha how much it covers.
    [[nodiscard]] std::vector<render::Colour> paint() const;

private:
    [[nodiscard]] Brush brushAt(unsigned column, bool glows) const;
    [[nodiscard]] render::Colour texelAt(unsigned x, unsigned y) const;

    float glowReach_;
    unsigned cell_; ///< Texels along the side of each brush's square.
};

/// Replaces `vertices` with the picture's triangles, back to front.
void tessellate(const render::DrawList& picture, const Brushes& brushes,
                std::vector<Vertex>& vertices);

/// The same for what is to bloom, `scale` times the size: only the picture's light, with black
/// where something is filled over it.
void tessellateLight(const render::DrawList& picture, const Brushes& brushes, float scale,
                     std::vector<Vertex>& vertices);

} // namespace twinwake::platform

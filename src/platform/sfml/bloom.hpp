#pragma once

#include "twinwake/render/draw_list.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Shader.hpp>

namespace twinwake::platform {

/// Blurs a picture's light and lays it over the picture. The work is done on a sheet whose size
/// follows the layout and not the window, so it looks and costs the same at any resolution.
class Bloom {
public:
    static constexpr int drawCalls = 3;

    /// The sheet's texels to one of the picture's pixels.
    [[nodiscard]] static float scaleFor(const render::DrawList& picture);

    /// The sheet, cleared, for the light to be drawn on. Null if the driver has no shaders, or
    /// cannot draw on a texture.
    [[nodiscard]] sf::RenderTarget* begin(const render::DrawList& picture);
    void blur(const render::DrawList& picture);
    /// `target` has a view in the picture's pixels.
    void layOver(const render::DrawList& picture, sf::RenderTarget& target) const;

private:
    enum class State : std::uint8_t { Untried, Working, Refused };

    [[nodiscard]] bool prepare(sf::Vector2u size);
    void blurAlong(int axis, const render::DrawList& picture, const sf::Texture& from,
                   sf::RenderTexture& to);

    State state_ = State::Untried;
    sf::Shader shader_;
    sf::RenderTexture sheet_, halfDone_;
};

} // namespace twinwake::platform

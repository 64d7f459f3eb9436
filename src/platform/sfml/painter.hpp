#pragma once

#include "tessellator.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <optional>

namespace twinwake::platform {

/// Draws pictures, on the window or on a texture.
class Painter {
public:
    /// Replaces all that is on `target`.
    void paint(const render::DrawList& picture, sf::RenderTarget& target);

    /// Of the latest picture.
    [[nodiscard]] int drawCalls() const { return drawCalls_; }

private:
    void load(const Brushes& brushes);

    std::optional<float> loadedGlowReach_;
    sf::Texture brushTexture_;
    std::vector<Vertex> vertices_;
    std::vector<sf::Vertex> batch_;
    int drawCalls_{};
};

} // namespace twinwake::platform

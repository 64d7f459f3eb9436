#pragma once

#include "sfml/bloom.hpp"
#include "tessellator.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <optional>

namespace twinwake::platform {

/// Draws pictures, on the window or on a texture.
class Painter {
public:
    /// Replaces all that is on `target`. Without `bloom`, or without shaders, lines have a wider
    /// halo.
    void paint(const render::DrawList& picture, sf::RenderTarget& target, bool bloom);

    /// Of the latest picture.
    [[nodiscard]] int drawCalls() const { return drawCalls_; }

private:
    void load(const Brushes& brushes);
    void drawVertices(sf::RenderTarget& target);

    std::optional<float> loadedGlowReach_;
    sf::Texture brushTexture_;
    Bloom bloom_;
    std::vector<Vertex> vertices_;
    std::vector<sf::Vertex> batch_;
    int drawCalls_{};
};

} // namespace twinwake::platform

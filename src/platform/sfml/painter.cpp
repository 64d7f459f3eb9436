#include "sfml/painter.hpp"

#include "sfml/versions.hpp"

#include <cstddef>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace twinwake::platform {

void Painter::load(const Brushes& brushes) {
    if (!allocate(brushTexture_, {brushes.size().x, brushes.size().y}))
        throw std::runtime_error{"the graphics driver cannot make a texture"};
    brushTexture_.update(&brushes.paint().front().red);
    brushTexture_.setSmooth(true);
}

void Painter::paint(const render::DrawList& picture, sf::RenderTarget& target, bool bloom) {
    sf::RenderTarget* const sheet = bloom ? bloom_.begin(picture) : nullptr;
    // Bloom is too coarse for the light that is nearest to a line, so a little halo stays.
    const float glowReach = picture.glowReach * (sheet != nullptr ? 0.5F : 1);
    const Brushes brushes{glowReach};
    if (std::exchange(loadedGlowReach_, glowReach) != glowReach) load(brushes);
    drawCalls_ = 0;
    if (sheet != nullptr) {
        tessellateLight(picture, brushes, Bloom::scaleFor(picture), vertices_);
        drawVertices(*sheet);
        bloom_.blur(picture);
        drawCalls_ += Bloom::drawCalls;
    }

    const sf::Vector2f size{picture.size.x, picture.size.y};
    target.setView(sf::View{size / 2.F, size});
    target.clear();
    tessellate(picture, brushes, vertices_);
    drawVertices(target);
    if (sheet != nullptr) bloom_.layOver(picture, target);
}

void Painter::drawVertices(sf::RenderTarget& target) {
    if (vertices_.empty()) return;
    // The two have one layout; ours spares the tessellator SFML's out-of-line constructors.
    static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, colour) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));
    if (batch_.size() < vertices_.size()) batch_.resize(vertices_.size());
    std::memcpy(static_cast<void*>(batch_.data()), vertices_.data(),
                vertices_.size() * sizeof(Vertex));
    sf::RenderStates states{
        sf::BlendMode{sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha}};
    states.texture = &brushTexture_;
    target.draw(batch_.data(), vertices_.size(), sf::PrimitiveType::Triangles, states);
    ++drawCalls_;
}

} // namespace twinwake::platform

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

void Painter::paint(const render::DrawList& picture, sf::RenderTarget& target) {
    const Brushes brushes{picture.glowReach};
    if (std::exchange(loadedGlowReach_, picture.glowReach) != picture.glowReach) load(brushes);
    tessellate(picture, brushes, vertices_);

    const sf::Vector2f size{picture.size.x, picture.size.y};
    target.setView(sf::View{size / 2.F, size});
    target.clear();
    drawCalls_ = 0;
    if (vertices_.empty()) return;
    // The two have one layout; ours spares the tessellator SFML's out-of-line constructors.
    static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, colour) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));
    if (batch_.size() < vertices_.size()) batch_.resize(vertices_.size());
    std::memcpy(static_cast<void*>(batch_.data()), vertices_.data(),
                vertices_.size() * sizeof(Vertex));
    target.draw(batch_.data(), vertices_.size(), sf::PrimitiveType::Triangles, &brushTexture_);
    ++drawCalls_;
}

} // namespace twinwake::platform

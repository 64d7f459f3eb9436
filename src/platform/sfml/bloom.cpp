#include "sfml/bloom.hpp"

#include "sfml/quiet.hpp"
#include "sfml/versions.hpp"

#include <SFML/Graphics/Vertex.hpp>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <string>

namespace twinwake::platform {
namespace {

// A vertex's texture coordinates say how many texels there are, back and forth along the blur, to
// the edges of its pane. What it reads is simply at its own place.
constexpr const char* blurVertexShader = R"(
uniform vec2 way;
varying vec2 here, stride, room;
void main() {
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
    here = (gl_TextureMatrix[0] * gl_Vertex).xy;
    stride = (gl_TextureMatrix[0] * vec4(way, 0.0, 0.0)).xy;
    room = gl_MultiTexCoord0.xy;
})";

// A narrow bell on a broad one, so that light has a bright skirt and a long tail. A tap between two
// texels reads both. The second pass eases what is brightest, lest a blaze wash out its view.
constexpr const char* blurFragmentShader = R"(
uniform sampler2D sheet;
uniform vec2 way;
varying vec2 here, stride, room;
vec3 pair(float away) {
    return texture2D(sheet, here - stride * away).rgb * step(away, room.x) +
           texture2D(sheet, here + stride * away).rgb * step(away, room.y);
}
void main() {
    vec3 sum = texture2D(sheet, here).rgb * 0.27 + pair(1.4) * 0.385 + pair(3.4) * 0.16 +
               pair(5.5) * 0.095 + pair(7.5) * 0.066 + pair(9.5) * 0.042 + pair(11.5) * 0.024 +
               pair(13.5) * 0.011;
    float most = max(sum.r, max(sum.g, sum.b));
    gl_FragColor = vec4(sum * (1.0 + way.y * 0.3) / (1.0 + way.y * 1.9 * most), 1.0);
})";

sf::Vertex vertexAt(render::Point place, render::Point texel) {
    return {{place.x, place.y}, sf::Color::White, {texel.x, texel.y}};
}

/// Two triangles, as shares of a box.
constexpr std::array<std::array<float, 2>, 6> boxCorners{
    {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}};

} // namespace

float Bloom::scaleFor(const render::DrawList& picture) {
    constexpr float texelsInAReach = 1.25F;
    constexpr float longestSheet = 640;
    return std::min({texelsInAReach / picture.glowReach,
                     longestSheet / std::max(picture.size.x, picture.size.y), 1.F});
}

bool Bloom::prepare(sf::Vector2u size) {
    const QuietSfml quiet;
    if (state_ == State::Untried) {
        if (!sf::Shader::isAvailable() ||
            !shader_.loadFromMemory(std::string{blurVertexShader}, std::string{blurFragmentShader}))
            return false;
        shader_.setUniform("sheet", sf::Shader::CurrentTexture);
    }
    for (sf::RenderTexture* texture : {&sheet_, &halfDone_}) {
        if (!allocate(*texture, size)) return false;
        texture->setSmooth(true);
    }
    return true;
}

sf::RenderTarget* Bloom::begin(const render::DrawList& picture) {
    const glm::uvec2 texels{glm::ceil(picture.size * scaleFor(picture))};
    const sf::Vector2u size{texels.x, texels.y};
    if (state_ == State::Untried || (state_ == State::Working && sheet_.getSize() != size))
        state_ = prepare(size) ? State::Working : State::Refused;
    if (state_ == State::Refused) return nullptr;
    sheet_.clear();
    return &sheet_;
}

void Bloom::blur(const render::DrawList& picture) {
    sheet_.display();
    blurAlong(0, picture, sheet_.getTexture(), halfDone_);
    blurAlong(1, picture, halfDone_.getTexture(), sheet_);
}

void Bloom::blurAlong(int axis, const render::DrawList& picture, const sf::Texture& from,
                      sf::RenderTexture& to) {
    FixedList<sf::Vertex, boxCorners.size() * 5> vertices;
    float covered = 0;
    const auto addPane = [&](render::Point first, render::Point last) {
        for (const auto& [across, down] : boxCorners) {
            const render::Point at = glm::mix(first, last, render::Point{across, down});
            vertices.add(
                vertexAt(at, render::Point{at[axis] - first[axis], last[axis] - at[axis]} - 0.5F));
        }
    };
    for (const auto& [first, last] : picture.panes)
        covered += (last.x - first.x) * (last.y - first.y);
    // The whole sheet goes first, for what is in no pane, unless the panes leave nothing.
    if (covered != picture.size.x * picture.size.y) addPane({}, {to.getSize().x, to.getSize().y});
    const float scale = scaleFor(picture);
    for (const auto& [first, last] : picture.panes)
        addPane(first * scale, last * scale);

    shader_.setUniform("way", axis == 0 ? sf::Glsl::Vec2{1, 0} : sf::Glsl::Vec2{0, 1});
    sf::RenderStates states{sf::BlendNone};
    states.texture = &from;
    states.shader = &shader_;
    to.clear();
    to.draw(&vertices[0], vertices.size(), sf::PrimitiveType::Triangles, states);
    to.display();
}

void Bloom::layOver(const render::DrawList& picture, sf::RenderTarget& target) const {
    std::array<sf::Vertex, boxCorners.size()> vertices;
    std::ranges::transform(boxCorners, vertices.begin(), [&](const std::array<float, 2>& share) {
        const render::Point at = picture.size * render::Point{share[0], share[1]};
        return vertexAt(at, at * scaleFor(picture));
    });
    // A screen blend: it brightens what is dark, and leaves what is bright as sharp as it was.
    sf::RenderStates states{
        sf::BlendMode{sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcColor}};
    states.texture = &sheet_.getTexture();
    target.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles, states);
}

} // namespace twinwake::platform

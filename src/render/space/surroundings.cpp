#include "space/surroundings.hpp"

#include "effects/chance.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

/// The same motes repeat in every cube of this size, so that dust needs no state at all.
constexpr std::int64_t dustCube = 1024;

auto scatterDust() {
    std::array<glm::vec3, 150> motes{};
    Random random = Random::stream(8);
    for (glm::vec3& mote : motes)
        mote = {between(random, 0, 1), between(random, 0, 1), between(random, 0, 1)};
    return motes;
}

struct Strand {
    glm::vec3 from, to;
};

/// The grid lines of a cube, blown out to the unit sphere: even, and with no poles.
std::vector<Strand> weaveNet() {
    constexpr int cells = 28;
    std::vector<Strand> net;
    for (int face = 0; face < 6; ++face) {
        const auto knot = [face](int across, int down) {
            const auto bent = [](int step) {
                return std::tan((static_cast<float>(step) / cells - 0.5F) * pi / 2);
            };
            glm::vec3 point{};
            point[face % 3] = 1;
            point[(face + 1) % 3] = bent(across);
            point[(face + 2) % 3] = bent(down);
            return glm::normalize(face < 3 ? point : -point);
        };
        for (int line = 0; line <= cells; ++line) {
            for (int step = 0; step < cells; ++step) {
                net.push_back({knot(line, step), knot(line, step + 1)});
                // Each edge of the cube is already some face's line the other way.
                if (line > 0 && line < cells)
                    net.push_back({knot(step, line), knot(step + 1, line)});
            }
        }
    }
    return net;
}

} // namespace

void drawDust(const Projector& projector, const Camera& camera, bool sparse) {
    static const auto motes = scatterDust();
    constexpr auto cube = static_cast<float>(dustCube);
    constexpr float streakTicks = 6;
    const glm::mat3& axes = camera.stance.axes;
    const auto wrap = [](Length part) { return as<float>(part % Length::of(dustCube)) / cube; };
    const Vector& eye = camera.stance.position;

    // Each mote is drawn at its copy nearest to a point ahead, and fades before it changes copy.
    const glm::vec3 ahead{0, 0, 0.4F};
    const glm::vec3 middle = glm::vec3{wrap(eye.x), wrap(eye.y), wrap(eye.z)} + axes * ahead;
    const glm::vec3 streak = camera.velocity * axes * streakTicks;
    const Colour colour = projector.canvas().palette().dust;
    for (const glm::vec3& mote : std::span{motes}.first(sparse ? 25 : motes.size())) {
        const glm::vec3 offset = glm::fract(mote - middle + 0.5F) - 0.5F;
        const float strength = 1 - 4 * glm::dot(offset, offset);
        if (strength <= 0) continue;
        const glm::vec3 seen = (offset * axes + ahead) * cube;
        if (seen.z < 20 || !projector.sees(seen)) continue;
        projector.line(seen, seen + streak,
                       {faded(colour, std::min(strength, 0.55F)),
                        std::clamp(2.2F - seen.z / 450, 1.F, 2.F), false});
    }
}

void drawBoundary(const Projector& projector, const Stance& viewer, float radius) {
    static const std::vector<Strand> net = weaveNet();
    const float seenWithin = std::clamp(radius * 0.36F, 2'400.F, 4'500.F);
    const glm::vec3 eye = toGlm(viewer.position);
    const float outside = glm::length(eye) - radius;
    if (outside < -seenWithin) return;

    const float reach = seenWithin + std::max(outside, 0.F) * 1.3F;
    const Palette& palette = projector.canvas().palette();
    const Colour colour = mixed(palette.shield, palette.danger, 1 + outside / 1500);
    // A small sphere's net is so dense that it would hide the fight.
    const float density = std::clamp(radius / 9000, 0.3F, 1.F);
    for (const Strand& strand : net) {
        const glm::vec3 from = strand.from * radius - eye;
        if (glm::dot(from, from) >= reach * reach) continue;
        const glm::vec3 to = strand.to * radius - eye;
        // Once the edge has closed in, the whole net is within reach, and half of it is behind.
        if (glm::dot(from, viewer.axes[2]) < 0 && glm::dot(to, viewer.axes[2]) < 0) continue;
        const float strength = std::min(1.2F * (1 - glm::length(from) / reach), 0.6F) * density;
        projector.line(from * viewer.axes, to * viewer.axes,
                       {faded(colour, strength), 1.2F, false});
    }
}

} // namespace twinwake::render

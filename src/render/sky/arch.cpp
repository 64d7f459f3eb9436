#include "canvas/hues.hpp"
#include "effects/chance.hpp"
#include "sky/plate.hpp"

namespace twinwake::render {
namespace {

constexpr int stones = 30;
constexpr float archRadius = 0.3F;

/// A box: the bits of a corner's number say whether it is outer, further round and at the back.
struct Voussoir {
    std::array<glm::vec3, 8> corners;
    glm::vec3 middle{};
    bool lit{};
};

/// `loose` is 0 for one that is in its place, and up to 1 for one that has drifted from the breach.
Voussoir voussoirAt(int place, float loose, Random& random) {
    const glm::mat3 lie = rotation({0, 0, 1}, 0.9F) * rotation({0, 1, 0}, 0.95F) *
                          rotation({0, 0, 1}, 2 * pi * static_cast<float>(place) / stones);
    const glm::vec3 drift = (inBall(random) * 0.06F + glm::vec3{0.07F, 0, 0}) * loose;
    const glm::mat3 tumble = rotation(glm::normalize(inBall(random)), loose * 1.3F);
    const bool pier = place % 5 == 0 && loose == 0;
    Voussoir stone{.middle = lie * (glm::vec3{archRadius, 0, 0} + drift), .lit = pier};
    for (int i = 0; i < 8; ++i) {
        const float out = (i & 1) != 0 ? (pier ? 0.048F : 0.018F) : -0.018F;
        const float round = ((i & 2) != 0 ? 1.F : -1.F) * (archRadius + out) * pi / stones * 0.92F;
        const float back = ((i & 4) != 0 ? -1.F : 1.F) * (pier ? 0.044F : 0.034F);
        stone.corners[i] =
            stone.middle + lie * tumble * glm::vec3{out, round, back} * (1 - 0.5F * loose);
    }
    return stone;
}

/// z is towards the viewer.
Point onPlate(const glm::vec3& p) {
    return Point{p} / (1 - p.z * 0.6F);
}

void etchVoussoir(const Plate& plate, const Voussoir& stone) {
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 1, 3, 2}, {4, 6, 7, 5}, {1, 5, 7, 3}, {0, 2, 6, 4}, {2, 3, 7, 6}, {0, 4, 5, 1}}};
    const float nearness = 0.7F + stone.middle.z;
    for (const std::array<int, 4>& face : faces) {
        const auto corner = [&](int i) { return stone.corners[face[i % 4]]; };
        const auto at = [&](int i) { return onPlate(corner(i)); };
        const Point across = at(1) - at(0);
        const Point along = at(3) - at(0);
        if (across.x * along.y <= across.y * along.x) continue;
        const glm::vec3 normal =
            glm::normalize(glm::cross(corner(1) - corner(0), corner(3) - corner(0)));
        // By the star that it was built round.
        const float glow = std::max(-glm::dot(normal, glm::normalize(stone.middle)), 0.F);
        const Colour paint =
            mixed({18, 18, 52}, plate.colour, 0.08F + 0.24F * glow + 0.06F * normal.y);
        // Going round the face, the wash of each side reaches the first corner, and so fills it.
        plate.ribbon(4, {}, [&](float share) {
            return Etch{at(static_cast<int>(share * 4)), at(0),
                        faded(plate.colour, 0.36F * nearness), paint, paint};
        });
    }
}

} // namespace

/// The ruined gate of the first lane, with a star in its eye.
void etchArch(const Plate& plate) {
    plate.glow({}, 0.5F, faded(plate.colour, 0.32F));
    plate.spark({}, 0.06F, plate.colour);
    Random random = Random::stream(plate.seed, 3);
    const int breach = random.between(3, 10);
    std::vector<Voussoir> ring;
    ring.reserve(stones);
    for (int place = 0; place < stones; ++place)
        ring.push_back(voussoirAt(
            place, std::max(1 - static_cast<float>(std::abs(place - breach)) / 3, 0.F), random));
    std::ranges::sort(ring, {}, [](const Voussoir& stone) { return stone.middle.z; });
    for (const Voussoir& stone : ring) {
        etchVoussoir(plate, stone);
        if (stone.lit)
            plate.spark(onPlate(stone.middle * 1.2F), 0.018F, hueTurned(plate.colour, 0.4F));
    }
}

} // namespace twinwake::render

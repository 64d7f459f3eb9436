#include "space/shots.hpp"

namespace twinwake::render {
namespace {

/// Barbed, like all that is dangerous, and dim until it is armed.
void drawMine(const Projector& projector, const Scene& scene, const glm::vec3& centre,
              const flight::Shot& mine) {
    constexpr int corners = 10;
    const flight::Mines& kind = scene.rules.weapons[mine.weapon].mines;
    const bool armed = scene.world.tick - mine.since >= kind.arming;
    const Palette& palette = projector.canvas().palette();
    // Never so small that it cannot be seen in time.
    const float radius = std::max(as<float>(kind.reach) * 0.3F, centre.z * 0.012F);
    const auto corner = [&](int number) {
        const Point way = heading(2 * pi * static_cast<float>(number) / corners + scene.seconds());
        return centre + glm::vec3{way * (number % 2 == 0 ? radius : radius * 0.45F), 0};
    };
    for (int number = 0; number < corners; ++number)
        projector.line(corner(number), corner(number + 1),
                       {dimmed(palette.danger, armed ? 1 : 0.5F), 1.6F});
    projector.dot(centre, 2.2F, palette.seats[mine.seat].colour, true);
}

} // namespace

void drawShot(const Projector& projector, const Scene& scene, const Stance& viewer,
              const flight::Shot& shot) {
    constexpr float tailTicks = 9;
    const glm::vec3 perTick = toGlm(shot.velocity) * viewer.axes / float{ticksPerBeat};
    const glm::vec3 head = place(viewer, shot.position) - perTick * (1 - scene.blend);
    if (shot.mine) return drawMine(projector, scene, head, shot);

    const float age = std::max(as<float>(scene.world.tick - shot.since) - 1 + scene.blend, 0.F);
    const bool seeker = scene.rules.weapons[shot.weapon].style == flight::WeaponStyle::Seeker;
    const glm::vec3 tail = perTick * std::min(age, seeker ? tailTicks * 2 : tailTicks);
    const Colour colour = projector.canvas().palette().seats[shot.seat].colour;
    const float width = std::clamp(3200 / std::max(head.z, 1.F), 1.8F, 4.F);
    projector.halo(head, std::min(46.F, head.z * 0.06F), faded(colour, 0.7F));
    projector.strand(head, head - tail * 1.6F, {colour, seeker ? width / 2 : width},
                     faded(colour, 0));
    projector.strand(head, head - tail * 0.7F, {mixed(colour, white, 0.85F), width / 2, false},
                     faded(colour, 0));
    projector.dot(head, width * (seeker ? 1.2F : 0.6F), mixed(colour, white, 0.8F), true);
}

} // namespace twinwake::render

#include "surface/ground.hpp"

namespace twinwake::render {
namespace {

/// What is in a row is drawn once the ground is this many rows nearer, so that it is never cut by
/// the tiles round it, and yet a hill further forward hides it.
constexpr int groundLead = 2;

/// Something that moves, filed under the row that it is over.
struct Mover {
    enum class Kind : std::uint8_t { CraftShadow, Buoy, Raft, Wake, Particle, Craft, Rock, Bullet };

    int row{};
    Kind kind{};
    std::uint16_t index{};
    glm::vec3 spot{};
    /// Its place in the painting order. Worked out once, since a sort asks for it many times.
    std::int64_t turn = std::int64_t{-row} * 0x100'0000 + (static_cast<int>(kind) << 16 | index);
};

using Movers = FixedList<Mover, Particles::capacity + 288>;

glm::vec3 spotBetweenTicks(const Vantage& view, const surface::Projectile& projectile) {
    return view.spotOf(projectile.position) - toGlm(projectile.velocity) * (1 - view.scene.blend);
}

/// Far to near.
void listMovers(const Vantage& view, Movers& movers) {
    const auto add = [&](Mover::Kind kind, std::size_t index, const glm::vec3& spot, int lag = 0) {
        if (Vantage::rangeOf(spot) >= sightRadius) return;
        const int row = static_cast<int>(std::floor((view.origin().z + spot.z) / tileSide)) - lag;
        movers.add({row, kind, static_cast<std::uint16_t>(index), spot});
    };
    const surface::World& world = view.scene.world;
    for (flight::SeatIndex seat = 0; seat < world.craft.size(); ++seat) {
        if (!world.craft[seat].whole()) continue;
        const glm::vec3 spot = view.spotOf(view.scene.stanceOf(seat).position);
        add(Mover::Kind::CraftShadow, seat, spot);
        add(Mover::Kind::Craft, seat, spot, 1);
        const auto& wake = view.scene.effects.of(seat).wake.points;
        for (std::size_t i = 0; i < wake.size(); ++i)
            add(Mover::Kind::Wake, i * surface::maxCraft + seat, view.spotOf(wake[i]));
    }
    for (std::size_t i = 0; i < world.course.size(); ++i)
        add(Mover::Kind::Buoy, i, view.spotOf(world.course[i]));
    for (std::size_t i = 0; i < world.calls.size(); ++i)
        add(Mover::Kind::Raft, i, view.spotOf(world.calls[i].place));
    for (std::size_t i = 0; i < world.rocks.size(); ++i)
        add(Mover::Kind::Rock, i, spotBetweenTicks(view, world.rocks[i]));
    for (std::size_t i = 0; i < world.bullets.size(); ++i)
        add(Mover::Kind::Bullet, i, spotBetweenTicks(view, world.bullets[i]));
    const std::span particles = view.scene.effects.particles().all();
    for (std::size_t i = 0; i < particles.size(); ++i)
        add(Mover::Kind::Particle, i, view.spotOf(particles[i].positionAt(view.scene.blend)));

    std::ranges::sort(movers, {}, &Mover::turn);
}

void drawSpeckShadow(const Vantage& view, const glm::vec3& spot) {
    constexpr float half = tileSide / 16;
    const glm::vec3 ground = view.dropped(spot);
    view.projector.line(view.place(ground - glm::vec3{half / 2, 0, 0}),
                        view.place(ground + glm::vec3{half / 2, 0, 0}),
                        {shadowColour, 1.5F, false});
}

void drawCraftShadow(const Vantage& view, const Mover& craft) {
    const glm::mat3 axes = view.scene.stanceOf(static_cast<flight::SeatIndex>(craft.index)).axes;
    // Nose down it would be a sliver, and it is the pilot's best guide to height.
    const glm::vec3 ahead =
        glm::cross(axes[0], glm::vec3{0, 1, 0}) * std::max(std::abs(axes[1].y), 0.6F);
    // The hull and the two drives, each as how far aside it is, its half beam and its half length.
    for (const glm::vec3 part : {glm::vec3{0, 0.52, 1}, {-0.86, 0.23, 0.55}, {0.86, 0.23, 0.55}}) {
        std::array<glm::vec3, 5> rim{
            {{0, 0, 2}, {1, 0, 1.15}, {0.85, 0, 0}, {-0.85, 0, 0}, {-1, 0, 1.15}}};
        for (glm::vec3& corner : rim)
            corner = craft.spot + (axes[0] * (part.x + corner.x * part.y) +
                                   ahead * (corner.z * part.z - 0.85F)) *
                                      tileSide;
        view.fillOnGround(rim, {0, 0, 12, 165});
    }
}

void drawCraft(const Vantage& view, const Mover& craft) {
    const auto seat = static_cast<flight::SeatIndex>(craft.index);
    const CraftEffects& shown = view.scene.effects.of(seat);
    const Canvas& canvas = view.projector.canvas();
    const Colour livery = canvas.palette().seats[seat].colour;
    const glm::mat3 axes = view.scene.stanceOf(seat).axes;
    drawWinch(view, seat, craft.spot);
    drawLoose(view, view.terrain.prop(view.scene.rules.lander.drawnAs), craft.spot, axes,
              {.colour = livery,
               .thrust = shown.power,
               .flash = view.scene.options.reduceFlashes ? 0 : shown.struck.strength()});

    const glm::vec3 at = view.place(craft.spot);
    if (view.scene.world.craft[seat].sheltered == Ticks{} || !view.projector.sees(at)) return;
    const float radius = view.projector.apparentSize(1.5F * tileSide, at.z);
    canvas.disc(view.projector.project(at), radius, faded(livery, 0.12F));
    canvas.circle(view.projector.project(at), radius, {faded(livery, 0.7F)});
}

void drawBullet(const Vantage& view, const Mover& mover) {
    const surface::World& world = view.scene.world;
    const surface::Projectile& bullet = world.bullets[mover.index];
    const Colour livery = view.projector.canvas().palette().seats[bullet.owner].colour;
    drawSpeckShadow(view, mover.spot);
    view.projector.line(view.place(mover.spot),
                        view.place(mover.spot - toGlm(bullet.velocity) * 3.F),
                        {mixed(livery, white, world.conditions.dogfight ? 0.35F : 0.9F), 2.8F});
}

void drawLooseParticle(const Vantage& view, const Mover& mover) {
    const Particle& particle = view.scene.effects.particles().all()[mover.index];
    if (particle.kind->flashes && view.scene.options.reduceFlashes) return;
    if (particle.kind->bounce > 0 && particle.life % 2 == 0) drawSpeckShadow(view, mover.spot);
    // The viewer is put wherever it must be to see the particle round the planet's seam and curve.
    const glm::dvec3 eye =
        particle.positionAt(view.scene.blend) - glm::dvec3{view.axes() * view.place(mover.spot)};
    drawParticle(
        view.projector, particle,
        {.viewer = {toVector(eye), view.axes()}, .blend = view.scene.blend, .solid = true});
}

void drawMover(const Vantage& view, const Mover& mover) {
    switch (mover.kind) {
    case Mover::Kind::CraftShadow: return drawCraftShadow(view, mover);
    case Mover::Kind::Buoy: return drawBuoy(view, mover.index, mover.spot);
    case Mover::Kind::Raft: return drawRaft(view, view.scene.world.calls[mover.index], mover.spot);
    case Mover::Kind::Wake:
        return drawWakeLength(view, static_cast<flight::SeatIndex>(mover.index % surface::maxCraft),
                              mover.index / surface::maxCraft);
    case Mover::Kind::Particle: return drawLooseParticle(view, mover);
    case Mover::Kind::Craft: return drawCraft(view, mover);
    case Mover::Kind::Bullet: return drawBullet(view, mover);
    case Mover::Kind::Rock:
        const float turn = view.scene.seconds() * 1.2F;
        view.roundShadow(view.dropped(mover.spot), tileSide * 0.62F);
        drawLoose(view, view.terrain.prop(view.scene.rules.score.projectile), mover.spot,
                  rotation({0, 1, 0}, 2 * turn) * rotation({1, 0, 0}, turn), {});
    }
}

} // namespace

GroundDrawn drawLandscape(const Canvas& canvas, const Rect& viewport, const SurfaceScene& scene,
                          flight::SeatIndex seat) {
    const Vantage view{canvas, viewport, scene, seat};
    drawDusk(view);

    Movers movers;
    listMovers(view, movers);
    const Mover* next = movers.begin();
    GroundPainter ground{view};
    GroundDrawn drawn;
    const int middle = static_cast<int>(std::floor(view.origin().z / tileSide));
    for (int z = middle + sightRadius; z >= middle - sightRadius; --z) {
        const int columns = ground.draw(tileRowAt(view, z));
        drawn = {std::max(drawn.columns, columns), drawn.rows + (columns > 0 ? 1 : 0)};
        drawPadMarkings(view, z);
        drawScenery(view, tileRowAt(view, z + groundLead));
        for (; next != movers.end() && next->row >= z + groundLead; ++next)
            drawMover(view, *next);
    }
    return drawn;
}

} // namespace twinwake::render

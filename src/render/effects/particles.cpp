#include "twinwake/render/particles.hpp"

#include "effects/chance.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::render {
namespace {

/// Ticks of travel that a streak covers.
constexpr float streakLength = 8;
constexpr float smallestSpeck = 0.8F;
constexpr float largestSpeck = 3;

Colour colourAt(const ParticleKind& kind, float spent) {
    return spent < 0.5F ? mixed(kind.colours[0], kind.colours[1], spent * 2)
                        : mixed(kind.colours[1], kind.colours[2], spent * 2 - 1);
}

void drawShard(const Projector& projector, const Particle& shard, const ParticleView& view,
               float age) {
    const glm::vec3 centre = view.place(shard);
    if (shard.corners.size() < 3) return;
    const float reach = 3 * glm::length(shard.corners[0]);
    if (projector.lens().clearance(centre) < -reach) return;
    const float left = std::min(3 * (1 - age / static_cast<float>(shard.life)), 1.F);
    const glm::mat3 axes =
        glm::transpose(view.viewer.axes) * rotation(shard.spinAxis, shard.spinRate * age);
    auto corners = shard.corners;
    for (glm::vec3& corner : corners)
        corner = centre + axes * corner * (0.4F + 0.6F * left);

    const Colour own = colourOf(shard.wreckOf, shard.seat, projector.canvas().palette());
    if (!view.solid) {
        projector.fill(corners, faded(mixed({150, 44, 12}, dimmed(own, 0.12F), age / 70), left));
    } else {
        glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        normal /= std::max(glm::length(normal), 1e-9F);
        const float cosine = glm::dot(normal, view.light);
        projector.fill(
            corners,
            faded(lit(shard.paint, glm::dot(normal, centre) < 0 ? cosine : -cosine), left));
    }
    // The edges start white hot.
    const Colour edge = mixed({255, 236, 190}, own, age / 50);
    const Pen pen{faded(edge, left), view.solid ? 1 : 1.3F, !view.solid};
    for (std::size_t i = 0; i < corners.size(); ++i)
        projector.line(corners[i], corners[(i + 1) % corners.size()], pen);
}

/// A bright rim, with light trailing inside it.
void drawRing(const Projector& projector, const glm::vec3& centre, const glm::vec3& axis,
              float radius, Colour colour) {
    const int sides = radius > centre.z * 0.08F ? 40 : 16;
    const glm::mat3 axes = axesFacing(axis);
    const Colour skirt = faded(colour, 0.4F);
    const auto plotsAt = [&](int side) {
        const Point way = heading(2 * pi * static_cast<float>(side) / static_cast<float>(sides));
        const glm::vec3 out = axes * glm::vec3{way * radius, 0};
        return std::array{projector.plot(centre + out), projector.plot(centre + out * 0.72F)};
    };
    auto from = plotsAt(0);
    for (int side = 1; side <= sides; ++side) {
        const auto to = plotsAt(side);
        projector.veil(from[0], to[0], from[1], to[1], skirt, skirt);
        projector.strand(from[0], to[0], {colour, 2}, colour);
        from = to;
    }
}

} // namespace

std::span<Particle> Particles::emit(const ParticleKind& kind, int count, const glm::dvec3& position,
                                    const glm::vec3& drift, float scale) {
    const std::size_t first = pool_.size();
    for (; count > 0 && pool_.size() < capacity; --count) {
        pool_.push_back({.kind = &kind,
                         .position = position,
                         .drift = drift,
                         .thrown = inBall(random_) * (kind.scatter * scale),
                         .life = random_.between(kind.shortestLife, kind.longestLife),
                         .scale = scale});
        if (kind.form != ParticleKind::Form::Shard) continue;
        pool_.back().spinAxis = glm::normalize(inBall(random_));
        pool_.back().spinRate = between(random_, 0.008F, 0.04F);
    }
    return std::span{pool_}.subspan(first);
}

void Particles::step(const Ground* ground) {
    // A splash adds to the pool, which never moves; the newcomers wait for the next tick.
    for (Particle& particle : std::span{pool_}) {
        ++particle.age;
        particle.thrown *= 1 - particle.kind->drag;
        particle.thrown.y -= particle.kind->gravity;
        particle.position += particle.drift + particle.thrown;
        if (ground != nullptr) land(particle, *ground);
    }
    std::erase_if(pool_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::land(Particle& particle, const Ground& ground) {
    const Ground::Spot spot = ground.below(particle.position);
    if (particle.position.y >= spot.height) return;
    const ParticleKind& kind = *particle.kind;
    particle.position.y = spot.height;
    if (spot.water || kind.bounce == 0) {
        particle.age = particle.life;
        if (spot.water && kind.splash != nullptr)
            emit(*kind.splash, kind.splashCount, glm::dvec3{particle.position}, {});
        return;
    }
    particle.thrown = (particle.drift + particle.thrown) * kind.bounce;
    particle.thrown.y = std::abs(particle.thrown.y);
    particle.drift = {};
}

void drawParticle(const Projector& projector, const Particle& particle, const ParticleView& view) {
    const ParticleKind& kind = *particle.kind;
    const float age = std::max(static_cast<float>(particle.age) - 1 + view.blend, 0.F);
    if (kind.form == ParticleKind::Form::Shard) return drawShard(projector, particle, view, age);

    const glm::vec3 at = view.place(particle);
    const float spent = age / static_cast<float>(particle.life);
    const float eased = 1 - (1 - spent) * (1 - spent);
    const float radius = std::lerp(kind.firstRadius, kind.lastRadius, eased) * particle.scale;
    // It fades as it nears the eye, so that it never blots out the view.
    const bool thin =
        kind.form == ParticleKind::Form::Ring || kind.form == ParticleKind::Form::Glow;
    const float nearest = std::max(thin ? radius * 0.8F : radius * 3, view.clearance);
    if (at.z <= nearest || projector.lens().clearance(at) < -radius) return;
    const Colour colour = faded(colourAt(kind, spent), at.z / nearest - 1);
    const float size = projector.apparentSize(radius, at.z);

    if (kind.form == ParticleKind::Form::Ring) {
        drawRing(projector, at, particle.spinAxis * view.viewer.axes, radius, colour);
    } else if (kind.form == ParticleKind::Form::Glow) {
        projector.halo(at, radius, colour);
    } else if (kind.form == ParticleKind::Form::Streak) {
        const glm::vec3 tail = particle.thrown * view.viewer.axes * std::min(streakLength, age);
        projector.strand(at, at - tail, {colour, std::clamp(2 * size, 1.1F, 2.4F), kind.glows},
                         faded(colour, 0.1F));
    } else {
        const bool anySize = kind.flashes || kind.form == ParticleKind::Form::Puff;
        projector.dot(at, anySize ? size : std::clamp(size, smallestSpeck, largestSpeck), colour,
                      kind.glows);
    }
}

} // namespace twinwake::render

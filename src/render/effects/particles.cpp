#include "twinwake/render/particles.hpp"

#include "effects/chance.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::render {
namespace {

/// Ticks of travel that a streak covers.
constexpr float streakLength = 5;
constexpr float smallestSpeck = 0.8F;
constexpr float largestSpeck = 3;

Colour colourAt(const ParticleKind& kind, float spent) {
    return spent < 0.5F ? mixed(kind.colours[0], kind.colours[1], spent * 2)
                        : mixed(kind.colours[1], kind.colours[2], spent * 2 - 1);
}

void drawShard(const Projector& projector, const Particle& shard, const ParticleView& view,
               float age) {
    const glm::vec3 centre = view.place(shard);
    const float left = std::min(3 * (1 - age / static_cast<float>(shard.life)), 1.F);
    const glm::mat3 axes =
        glm::transpose(view.viewer.axes) * rotation(shard.spinAxis, shard.spinRate * age);
    auto corners = shard.corners;
    if (corners.size() < 3) return;
    for (glm::vec3& corner : corners)
        corner = centre + axes * corner * (0.4F + 0.6F * left);

    if (view.solid) {
        glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        normal /= std::max(glm::length(normal), 1e-9F);
        const float cosine = glm::dot(normal, view.light);
        projector.fill(
            corners,
            faded(lit(shard.paint, glm::dot(normal, centre) < 0 ? cosine : -cosine), left));
    }
    // The edges start white hot.
    const Colour own = colourOf(shard.wreckOf, shard.seat, projector.canvas().palette());
    const Colour edge = mixed({255, 236, 190}, own, age / 50);
    const Pen pen{faded(edge, left), view.solid ? 1 : 1.3F, !view.solid};
    for (std::size_t i = 0; i < corners.size(); ++i)
        projector.line(corners[i], corners[(i + 1) % corners.size()], pen);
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
    const float nearest = std::max(3 * radius, view.clearance);
    if (at.z <= nearest || projector.lens().clearance(at) < -radius) return;
    const Colour colour = faded(colourAt(kind, spent), at.z / nearest - 1);
    const float size = projector.apparentSize(radius, at.z);

    if (kind.form == ParticleKind::Form::Ring) {
        projector.canvas().circle(projector.project(at), size,
                                  {opaque(colour), 2.6F - 1.6F * spent});
    } else if (kind.form == ParticleKind::Form::Streak) {
        const glm::vec3 tail = particle.thrown * view.viewer.axes * std::min(streakLength, age);
        projector.line(at, at - tail, {colour, std::clamp(2 * size, 1.1F, 2.4F), kind.glows});
    } else {
        const bool anySize = kind.flashes || kind.form == ParticleKind::Form::Puff;
        projector.dot(at, anySize ? size : std::clamp(size, smallestSpeck, largestSpeck), colour,
                      kind.glows);
    }
}

} // namespace twinwake::render

#pragma once

#include "twinwake/flight/hull.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/render/projector.hpp"

namespace twinwake::render {

/// A kind of particle is only data. Distances are in the caller's unit and times in ticks; y is up.
/// Particles point at their kind, so make it a constant.
struct ParticleKind {
    enum class Form : std::uint8_t {
        Dot,
        Streak, ///< Drawn out along its motion relative to what threw it.
        Ring,   ///< Square to its `spinAxis`.
        Glow,   ///< A soft round light.
        Puff,   ///< A dot that is not held to the size of a speck.
        Shard,  ///< A tumbling polygon.
    };

    Form form{};
    int shortestLife = 1, longestLife = 1;
    float scatter{}; ///< The greatest speed that it is thrown with, in any direction.
    float drag{};    ///< The share of that speed that it loses each tick.
    float firstRadius{}, lastRadius{};
    std::array<Colour, 3> colours{}; ///< When new, half spent and spent. Unused by shards.
    bool glows{};
    bool flashes{}; ///< Left out when the player has asked for fewer flashes.

    float gravity{}; ///< Speed gained downwards each tick.
    float bounce{};  ///< The share of its speed that it keeps off land. At 0 it vanishes there.
    const ParticleKind* splash{}; ///< What it turns into on meeting water.
    int splashCount{};
};

struct Particle {
    const ParticleKind* kind{};
    glm::dvec3 position{};
    glm::vec3 drift{};  ///< Per tick: the motion of what threw it, which it keeps.
    glm::vec3 thrown{}; ///< Per tick, on top of that.
    int age{}, life{};
    float scale = 1;

    // A shard's own.
    FixedList<glm::vec3, 6> corners;
    glm::vec3 spinAxis{0, 1, 0};
    float spinRate{};
    glm::vec3 paint{};
    flight::Family wreckOf{}; ///< With `seat`, gives its edges their colour.
    std::optional<flight::SeatIndex> seat;

    /// `blend` of the way from the tick before to the latest.
    [[nodiscard]] glm::dvec3 positionAt(float blend) const {
        return position - glm::dvec3{(drift + thrown) * (1 - blend)};
    }
};

/// What particles can land on.
class Ground {
public:
    struct Spot {
        double height{};
        bool water{};
    };

    virtual ~Ground() = default;
    [[nodiscard]] virtual Spot below(const glm::dvec3& position) const = 0;
};

/// One pool for every effect. It allocates once; while it is full, new particles are dropped.
class Particles {
public:
    static constexpr std::size_t capacity = 1024;

    Particles() { pool_.reserve(capacity); }

    /// `scale` multiplies both size and scatter. Returns the new particles, for finishing touches.
    std::span<Particle> emit(const ParticleKind& kind, int count, const glm::dvec3& position,
                             const glm::vec3& drift, float scale = 1);
    /// One tick.
    void step(const Ground* ground = nullptr);
    void clear() { pool_.clear(); }

    [[nodiscard]] std::span<const Particle> all() const { return pool_; }

private:
    void land(Particle& particle, const Ground& ground);

    std::vector<Particle> pool_;
    Random random_;
};

/// How particles are seen.
struct ParticleView {
    Stance viewer;
    float blend = 1;
    bool solid{};
    glm::vec3 light{0, 1, 0}; ///< In the viewer's frame.
    float clearance{};        ///< Only shards are drawn nearer than this.

    [[nodiscard]] glm::vec3 place(const Particle& particle) const {
        return glm::vec3{particle.positionAt(blend) - toGlm<double>(viewer.position)} * viewer.axes;
    }
};

void drawParticle(const Projector& projector, const Particle& particle, const ParticleView& view);

} // namespace twinwake::render

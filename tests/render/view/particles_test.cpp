#include "twinwake/render/particles.hpp"

#include <doctest/doctest.h>

namespace twinwake::render {
namespace {

constexpr ParticleKind droplet{.shortestLife = 50, .longestLife = 50};
constexpr ParticleKind pebble{.shortestLife = 100,
                              .longestLife = 100,
                              .gravity = 1,
                              .bounce = 0.5F,
                              .splash = &droplet,
                              .splashCount = 4};

/// Land to the left and sea to the right.
struct Shore : Ground {
    [[nodiscard]] Spot below(const glm::dvec3& position) const override {
        return {0, position.x > 0};
    }
};

} // namespace

TEST_CASE("a particle drifts with what threw it, and goes when its life is over") {
    Particles particles;
    particles.emit(droplet, 1, {1e9, 0, 0}, {0.25F, 0, 0});
    for (int tick = 0; tick < 49; ++tick)
        particles.step();
    REQUIRE(particles.all().size() == 1);
    CHECK(particles.all()[0].position.x == 1e9 + 12.25);
    CHECK(particles.all()[0].positionAt(0.5F).x == 1e9 + 12.125);
    particles.step();
    CHECK(particles.all().empty());
}

TEST_CASE("a full pool drops newcomers") {
    Particles particles;
    CHECK(particles.emit(droplet, Particles::capacity - 3, {}, {}).size() ==
          Particles::capacity - 3);
    CHECK(particles.emit(droplet, 10, {}, {}).size() == 3);
}

TEST_CASE("particles bounce off land and splash in water") {
    const Shore shore;
    Particles particles;
    particles.emit(pebble, 1, {-5, 9.5, 0}, {});
    particles.emit(pebble, 1, {5, 9.5, 0}, {});
    for (int tick = 0; tick < 4; ++tick) // It falls 1 + 2 + 3 + 4.
        particles.step(&shore);
    REQUIRE(particles.all().size() == 5);
    CHECK(particles.all()[0].position.y == 0);
    CHECK(particles.all()[0].thrown.y == 2);
    CHECK(std::ranges::count(particles.all(), &droplet, &Particle::kind) == 4);
}

} // namespace twinwake::render

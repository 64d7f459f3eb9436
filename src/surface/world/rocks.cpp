#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

constexpr int rocksFromScore = 800;
constexpr Length dropHeight = tiles(597, 16);
constexpr Length scatter = perFrame(tiles(1, 8));

void bounce(const Tick& tick, Projectile& rock) {
    const Length height = heightAt(tick.world.planet, rock.position);
    if (rock.position.y >= height) return;
    rock.position.y = height;
    if (height == Length{}) {
        rock.life = {};
        tick.events.add({EventKind::Splashed, std::nullopt, rock.position});
        return;
    }
    if (rock.velocity.y < -scatter) tick.events.add({EventKind::Bounced, {}, rock.position});
    rock.velocity = rock.velocity / 2;
    rock.velocity.y = -rock.velocity.y;
}

} // namespace

void dropRocks(const Tick& tick) {
    World& world = tick.world;
    Random& random = world.random;
    for (const Craft& craft : world.craft) {
        const Odds odds{(craft.score - rocksFromScore) * tickParts, 16'384 * frameParts};
        if (!craft.whole() || odds.favourable <= 0 || !random.chance(odds)) continue;
        // A braced list is evaluated left to right.
        world.rocks.add({onPlanet({craft.position.x, dropHeight, craft.position.z - tile}),
                         {random.between(-scatter, scatter), random.between(-scatter, scatter),
                          random.between(-scatter, scatter)},
                         frames(random.between(170, 201))});
    }
}

void moveRocks(const Tick& tick) {
    for (Projectile& rock : tick.world.rocks) {
        advance(rock, tick.world.gravity);
        if (strikeScenery(tick, rock.position, std::nullopt))
            rock.life = {};
        else
            bounce(tick, rock);
    }
    tick.world.rocks.removeIf(spent);
}

} // namespace twinwake::surface

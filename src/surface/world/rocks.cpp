#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

void bounce(const Tick& tick, Projectile& rock) {
    const Length height = heightAt(tick.world.planet, rock.position);
    if (rock.position.y >= height) return;
    rock.position.y = height;
    if (height == Length{}) {
        rock.life = {};
        tick.events.add({EventKind::Splashed, std::nullopt, rock.position});
        return;
    }
    if (rock.velocity.y < -perSecond(tick.rules.rocks.scatter))
        tick.events.add({EventKind::Bounced, {}, rock.position});
    rock.velocity = rock.velocity / 2;
    rock.velocity.y = -rock.velocity.y;
}

} // namespace

void dropRocks(const Tick& tick) {
    World& world = tick.world;
    Random& random = world.random;
    const RockRules& rocks = tick.rules.rocks;
    const Length scatter = perSecond(rocks.scatter);
    for (const Craft& craft : world.craft) {
        const Odds odds{craft.score - rocks.fromScore, rocks.rarity};
        if (!craft.whole() || odds.favourable <= 0 || !random.chance(odds)) continue;
        // A braced list is evaluated left to right.
        world.rocks.add({onPlanet({craft.position.x, rocks.height, craft.position.z - tile}),
                         {random.between(-scatter, scatter), random.between(-scatter, scatter),
                          random.between(-scatter, scatter)},
                         random.between(rocks.shortestLife, rocks.longestLife)});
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

#include "world/lookout.hpp"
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
    if (rock.velocity.y < -perSecond(tiles(3, 2)))
        tick.events.add({EventKind::Bounced, {}, rock.position});
    rock.velocity = rock.velocity / 2;
    rock.velocity.y = -rock.velocity.y;
}

void lob(const Tick& tick, Cell lookout, const Craft& craft) {
    World& world = tick.world;
    const LookoutRules& lookouts = tick.rules.score.lookouts;
    const Vector foot = lookout.centre() + upward * heightAt(world.planet, lookout.centre());
    const Vector top = foot + upward * (sceneryReach + tile / 2);
    const Vector way = wayBetween(top, craft.position);
    // From any nearer, it would strike on its way up, with no warning.
    if (!within(way, lookouts.reach) || within(flat(way), tiles(4))) return;
    const std::int64_t flight = lookouts.flight.raw;
    world.rocks.add(
        {top, way / flight + upward * (world.gravity * flight / 2), lookouts.flight + seconds(1)});
    tick.events.add({EventKind::Lobbed, std::nullopt, top});
}

/// They lie low until a craft has done something, so that a newcomer learns to fly in peace.
bool rouses(const World& world, const Craft& craft, const ScoreRules& score) {
    if (world.conditions.rescue) return craft.aboard + craft.tally > 0;
    return world.conditions.hazards && craft.score > score.start;
}

} // namespace

void lobRocks(const Tick& tick, const Craft& craft) {
    World& world = tick.world;
    const LookoutRules& lookouts = tick.rules.score.lookouts;
    if (!rouses(world, craft, tick.rules.score)) return;
    if (craft.phase != Phase::Flying || onPad(world.planet, Cell::under(craft.position))) return;
    for (const Cell cell : districtsRound(craft.position)) {
        // Each district keeps its own time, or they would all throw together.
        const Ticks offset{cell.x / districtSize * 131 + cell.z / districtSize * 307};
        if ((world.tick + offset) % lookouts.interval != Ticks{}) continue;
        const std::optional<Cell> lookout = lookoutIn(world.planet, cell);
        if (lookout && !world.wrecks.has(*lookout)) lob(tick, *lookout, craft);
    }
}

void dropRocks(const Tick& tick, const RockRules& rocks) {
    World& world = tick.world;
    Random& random = world.random;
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

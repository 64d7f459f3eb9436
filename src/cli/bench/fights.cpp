#include "bench/fights.hpp"

#include "bench/scenes.hpp"
#include "content/content_options.hpp"
#include "twinwake/flight/arrivals.hpp"

namespace twinwake::cli {
namespace {

/// The first dozen that have a gun and launch no escorts, so that their number stays the same.
std::vector<Ref<flight::Hull>> gunships(const flight::Rules& rules) {
    std::vector<Ref<flight::Hull>> found;
    for (const flight::Hull& hull : rules.hulls)
        if (found.size() < 12 && hull.gunDamage > flight::Energy{} && hull.escorts.spawns.empty())
            found.push_back(rules.hulls.refTo(hull));
    if (found.empty()) found.push_back(rules.loadout.hull);
    return found;
}

/// One flag for them all, so that they leave each other alone.
std::optional<Ref<flight::Faction>> enemyOfSeats(const flight::Rules& rules) {
    for (const flight::Faction& faction : rules.factions)
        if (faction.toSeats == flight::Stance::Hostile) return rules.factions.refTo(faction);
    return std::nullopt;
}

flight::Arrival hostileAhead(const Vector& player, Ref<flight::Hull> hull, Random& random) {
    // A braced list is evaluated left to right.
    const Vector place{Length::of(random.between(-1'200, 1'200)),
                       Length::of(random.between(-800, 800)),
                       Length::of(random.between(2'500, 7'000))};
    // Roughly at the player, so that some shots hit and some miss.
    const Direction nose = directionOf(random.direction() * Length::of(2'000) - place);
    return {.hull = hull,
            .pose = {player + place, facing(nose, random.direction())},
            .speed = flight::Speed::of(30),
            .thinking = true,
            .aggression = 56,
            .extraRoles = {flight::Role::Hostile}};
}

/// Always rolling and pitching, with the trigger held.
flight::Controls weave(Ticks now) {
    const auto swing = [now](int period) -> flight::Deflection {
        return (now.raw + period / 4) % period < period / 2 ? 100 : -100;
    };
    return {.roll = swing(256), .pitch = swing(128), .buttons = {flight::Button::Fire}};
}

} // namespace

StagedFight::StagedFight(game::SharedContent content, int players, int hostiles,
                         std::int64_t playersApart)
    : content_{std::move(content)} {
    start_.random = Random::stream(1);
    for (int player = 0; player < players; ++player) {
        addSeat(start_, rules(),
                {.loadout = rules().loadout,
                 .pose = {vectorOf(playersApart * player, 0, 0)},
                 .speed = flight::Speed::of(12),
                 .identity = static_cast<std::uint32_t>(player)});
    }
    const std::vector<Ref<flight::Hull>> hulls = gunships(rules());
    Random placing = Random::stream(2);
    for (int i = 0; i < hostiles; ++i) {
        const Vector player = vectorOf(playersApart * (i % players), 0, 0);
        flight::Arrival arrival = hostileAhead(player, hulls[i % hulls.size()], placing);
        arrival.faction = enemyOfSeats(rules());
        addShip(start_, rules(), arrival);
    }
    world_ = start_;
}

StagedFight StagedFight::fullBattle(game::SharedContent content) {
    // Far enough apart for each player to draw only a share of the fire.
    return {std::move(content), 4, 60, 6'000};
}

void StagedFight::tick() {
    if (world_.tick == length) world_ = start_;
    const flight::Controls controls = weave(world_.tick);
    events_.clear();
    step(world_, {controls, controls, controls, controls}, rules(), events_);
}

game::SharedContent stagedContent(const Session& session) {
    return contentFor(session, {.rules = "standard"});
}

Iteration prepareFight12(const Session& session) {
    return [fight = StagedFight{stagedContent(session), 1, 12}]() mutable { fight.tick(); };
}

Iteration prepareBattle64(const Session& session) {
    return [fight = StagedFight::fullBattle(stagedContent(session))]() mutable { fight.tick(); };
}

} // namespace twinwake::cli

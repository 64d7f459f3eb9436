#include "bench/fights.hpp"

#include "bench/scenes.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/storage/rules_file.hpp"

namespace twinwake::cli {
namespace {

constexpr auto hostileTypes = [] {
    using enum Ref<flight::Hull>;
    return std::array{Sidewinder,  Mamba,  Krait,        Adder,      Gecko, CobraMk1,
                      PirateCobra, AspMk2, PiratePython, FerDeLance, Moray, Viper};
}();

flight::Arrival hostileAhead(const Vector& player, Ref<flight::Hull> type, Random& random) {
    // A braced list is evaluated left to right.
    const Vector place{Length::of(random.between(-1'200, 1'200)),
                       Length::of(random.between(-800, 800)),
                       Length::of(random.between(2'500, 7'000))};
    // Roughly at the player, so that some shots hit and some miss.
    const Direction nose = directionOf(random.direction() * Length::of(2'000) - place);
    return {.hull = type,
            .pose = {player + place, facing(nose, random.direction())},
            .speed = flight::Speed::of(20),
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

StagedFight::StagedFight(int players, int hostiles, std::int64_t playersApart)
    : rules_{&storage::builtInRules(storage::RuleSet::Classic).flight} {
    start_.random = Random::stream(1);
    for (int player = 0; player < players; ++player) {
        addSeat(start_, *rules_,
                {.pose = {vectorOf(playersApart * player, 0, 0)},
                 .speed = flight::Speed::of(12),
                 .identity = static_cast<std::uint32_t>(player)});
    }
    Random placing = Random::stream(2);
    for (int i = 0; i < hostiles; ++i) {
        const Vector player = vectorOf(playersApart * (i % players), 0, 0);
        addShip(start_, *rules_,
                hostileAhead(player, hostileTypes[i % hostileTypes.size()], placing));
    }
    world_ = start_;
}

StagedFight StagedFight::fullBattle() {
    // Far enough apart for each player to draw only a share of the fire.
    return {4, 60, 6'000};
}

void StagedFight::tick() {
    if (world_.tick == length) world_ = start_;
    const flight::Controls controls = weave(world_.tick);
    events_.clear();
    step(world_, {controls, controls, controls, controls}, *rules_, events_);
}

Iteration prepareFight12() {
    return [fight = StagedFight{1, 12}]() mutable { fight.tick(); };
}

Iteration prepareBattle64() {
    return [fight = StagedFight::fullBattle()]() mutable { fight.tick(); };
}

} // namespace twinwake::cli

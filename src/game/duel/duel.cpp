#include "twinwake/game/duel.hpp"

#include "duel/arena.hpp"
#include "duel/berths.hpp"
#include "duel/judging.hpp"
#include "party/ballast.hpp"

namespace twinwake::game {
namespace {

using flight::SeatIndex;

constexpr std::uint64_t firstPilotStream = 100;

/// The least that a mark must move between two frames of a track to have jumped, and not flown.
constexpr Length markJumps = Length::of(600);

std::optional<Length> edgeOf(const RoundView& round) {
    const DuelRules& rules = round.content.arena.duel;
    if (round.mode().edge && rules.boundary.radius > Length{}) return round.mode().edge;
    const Ticks fighting = round.duel.world.tick - rules.countdown;
    return boundaryAfter(fighting * 100 / round.duel.setup.lengthPercent, rules.boundary);
}

int targetFor(const DuelSetup& setup, const PlayMode& mode) {
    const bool teams = std::ranges::any_of(setup.entrants, [&](const Entrant& entrant) {
        return std::ranges::count(setup.entrants, entrant.team, &Entrant::team) > 1;
    });
    return teams ? mode.teamTarget.value_or(mode.target) : mode.target;
}

int harmPercentIn(const RoundView& round) {
    const PlayMode& mode = round.mode();
    const bool crowded = std::ranges::count(round.duel.berths, Ticks{}, &Berth::outSince) > 2;
    return crowded ? mode.crowdHarmPercent.value_or(mode.harmPercent) : mode.harmPercent;
}

} // namespace

DuelSetup defaultDuel(const Content& content, std::uint64_t seed, std::size_t seats) {
    DuelSetup setup{
        .seed = seed, .arena = content.arena.duel.arena, .mode = content.arena.duel.mode};
    for (std::uint32_t number = 0; number < seats; ++number)
        setup.entrants.add({number, static_cast<int>(number), content.flight.loadout});
    return setup;
}

std::optional<std::string> faultIn(const Entrants& entrants) {
    if (entrants.empty()) return "it has no seats";
    for (const Entrant& entrant : entrants)
        if (std::ranges::count(entrants, entrant.number, &Entrant::number) > 1)
            return "two of its entrants have the same number";
    return std::nullopt;
}

std::optional<std::string> faultIn(const DuelSetup& setup, const Content& content) {
    const PlayMode& mode = content.arena.modes[setup.mode];
    if (!mode.versus) return "\"" + mode.id + "\" is not a versus mode";
    return faultIn(setup.entrants);
}

Random pilotStream(std::uint64_t seed, const Entrant& entrant) {
    return Random::stream(seed, firstPilotStream + entrant.number);
}

Duel start(const DuelSetup& setup, const Content& content) {
    const PlayMode& mode = content.arena.modes[setup.mode];
    Duel duel{.setup = setup,
              .countdown = content.arena.duel.countdown,
              .target = (targetFor(setup, mode) * setup.lengthPercent + 99) / 100};
    if (mode.clock) duel.bell = duel.countdown + *mode.clock * setup.lengthPercent / 100;
    flight::Events unheard;
    const Round round{duel, content, unheard};
    flight::World& world = duel.world;
    world.random = Random::stream(setup.seed);
    world.conditions.friendlyFire = setup.friendlyFire;
    world.conditions.boundary = edgeOf(round);
    seatEntrants(round);
    giveHandicaps(duel, content.party.handicap);
    furnish(world, content.arena.arenas[setup.arena], setup.seed, content.flight);
    contestOf(round).begin(round);
    return duel;
}

void step(Duel& duel, const flight::SeatControls& controls, const Content& content,
          flight::Events& events) {
    flight::World& world = duel.world;
    if (duel.outcome) return step(world, {}, content.flight, events);

    const Round round{duel, content, events};
    world.conditions.weaponsHeld = world.conditions.harmless = duel.countdown > Ticks{};
    countDown(duel.countdown);
    tendBerths(round);
    world.conditions.harmPercent = harmPercentIn(round);
    const flight::Event* first = events.end();
    if (duel.handicapped)
        stepWithBallast(duel, controls, content, events);
    else
        step(world, controls, content.flight, events);
    keepLog(round, {first, std::as_const(events).end()});
    contestOf(round).step(round);
    world.conditions.boundary = edgeOf(round);
    judge(round);
}

Orders ordersFor(const Duel& duel, SeatIndex seat, const Content& content) {
    const RoundView round{duel, content};
    return isOut(duel, seat) ? mothOrders(round, seat) : contestOf(round).orders(round, seat);
}

void blendShown(Duel& shown, const Duel& later, Ratio progress) {
    for (std::size_t index = 0; index < std::min(shown.marks.size(), later.marks.size()); ++index) {
        Vector& place = shown.marks[index].place;
        const Vector& next = later.marks[index].place;
        if (within(next - place, markJumps)) place = mix(place, next, progress);
    }
}

int hitsScored(const flight::Tally& tally, const DuelRules& rules) {
    return rules.hitWorth > flight::Energy{} ? tally.harmToSeats / rules.hitWorth : tally.hits;
}

bool won(const Duel& duel, SeatIndex seat) {
    return duel.outcome && duel.outcome->winningTeam == duel.world.seats[seat].team;
}

std::optional<Result> resultOf(const Duel& duel) {
    if (!duel.outcome) return std::nullopt;
    Result result;
    for (SeatIndex seat = 0; seat < duel.world.seats.size(); ++seat)
        if (won(duel, seat)) result.winners.add(seat);
    return result;
}

} // namespace twinwake::game

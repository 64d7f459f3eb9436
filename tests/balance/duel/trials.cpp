#include "duel/trials.hpp"

#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/pilot.hpp"

namespace twinwake::test {
namespace {

using flight::Button;
using flight::Controls;
using flight::PilotKind;
using flight::SeatIndex;
using flight::World;

/// The upper or lower half of a window of 1280 by 720 shows 106 degrees by 41.
bool sees(const flight::Ship& viewer, const flight::Ship& other, Camera camera) {
    Pose eye = viewer.pose;
    if (camera == Camera::Chase) {
        eye.position = placedBy(eye, vectorOf(0, 143, -620));
        pitch(eye.orientation, smallTurn(-Angle::of(67, 1000)));
    }
    const Vector seen = seenFrom(eye, other.pose.position);
    return abs(seen.x) < seen.z * 132 / 100 && abs(seen.y) < seen.z * 37 / 100;
}

void noteBlindness(Round& round, const World& world) {
    for (const Camera camera : {Camera::Chase, Camera::Cockpit})
        if (!sees(world.shipOf(0), world.shipOf(1), camera) &&
            !sees(world.shipOf(1), world.shipOf(0), camera))
            round.blind[static_cast<std::size_t>(camera)] += beats(1);
}

struct Hold {
    std::string name;
    flight::Deflection Controls::*axis{};
    int way{};
    flight::Buttons buttons;

    void applyTo(Controls& controls) const {
        if (axis != nullptr)
            controls.*axis = static_cast<flight::Deflection>(way * flight::fullDeflection);
        controls.buttons = controls.buttons | buttons;
    }
};

std::vector<Hold> everyHold() {
    std::vector<Hold> holds{{"nothing"},
                            {"climb", &Controls::pitch, 1},
                            {"dive", &Controls::pitch, -1},
                            {"right", &Controls::roll, 1},
                            {"left", &Controls::roll, -1},
                            {"yaw right", &Controls::yaw, 1},
                            {"yaw left", &Controls::yaw, -1},
                            {"faster", &Controls::throttle, 1},
                            {"slower", &Controls::throttle, -1}};
    for (const Button button : {Button::Fire, Button::FireMissile, Button::Jammer, Button::RearView,
                                Button::Boost, Button::Drift, Button::Burn})
        holds.push_back({.name = std::string{nameOf(button)}, .buttons = {button}});
    return holds;
}

Direction awayFromEnemy(const World& world, SeatIndex seat) {
    return directionOf(world.shipOf(seat).pose.position -
                       world.shipOf(static_cast<SeatIndex>(1 - seat)).pose.position);
}

/// Along the edge, just inside it.
Direction roundTheEdge(const World& world, SeatIndex seat) {
    const Pose& pose = world.shipOf(seat).pose;
    const Direction out = directionOf(pose.position);
    const Length room =
        world.conditions.boundary.value_or(Length::of(7'000)) - length(pose.position);
    const Direction along = facing(out, pose.orientation.nose).roof;
    return normalised(along / 2 + out * share(room - Length::of(200), Length::of(800)) / 2);
}

Controls keysTowardsEnemy(const World& world, SeatIndex seat, const flight::Weapon& weapon) {
    const Pose& pose = world.shipOf(seat).pose;
    const flight::Ship& enemy = world.shipOf(static_cast<SeatIndex>(1 - seat));
    const Direction seen = directionOf(seenFrom(pose, leadPoint(pose.position, enemy, weapon)));
    const auto key = [&](Ratio off) -> flight::Deflection {
        if (abs(off) < Ratio::of(1, 8) && seen.z > Ratio{}) return 0;
        return off > Ratio{} ? flight::fullDeflection : -flight::fullDeflection;
    };
    return {.roll = key(seen.x),
            .pitch = key(seen.y),
            .buttons =
                seen.z > Ratio::of(95, 100) ? flight::Buttons{Button::Fire} : flight::Buttons{},
            .simpleSteering = true};
}

bool isShotLanding(const flight::Event& event) {
    return event.kind == flight::EventKind::Hit && event.cause == flight::Cause::Gunfire;
}

} // namespace

Side Trials::side(PilotKind pilot) const {
    return {pilot, content_.flight.loadout, {}, std::string{nameOf(pilot)}};
}

Round Trials::playOne(const Side& first, const Side& second) {
    const std::array sides{&first, &second};
    game::DuelSetup setup = defaultDuel(content_, seed_++);
    setup.arena = arena;
    std::array<std::unique_ptr<flight::Pilot>, 2> pilots;
    for (const SeatIndex seat : {SeatIndex{0}, SeatIndex{1}}) {
        setup.entrants[seat].loadout = sides[seat]->loadout;
        pilots[seat] = makePilot(sides[seat]->pilot, pilotStream(setup.seed, setup.entrants[seat]));
    }

    game::Duel duel = start(setup, content_);
    World& world = duel.world;
    Round round;
    flight::Events events;
    flight::SeatControls controls{};
    while (!duel.outcome && round.length < limit) {
        if (!edge) world.conditions.boundary.reset();
        for (const SeatIndex seat : {SeatIndex{0}, SeatIndex{1}}) {
            controls[seat] = pilots[seat]->fly(world, seat, content_.flight);
            if (sides[seat]->habit)
                controls[seat] = sides[seat]->habit(controls[seat], world, seat);
        }
        events.clear();
        step(duel, controls, content_, events);
        if (duel.countdown > Ticks{}) continue;
        round.length += oneTick;
        if (!round.firstHit && std::ranges::any_of(events, isShotLanding))
            round.firstHit = round.length;
        if (round.length % beats(1) == Ticks{}) noteBlindness(round, world);
    }
    const game::Outcome outcome =
        duel.outcome.value_or(game::Outcome{.ending = game::Ending::Time});
    round.winner = outcome.winningTeam;
    round.ending = outcome.ending;
    round.tallies = {world.seats[0].tally, world.seats[1].tally};
    return round;
}

Rounds Trials::play(const Side& first, const Side& second, int games) {
    Rounds rounds;
    while (std::ssize(rounds) < games)
        rounds.push_back(playOne(first, second));
    return rounds;
}

std::vector<double> Trials::league(const std::vector<Side>& sides, int games) {
    std::vector<double> percents(sides.size());
    const double each = 100.0 / games / static_cast<double>(sides.size() - 1);
    for (std::size_t one = 0; one < sides.size(); ++one)
        for (std::size_t other = one + 1; other < sides.size(); ++other)
            for (const Round& round : play(sides[one], sides[other], games))
                if (round.winner) percents[*round.winner == 0 ? one : other] += each;
    return percents;
}

std::vector<Side> Trials::everyHull(PilotKind pilot) const {
    std::vector<Side> sides;
    for (const Ref<flight::Hull> hull : game::offeredInDuels(content_.flight.hulls)) {
        Side& added = sides.emplace_back(side(pilot));
        added.loadout.hull = hull;
        added.name = content_.flight.hulls[hull].id;
    }
    return sides;
}

std::vector<Side> Trials::everyWeapon(PilotKind pilot) const {
    std::vector<Side> sides;
    for (const Ref<flight::Weapon> weapon : game::offeredInDuels(content_.flight.weapons)) {
        Side& added = sides.emplace_back(side(pilot));
        added.loadout.weapons = flight::frontAndRear(weapon);
        added.name = content_.flight.weapons[weapon].id;
    }
    return sides;
}

std::vector<Side> Trials::heldControls() const {
    const std::vector<Hold> holds = everyHold();
    std::vector<Side> sides;
    const auto add = [&](const Hold& one, const Hold& other, bool simple) {
        Controls held{.simpleSteering = simple, .aimHelp = simple ? usualAimHelp : noAimHelp};
        one.applyTo(held);
        other.applyTo(held);
        sides.push_back({PilotKind::Idle, content_.flight.loadout,
                         [held](Controls, const World&, SeatIndex) { return held; },
                         one.name + " and " + other.name + (simple ? ", simple" : ", full")});
    };
    for (const bool simple : {false, true}) {
        add(holds[0], holds[0], simple);
        for (std::size_t one = 0; one < holds.size(); ++one)
            for (std::size_t other = one + 1; other < holds.size(); ++other)
                if (holds[one].axis == nullptr || holds[one].axis != holds[other].axis)
                    add(holds[other], holds[one], simple);
    }
    return sides;
}

std::vector<Side> Trials::shirkers() const {
    const flight::Rules& rules = content_.flight;
    std::vector<Side> sides{side(PilotKind::Idle), side(PilotKind::Turret)};
    const auto add = [&](const std::string& name, auto way, flight::Buttons buttons) {
        const auto habit = [&rules, way, buttons](Controls, const World& world, SeatIndex seat) {
            const flight::Ship& ship = world.shipOf(seat);
            Controls controls = pointAlong(ship, way(world, seat), rules);
            controls.throttle = throttleFor(ship, rules.hulls[ship.hull].seat.topSpeed, rules);
            controls.buttons = buttons;
            return controls;
        };
        sides.push_back({PilotKind::Idle, rules.loadout, habit, name});
    };
    for (const auto& [name, way] : {std::pair{std::string{"running"}, &awayFromEnemy},
                                    std::pair{std::string{"hugging the edge"}, &roundTheEdge}}) {
        add(name, way, {});
        add(name + ", boosting", way, {Button::Boost});
        add(name + ", burning", way, {Button::Burn});
        add(name + ", burning and firing astern", way,
            {Button::Burn, Button::RearView, Button::Fire});
    }
    return sides;
}

Side Trials::newcomer(std::uint8_t aimHelp) const {
    const flight::Rules& rules = content_.flight;
    auto habit = [&rules, aimHelp, held = Controls{}](Controls, const World& world,
                                                      SeatIndex seat) mutable {
        if (world.tick % beats(3) == Ticks{})
            held = keysTowardsEnemy(world, seat, rules.weapons[*world.seats[seat].weapon()]);
        held.aimHelp = aimHelp;
        return held;
    };
    return {PilotKind::Idle, rules.loadout, habit, "a newcomer"};
}

Side Trials::aceWithout(flight::Move move) const {
    Side ace = side(PilotKind::Ace);
    ace.loadout.barred = {move};
    ace.name = "no " + std::string{nameOf(move)};
    return ace;
}

Side Trials::aceUnarmed() const {
    Side ace = side(PilotKind::Ace);
    ace.loadout.weapons = {};
    ace.loadout.missiles = 0;
    ace.name = "nothing but the wake";
    return ace;
}

double percentWon(const Rounds& rounds) {
    return 100.0 * static_cast<double>(std::ranges::count(rounds, 0, &Round::winner)) /
           static_cast<double>(rounds.size());
}

double percentBlind(const Rounds& rounds, Camera camera) {
    double blind = 0;
    double all = 0;
    for (const Round& round : rounds) {
        blind += round.blind[static_cast<std::size_t>(camera)].raw;
        all += round.length.raw;
    }
    return 100 * blind / all;
}

double medianSeconds(Rounds rounds) {
    std::ranges::sort(rounds, {}, &Round::length);
    return as<double>(rounds[rounds.size() / 2].length) / ticksPerSecond;
}

double medianSecondsToFirstHit(Rounds rounds) {
    for (Round& round : rounds)
        round.length = round.firstHit.value_or(round.length);
    return medianSeconds(std::move(rounds));
}

int survivals(const Rounds& rounds) {
    return static_cast<int>(std::ssize(rounds) - std::ranges::count(rounds, 1, &Round::winner));
}

} // namespace twinwake::test

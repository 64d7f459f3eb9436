// Plays games of every mode and prints their hashes, using nothing but the core. tools/same-bits
// builds it in several ways and compares what they print. It takes the file from content_image.cpp.

#include "support/numbers.hpp"
#include "twinwake/game/bot.hpp"

#include <fstream>
#include <iostream>

namespace {

using namespace twinwake;
using namespace twinwake::game;
using flight::PilotKind;

Content contentIn(std::istream& image) {
    Content content;
    test::NumberWalk{[&image](std::int64_t /*unread*/) {
        std::int64_t number{};
        image >> number;
        return number;
    }}(content);
    return content;
}

SharedContent withChart(Content content) {
    content.chart = galaxy::chartOf(content.galaxy, content.galaxy.defaults.chart);
    return std::make_shared<const Content>(std::move(content));
}

void print(std::uint64_t seed, const Runner& runner) {
    std::cout << modeNames[runner.game().index()] << ", seed " << seed << ": " << runner.now().raw
              << " ticks, hash " << runner.hash() << '\n';
}

void play(std::uint64_t seed, Runner runner, Ticks limit) {
    runner.playOut(limit);
    print(seed, runner);
}

/// Between them, the seeds cover every mode, arena, named pilot, hull, weapon and number of seats.
void playDuels(const SharedContent& content) {
    const auto hulls = offeredInDuels(content->flight.hulls);
    const auto weapons = offeredInDuels(content->flight.weapons);
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        DuelSetup setup = defaultDuel(*content, seed, 2 + seed % 3);
        setup.arena = {static_cast<std::uint16_t>(seed % content->arena.arenas.size())};
        const Ref<PlayMode> mode{static_cast<std::uint16_t>(seed % content->arena.modes.size())};
        if (content->arena.modes[mode].versus) setup.mode = mode;
        Lineup lineup{PilotKind::Ace};
        for (Entrant& entrant : setup.entrants) {
            const std::uint64_t turn = seed + entrant.number;
            entrant.loadout.hull = hulls[turn % hulls.size()];
            entrant.loadout.weapons = flight::frontAndRear(weapons[turn % weapons.size()]);
            if (entrant.number > 0)
                lineup.add(flight::namedPilots[turn % flight::namedPilots.size()]);
        }
        play(seed, Runner{content, setup, lineup}, seconds(90));
    }
}

void playSurfaces(const SharedContent& content) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        SurfaceSetup setup = computerSurfaceGame(
            {.seed = seed, .mode = every<SurfaceMode>[seed % countOf<SurfaceMode>], .seats = 3});
        if (seed > 0) setup.system = systemForSeed(content->chart, seed);
        const Lineup lineup{PilotKind::Veteran, PilotKind::Ace, PilotKind::Rookie};
        play(seed, Runner{content, setup, lineup}, seconds(60));
    }
}

void playCareers(const SharedContent& content) {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
        Runner runner{content, CareerSetup{newCommander(*content), seed}};
        Bot bot{runner};
        for (int run = 0; run < 3; ++run)
            static_cast<void>(bot.makeRun());
        print(seed, runner);
    }
}

/// With waves that grow steeply, to meet many kinds of raider soon.
void playInvasion(Content content) {
    content.arena.invasion.growth = 30;
    for (Raider& raider : content.arena.raiders.rows)
        raider.fromWave = std::min(raider.fromWave, 2);
    const InvasionSetup setup = defaultInvasion(content, 0, 2);
    play(0, Runner{withChart(content), setup, Lineup{PilotKind::Veteran, PilotKind::Rookie}},
         seconds(180));
}

/// A veteran among one of every hull, all of them hostile.
void playScenario(const SharedContent& content) {
    const flight::Loadout& usual = content->flight.loadout;
    ScenarioSetup setup{.ships = {{.loadout = usual, .seat = 0, .pilot = PilotKind::Veteran}}};
    Random random;
    for (const flight::Hull& hull : content->flight.hulls) {
        ScenarioShip ship{.loadout = {.hull = content->flight.hulls.refTo(hull)},
                          .hostile = true,
                          .aggression = 40};
        ship.pose.position = random.direction() * Length::of(8'000);
        if (setup.ships.size() < flight::maxShips) setup.ships.push_back(ship);
    }
    play(0, Runner{content, setup, crewOf(setup)}, seconds(20));
}

static_assert(modeNames.size() == 5, "a new mode needs some games here");

} // namespace

int main(int argc, char** argv) {
    std::ifstream image{argc == 2 ? argv[1] : ""};
    const Content standardRows = contentIn(image);
    const Content classicRows = contentIn(image);
    if (std::int64_t more{}; !image || image >> more) {
        std::cerr << "Give the path of an image of the content that this build expects\n";
        return 2;
    }
    const SharedContent standard = withChart(standardRows);
    playDuels(standard);
    playDuels(withChart(classicRows));
    playSurfaces(standard);
    playInvasion(standardRows);
    playCareers(standard);
    playScenario(standard);
}

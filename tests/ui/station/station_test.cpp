#include "docked.hpp"
#include "station/chart/star_map.hpp"
#include "station/next_step.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/game/trade_runs.hpp"
#include "twinwake/storage/recent_replays.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::test {
namespace {

using game::Commander;
using input::Key;
using ui::Tab;

Ref<game::Goods> firstGoods() {
    return standard().chart.goods.front();
}

Commander richSkipper() {
    return skipperWho([](Commander& commander) { commander.cash = galaxy::credits(100'000); });
}

/// With a hold full of something that cost nothing, or that cost far too much.
Commander ladenSkipper(galaxy::Credits paid = {}) {
    return skipperWho([&](Commander& commander) {
        stow(commander, firstGoods(), roomFor(commander, firstGoods(), standard()), paid);
    });
}

void launchFrom(Docked& harness) {
    harness.openTab(Tab::Launch);
    harness.tap(Key::Enter);
    REQUIRE(harness.waitFor("career flight", 10));
}

/// Ends a flight without flying it. Docking has tests of its own.
void endFlight(Docked& harness, game::Phase ending) {
    harness.career.phase = ending;
    if (ending == game::Phase::Docked)
        harness.career.finishedHere = finishJobs(harness.commander, harness.content);
    harness.game.frame().screens.close(harness.game.frame().screens.top());
    harness.game.frame().settle();
    harness.frames();
}

/// The story has nothing to offer this one for some days.
Commander betweenChapters(Commander commander) {
    for (const std::string_view id : {"ticket", "first_cargo", "old_fairway", "first_moths"})
        commander.done.add(ref<game::Mission>(id));
    return commander;
}

} // namespace

TEST_CASE("a pad alone starts a career, trades, picks a destination, saves and launches") {
    using enum input::PadControl;
    Harness harness;
    const auto press = [&](std::initializer_list<input::PadControl> controls) {
        for (const input::PadControl control : controls)
            harness.tap(0, control);
    };
    const auto commander = [&] {
        return harness.top<ui::StationScreen>().game().state<game::Career>().commander;
    };
    harness.plugIn(0);
    harness.tap(0, Down, harness.titleRow("Career"));
    press({South, South});
    REQUIRE(harness.screen() == "Your name");
    press({South, Right, Right, South, West, Right, South, Left, Left, Left, South, Start, South});
    REQUIRE(harness.screen() == "Papers");
    CHECK(commander().name == "Ada");

    press({RightBumper, South, RightBumper});
    const Commander loaded = commander();
    CHECK(holdUsed(loaded, standard()) > 0);
    CHECK(loaded.destination);
    press({East, South});
    CHECK(harness.screen() == "title");

    press({South, South});
    CHECK(commander() == loaded);
    press({Start, South, Start, South}); // The first job, and then the launch.
    REQUIRE(harness.waitFor("career flight", 10));
    press({Back});
    CHECK(harness.screen() == "Local");
}

TEST_CASE("the market buys one at a time, and selling all undoes the purchase") {
    Docked harness{
        skipperWho([](Commander& commander) { commander.market.stock[firstGoods()] = 9; })};
    const Commander before = harness.commander;
    harness.openTab(Tab::Market);
    harness.tap(Key::Right, 3);
    CHECK(harness.commander.market.stock[firstGoods()] == 6);
    CHECK(harness.commander.cash == before.cash - priceHere(before, firstGoods(), standard()) * 3);
    harness.tap(Key::F);
    CHECK(harness.commander == before);
}

TEST_CASE("the adviser starts on the course's next jump, and keeps the rest of the course") {
    const galaxy::Chart& chart = standard().chart;
    const galaxy::SystemId via = advisedRuns(skipper(), standard()).back().jump.to;
    std::optional<galaxy::SystemId> far;
    for (const galaxy::Jump& jump : jumpsFrom(chart, via))
        if (const auto way = route(chart, chart.start, jump.to);
            way->size() == 2 && way->front().to == via)
            far = jump.to;
    Docked harness{
        skipperWho([&](Commander& commander) { commander.destination = far.value_or(via); })};
    harness.openTab(Tab::Adviser);
    harness.tap(Key::Enter);
    CHECK(harness.commander.jobs.size() + holdUsed(harness.commander, standard()) > 0);
    CHECK(harness.commander.destination == far.value_or(via));
}

TEST_CASE("following the next step sells, refuels, loads and launches") {
    Commander arrival = betweenChapters(ladenSkipper());
    arrival.fuel = {13};
    Docked harness{arrival};
    for (const char* tab : {"Hold", "Chandler", "Adviser", "Launch"}) {
        harness.tap(Key::G);
        CHECK(harness.screen() == tab);
        harness.tap(Key::Enter, 2); // A second press does no harm.
    }
    CHECK(harness.career.phase == game::Phase::Flying);
    CHECK(harness.saved().fuel == standard().chart.tank);
    CHECK(holdUsed(harness.saved(), standard()) > 0);
    CHECK(harness.saved().destination);
}

TEST_CASE("a job is taken from the board, steered for, and paid at the docking") {
    Docked harness;
    const game::Job job = jobBoard(harness.commander, standard()).at(0);
    harness.openTab(Tab::Jobs);
    harness.tap(Key::Enter);
    CHECK(harness.commander.jobs == game::Jobs{job});
    CHECK(harness.commander.destination == job.to);
    harness.commander.destination.reset();
    harness.tap(Key::E);
    harness.tap(Key::G);
    REQUIRE(harness.screen() == "Jobs");
    harness.tap(Key::Enter);
    CHECK(harness.commander.destination == job.to);

    launchFrom(harness);
    harness.commander.system = job.to.value();
    harness.commander.jobs[0].left = 0;
    endFlight(harness, game::Phase::Docked);
    CHECK(harness.screen() == "Done: " + standard().career.missions[job.mission].title);
    CHECK(harness.saved().cash == skipper().cash + job.pay);
}

TEST_CASE("a job is given up only after a question") {
    Docked harness;
    harness.openTab(Tab::Jobs);
    for (const Key key : {Key::Enter, Key::F, Key::Enter})
        harness.tap(key);
    CHECK(harness.commander.jobs.size() == 1);
    for (const Key key : {Key::F, Key::Down, Key::Enter})
        harness.tap(key);
    CHECK(harness.commander.jobs.empty());
}

TEST_CASE("a pack that is edited in harbour is taken up at the next reload") {
    Docked harness;
    harness.tap(Key::F7);
    harness.install("richer", "[outfits.deck_nets]\nprice = 7");
    harness.frames(2);
    const game::Content& content = harness.top<ui::StationScreen>().game().content();
    CHECK(harness.screen() == "Market");
    CHECK(content.career.outfits[ref<game::Outfit>("deck_nets")].price == galaxy::credits(7));
}

TEST_CASE("the next step for a loaded ship with no course is the chart") {
    Docked harness{betweenChapters(ladenSkipper(galaxy::credits(10'000)))};
    harness.tap(Key::G);
    CHECK(harness.screen() == "Local");
}

TEST_CASE("the mouse alone changes tab, buys and sells") {
    const Ref<game::Goods> second = standard().chart.goods[1];
    Docked harness{skipperWho([&](Commander& commander) { commander.market.stock[second] = 5; })};
    harness.click({335, 95});
    REQUIRE(harness.screen() == "Market");
    harness.click({1190, 222});
    CHECK(harness.commander.cargo[second] == 5);
    harness.click({1040, 222});
    CHECK(harness.commander.cargo[second] == 0);
}

TEST_CASE("a system is found by its letters") {
    const galaxy::System& sought = standard().chart[firstJump().to];
    Docked harness;
    harness.tap(Key::F4);
    harness.tap(Key::F);
    harness.type(upperCase(sought.name));
    harness.tap(Key::Enter, 2);
    CHECK(harness.commander.destination == sought.id);
}

TEST_CASE("the arrows reach every system that has a position to itself") {
    const galaxy::Chart& chart = standard().chart;
    for (int number = 1; number <= 2; ++number) {
        std::vector<galaxy::SystemId> reached{{number, 0}};
        std::set<int> seen{0};
        for (std::size_t next = 0; next < reached.size(); ++next)
            for (const ui::Point way : {ui::Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                if (const auto id = ui::systemTowards(chart, reached[next], way);
                    seen.insert(id.index).second)
                    reached.push_back(id);
        CHECK(std::ssize(seen) == chart.systemsPerGalaxy);
    }
}

TEST_CASE("a click on an outfit asks before it spends") {
    Docked harness{richSkipper()};
    harness.openTab(Tab::Chandler);
    harness.click({200, 252});
    const game::Outfit& outfit = standard().career.outfits[outfitsOnSale(standard())[1]];
    REQUIRE(harness.screen() == outfit.title);
    CHECK(harness.commander.cash == richSkipper().cash);
    harness.tap(Key::Enter);
    CHECK(harness.commander.cash == richSkipper().cash - outfit.price);
}

TEST_CASE("a weapon asks which mount it is for") {
    Docked harness{richSkipper()};
    const std::vector listed = outfitsOnSale(standard());
    const auto place = std::ranges::find(listed, ref<game::Outfit>("bolt")) - listed.begin();
    harness.openTab(Tab::Chandler);
    harness.tap(Key::Down, static_cast<int>(place) + 1); // Fuel comes first.
    for (const Key key : {Key::Enter, Key::Down, Key::Enter})
        harness.tap(key);
    CHECK(harness.commander.boat.weapons == flight::frontAndRear(ref<flight::Weapon>("bolt")));
}

TEST_CASE("the chandler's last line pays a fine, and the yard asks before it trades a hull") {
    Commander booked = richSkipper();
    booked.offences = 20;
    Docked harness{booked};
    harness.openTab(Tab::Chandler);
    harness.tap(Key::Up);
    harness.tap(Key::Enter);
    CHECK(harness.commander.offences == 0);

    harness.openTab(Tab::Yard);
    harness.tap(Key::Down);
    harness.tap(Key::Enter, 2);
    CHECK(harness.commander.boat.hull == booked.boat.hull);
    for (const Key key : {Key::Enter, Key::Down, Key::Enter})
        harness.tap(key);
    CHECK(harness.commander.boat.hull == hullsOnSale(standard())[1]);
}

TEST_CASE("in flight, no tab buys or sells") {
    Commander laden = richSkipper();
    laden.fuel = {40};
    stow(laden, firstGoods(), 5);
    Docked harness{laden};
    launchFrom(harness);
    harness.tap(Key::F8);
    for (const char* tab :
         {"Adviser", "Market", "Hold", "Jobs", "Journal", "Chandler", "Yard", "Crew"}) {
        harness.tap(Key::E);
        REQUIRE(harness.screen() == tab);
        for (const Key key : {Key::Enter, Key::Left, Key::Right, Key::F})
            harness.tap(key);
    }
    CHECK(harness.commander.cash == laden.cash);
    CHECK(harness.commander.cargo == laden.cargo);
    CHECK(harness.commander.destination);
}

TEST_CASE("a docking saves, and a loss goes back to the launch") {
    Docked harness;
    launchFrom(harness);
    harness.commander.kills = 30;
    endFlight(harness, game::Phase::Docked);
    CHECK(harness.saved().kills == 30);

    launchFrom(harness);
    harness.commander.kills = 31;
    endFlight(harness, game::Phase::Lost);
    CHECK(harness.screen() == "Papers");
    CHECK(harness.commander.kills == 30);
    CHECK(harness.career.phase == game::Phase::Docked);
}

TEST_CASE("a sitting in the window is kept as a replay that comes to the same hash") {
    Docked harness;
    harness.openTab(Tab::Adviser);
    harness.tap(Key::Enter);
    launchFrom(harness);
    harness.tap(Key::H);
    harness.wait(8);
    const std::uint64_t hash = hashOf(harness.career);
    harness.game.shutDown();
    const auto kept = recentReplays(harness.library);
    REQUIRE(kept.size() == 1);
    const game::Recording recording = readReplay(harness.library, kept[0].file).recording;
    CHECK(recording.hash == hash);
    CHECK_FALSE(firstDivergence(recording));
}

TEST_CASE("closing the window in harbour saves") {
    Docked harness{ladenSkipper()};
    harness.tap(Key::F7);
    harness.tap(Key::F);
    harness.game.shutDown();
    CHECK(loadCommander(harness.library, skipper().name).commander.cargo == galaxy::Cargo{});
}

TEST_CASE("a save that cannot be written asks before quitting") {
    Docked harness;
    std::filesystem::remove_all(harness.library.data().saves());
    harness.folder.write("saves", "not a folder");
    harness.commander.kills = 1;
    harness.tap(Key::Escape);
    harness.tap(Key::Enter);
    CHECK(harness.screen() == "Not saved");
}

} // namespace twinwake::test

#include "support/careers.hpp"
#include "support/library.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "twinwake/storage/save_slot.hpp"

#include <doctest/doctest.h>

#include <map>

namespace twinwake::storage {
namespace {

SavedCareer withKills(int kills, const std::string& name = "Ada") {
    SavedCareer career{test::shared(test::standard()), test::skipper()};
    career.commander.name = name;
    career.commander.kills = kills;
    return career;
}

struct Slots : test::Shelf {
    [[nodiscard]] int killsOf(std::string_view name) const {
        return loadCommander(library, name).commander.kills;
    }
};

/// Every count at the most that a save may hold.
game::Commander magnate() {
    game::Commander commander = test::skipper();
    commander.cash = game::mostCash;
    commander.kills = commander.jumps = commander.deaths = commander.jobsDone = 1'000'000'000;
    commander.ticksPlayed = INT64_MAX / 2;
    commander.offences = 255;
    const Ref<game::Goods> goods = test::standard().chart.goods.front();
    commander.cargo[goods] = 1'000'000;
    commander.paid[goods] = game::mostCash;
    return commander;
}

game::CareerCommand anyOrder(Random& random, const game::Content& content) {
    const auto anyOf = [&random](const auto& rows) {
        return rows.refTo(*(rows.begin() + random.between(0, static_cast<int>(rows.size()) - 1)));
    };
    const Ref<game::Goods> goods = anyOf(content.galaxy.goods);
    const int amount = random.between(1, 6);
    return random.pick(std::vector<game::CareerCommand>{
        game::Buy{goods, amount}, game::Sell{goods, amount},
        game::Sell{content.chart.goods.front(), amount}, game::BuyFuel{}, game::PayFine{},
        game::Equip{anyOf(content.career.outfits), random.pick(every<flight::View>)},
        game::BuyHull{anyOf(content.flight.hulls)}, game::AcceptJob{anyOf(content.career.missions)},
        game::GiveUpJob{amount - 1},
        game::SetCourse{random.pick(content.chart.systemsOf(content.chart.start.galaxy)).id}});
}

/// Two programs on one data folder, and a plain model of what should be in it.
struct TwoWriters : test::Shelf {
    struct Writer {
        game::Commander commander;
        SaveSlot slot{"Ada"};
        std::optional<game::Commander> lastSeen; ///< Under the slot's name.
    };

    explicit TwoWriters(std::uint64_t seed) : random{Random::stream(seed)} {
        for (Writer& writer : writers)
            beginAfresh(writer);
    }

    void beginAfresh(Writer& writer) {
        writer = {random.chance({1, 2}) ? magnate() : test::skipper(),
                  SaveSlot{random.pick(std::array{"Ada", "ada", "Zoë"})}};
    }

    void trade(Writer& writer) {
        test::Mooring harbour{writer.commander, random.next()};
        for (int order = 0; order < 20; ++order)
            harbour.order(anyOrder(random, harbour.content));
        writer.commander = harbour.commander();
    }

    void sail(Writer& writer) {
        test::Sortie sortie{writer.commander, random.next()};
        sortie.run(Ticks{2});
        sortie.shootDown(sortie.place("cutter", vectorOf(0, 0, 2'000)));
        const auto& jobs = writer.commander.jobs;
        sortie.arriveAt(jobs.empty() ? test::firstJump().to : jobs[0].to.value_or(jobs[0].from));
        if (random.chance({1, 4}))
            sortie.order(game::Restart{});
        else
            sortie.dock();
        writer.commander = sortie.commander();
    }

    void load(Writer& writer) {
        if (stored.empty()) return;
        const int last = static_cast<int>(stored.size()) - 1;
        const auto& [name, expected] = *std::next(stored.begin(), random.between(0, last));
        const Save found = playableSave(library, name);
        REQUIRE(found.latest->commander == expected);
        writer = {expected, SaveSlot{found}, expected};
    }

    void save(Writer& writer) {
        const std::string wanted = writer.commander.name = writer.slot.name();
        const auto there = stored.find(wanted);
        const bool own = there == stored.end() || there->second == writer.lastSeen ||
                         there->second == writer.commander;
        writer.slot.save(library, {test::shared(test::standard()), writer.commander},
                         random.chance({1, 2}) ? SaveKind::Running : SaveKind::Milestone);
        const std::string& name = writer.commander.name = writer.slot.name();
        REQUIRE((own ? name == wanted : !stored.contains(name)));
        writer.lastSeen = stored[name] = writer.commander;
        clashes += own ? 0 : 1;
        REQUIRE(loadCommander(library, name).commander == writer.commander);
        REQUIRE(loadCommander(library, wanted).commander == stored[wanted]);
    }

    void takeTurn() {
        using Deed = void (TwoWriters::*)(Writer&);
        constexpr auto deeds = std::to_array<Deed>(
            {&TwoWriters::trade, &TwoWriters::trade, &TwoWriters::sail, &TwoWriters::save,
             &TwoWriters::save, &TwoWriters::save, &TwoWriters::load, &TwoWriters::beginAfresh});
        const Deed deed = random.pick(deeds);
        (this->*deed)(writers[random.between(0, 1)]);
    }

    Random random;
    std::array<Writer, 2> writers;
    std::map<std::string, game::Commander> stored;
    int clashes{};
};

} // namespace

TEST_CASE("whatever two writers do, every state saves, loads equal and destroys no other") {
    int clashes = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        TwoWriters world{seed};
        for (int turn = 0; turn < 60; ++turn)
            world.takeTurn();
        std::map<std::string, game::Commander> found;
        for (const Save& save : listSaves(world.library))
            found[save.name] = save.latest.value().commander;
        CHECK(found == world.stored);
        clashes += world.clashes;
    }
    CHECK(clashes > 0);
}

TEST_CASE_FIXTURE(Slots, "a new career is refused a name that is taken, however it is held") {
    saveCommander(library, withKills(1));
    saveCommander(library, withKills(2));
    const std::filesystem::path file = playableSave(library, "Ada").file;
    SUBCASE("by a whole save") {}
    SUBCASE("by a damaged one") {
        writeFile(file, "{");
    }
    SUBCASE("by only a previous one") {
        remove(file);
    }
    CHECK_THROWS_WITH(SaveSlot{"Ada"}.saveOrRefuse(library, withKills(9)),
                      doctest::Contains{"another skipper is already saved as \"Ada\""});
    CHECK(listSaves(library).at(0).previous->commander.kills == 1);
}

TEST_CASE_FIXTURE(Slots, "a save that was copied in is saved over itself, not over its namesake") {
    saveCommander(library, withKills(1));
    const std::filesystem::path copy = library.data().saves() / "friend.JSON";
    writeCommanderFile(library, copy, withKills(50));
    SaveSlot{reread(library, {.file = copy})}.save(library, withKills(51));
    CHECK(killsOf("Ada") == 1);
    CHECK(readCommanderFile(library, copy).commander.kills == 51);
    CHECK(listSaves(library).size() == 2);
}

TEST_CASE_FIXTURE(Slots, "the previous save is the last milestone, not the last deal") {
    SaveSlot slot{"Ada"};
    const auto previousAfter = [&](int kills, SaveKind kind) {
        slot.save(library, withKills(kills), kind);
        return playableSave(library, "Ada").previous.value().commander.kills;
    };
    slot.save(library, withKills(1));
    CHECK(previousAfter(2, SaveKind::Running) == 1);
    CHECK(previousAfter(3, SaveKind::Running) == 1);
    CHECK(previousAfter(3, SaveKind::Milestone) == 1);
    CHECK(previousAfter(4, SaveKind::Milestone) == 3);
}

TEST_CASE_FIXTURE(Slots, "even the longest name has room for a number") {
    const std::string name = std::string(longestCommanderName - 3, 'x') + "ëx";
    saveCommander(library, withKills(1, name));
    SaveSlot slot{name};
    slot.save(library, withKills(2));
    CHECK(killsOf(std::string(longestCommanderName - 3, 'x') + " 2") == 2);
    CHECK(killsOf(name) == 1);
}

TEST_CASE_FIXTURE(Slots, "a career goes on saving when its pack is removed in mid-game") {
    install("mod", "");
    SavedCareer career{content(), newCommander(*content())};
    SaveSlot slot{"Ada"};
    slot.save(library, career);
    uninstall("mod");
    career.commander.kills = 7;
    slot.save(library, career);
    install("mod", "");
    CHECK(killsOf("Ada") == 7);
}

} // namespace twinwake::storage

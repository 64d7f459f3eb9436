#include "programs.hpp"
#include "saves/conversion.hpp"
#include "support/content.hpp"
#include "twinwake/game/equipment.hpp"
#include "twinwake/game/missions.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "twinwake/storage/saves.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::legacy {
namespace {

std::filesystem::path frozenSave(std::string_view name, std::string_view extension = ".json") {
    return test::released("frozen/saves") / (std::string{name} + std::string{extension});
}

/// An old save, opened by Twinwake.
struct Opened {
    test::Today today;
    storage::SavedCareer career;
    game::Commander& commander = career.commander;
    const game::Content& content = *career.content;

    explicit Opened(std::string_view name)
        : career{readCommanderFile(today.library, frozenSave(name))} {}

    void dockAt(galaxy::SystemId system) {
        commander.system = system;
        finishJobs(commander, content);
    }

    /// As elite-sim shows it once it has been saved again.
    [[nodiscard]] std::string stage() const {
        saveCommander(today.library, career);
        const std::string file = findSave(today.library, commander.name)->file.string();
        const auto shown =
            runProgram(test::Program::EliteSim, today.folder.path(), {"commander", "show", file});
        return nlohmann::json::parse(shown.out)["mission"];
    }

    [[nodiscard]] int has(std::string_view outfit) const {
        return commander.boat.outfits[test::ref<game::Outfit>(outfit, content)];
    }
};

} // namespace

TEST_CASE("an old save, saved again by Twinwake, is exported by elite-sim as release 0.1 did") {
    std::vector<std::string_view> saves{allNames<Stage>.begin(), allNames<Stage>.end()};
    saves.emplace_back("everything");
    for (const std::string_view name : saves) {
        const Opened opened{name};
        CHECK(faultIn(opened.commander, opened.content) == std::nullopt);
        saveCommander(opened.today.library, opened.career);
        for (const std::string extension : {".json", ".nkc", ".bbc"}) {
            INFO(name, extension);
            const auto file = opened.today.folder.path() / ("out" + extension);
            const auto printed =
                runProgram(test::Program::EliteSim, opened.today.folder.path(),
                           {"commander", "export", std::string{name}, file.string()});
            CHECK(printed.err == "");
            CHECK(readFile(file, megabyte) == readFile(frozenSave(name, extension), megabyte));
        }
    }
}

TEST_CASE("every piece of equipment and cargo is aboard, and works") {
    const Opened opened{"everything"};
    const game::Commander& commander = opened.commander;
    CHECK(commander.system == galaxy::SystemId{8, 255});
    CHECK(commander.destination == galaxy::SystemId{8, 3});
    CHECK(commander.cash.raw == 9'876'543);
    CHECK(commander.offences == 77);
    CHECK(commander.kills == 6'400);
    CHECK(commander.jumps == 1'234);
    CHECK(holdSize(commander, opened.content) == 35);
    CHECK(holdUsed(commander, opened.content) == 35);
    CHECK(commander.cargo[test::ref<galaxy::Goods>("gold", opened.content)] == 199);
    CHECK(commander.paid[test::ref<galaxy::Goods>("gold", opened.content)].raw == 200);
    for (const Kit kit : every<Kit>)
        CHECK(opened.has(nameOf(kit)) == 1);

    const flight::Loadout ship = loadoutOf(commander.boat, opened.content);
    CHECK(ship.weapons[flight::View::Right] == test::ref<flight::Weapon>("mining", opened.content));
    CHECK(ship.recharge == flight::Energy::of(3));
    CHECK((ship.jammer && ship.scoops && ship.flare && ship.missiles == 4));
}

TEST_CASE("a hunt under way is a job at the same place, for 5,000 credits and 256 kills") {
    Opened opened{"hunting"};
    REQUIRE(opened.commander.jobs.size() == 1);
    CHECK(opened.content.chart[*opened.commander.jobs[0].to].name == "Orarra");
    opened.dockAt({2, 193});
    CHECK(opened.stage() == "hunting");
    opened.commander.jobs[0].left = 0;
    CHECK(opened.stage() == "constrictor_destroyed");
    opened.dockAt({2, 7});
    CHECK(opened.commander.cash == galaxy::credits(5'100));
    CHECK(opened.commander.kills == 556);
    CHECK(opened.stage() == "hunt_paid");
}

TEST_CASE("a reward that was earned is paid at the next docking, once") {
    Opened opened{"constrictor_destroyed"};
    CHECK(opened.commander.cash == galaxy::credits(100));
    opened.dockAt({2, 7});
    opened.dockAt({2, 8});
    CHECK(opened.commander.cash == galaxy::credits(5'100));
    CHECK(opened.commander.kills == 596);
    CHECK(opened.stage() == "hunt_paid");
}

TEST_CASE("the summons leads by Ceerdi to Birera, and to the energy unit") {
    Opened opened{"summoned"};
    opened.dockAt({3, 36});
    CHECK(opened.stage() == "summoned");
    opened.dockAt({3, 83});
    CHECK(opened.stage() == "carrying_plans");
    opened.dockAt({3, 36});
    CHECK(opened.stage() == "complete");
    CHECK(opened.has("naval_energy_unit") == 1);
    CHECK(opened.commander.kills == 1'536);
}

TEST_CASE("the naval energy unit takes the place of an extra one, as it did") {
    Opened opened{"carrying_plans"};
    opened.commander.boat.outfits[test::ref<game::Outfit>("extra_energy_unit", opened.content)] = 1;
    opened.dockAt({3, 36});
    CHECK(loadoutOf(opened.commander.boat, opened.content).recharge == flight::Energy::of(3));
}

TEST_CASE("between missions there is no job, and nothing is paid again") {
    for (const char* name : {"not_begun", "hunt_paid", "complete"})
        CHECK(Opened{name}.commander.jobs.empty());
}

TEST_CASE("the largest figures that an old save could hold survive being saved again") {
    auto save = nlohmann::json::parse(readFile(frozenSave("everything"), megabyte));
    save["name"] = std::string(10'000, 'a');
    save["credits"] = save["goods"]["Gold"]["paid"] = 1'000'000'000'000'000;
    save["kills"] = save["jumps"] = 1'000'000'000;
    save["legal_status"] = save["goods"]["Gold"]["held"] = 255;
    const test::Today today;
    const auto career = readCommanderFile(today.library, today.folder.write("a.json", save.dump()));
    saveCommander(today.library, career);
    CHECK(loadCommander(today.library, career.commander.name).commander == career.commander);
}

TEST_CASE("a faulty old save is refused by its own key") {
    const test::Today today;
    const auto refuses = [&](const char* path, const nlohmann::json& value, const char* words) {
        auto save = nlohmann::json::parse(readFile(frozenSave("not_begun"), megabyte));
        save[nlohmann::json::json_pointer{path}] = value;
        CHECK_THROWS_WITH(
            (void)readCommanderFile(today.library, today.folder.write("a.json", save.dump())),
            doctest::Contains{words});
    };
    refuses("/fuel", 71, "a.json: fuel: 71 is not a whole number from 0 to 70");
    refuses("/ship/lasers/rear", "bolt", "ship.lasers.rear");
    refuses("/goods/Food/held", 21, "21 t will not fit in a hold of 20 t");
    refuses("/mission", "later", "mission");
    refuses("/version", 2, "version");
}

TEST_CASE("an export says what the old formats cannot hold, and refuses another chart") {
    Opened opened{"not_begun"};
    const storage::Library& library = opened.today.library;
    const auto file = opened.today.folder.path() / "E.ADA";
    CHECK(library.converters().commanderFormats(opened.career).at(0).fileName == "E.NOTBEGU");
    opened.commander.boat.hull = test::ref<flight::Hull>("hoy", opened.content);
    CHECK(writeCommanderFile(library, file, opened.career).size() == 1);

    const storage::SavedCareer ours{opened.today.content, newCommander(*opened.today.content)};
    CHECK(library.converters().commanderFormats(ours).empty());
    CHECK_THROWS_WITH(writeCommanderFile(library, file, ours), doctest::Contains{"chart"});
}

} // namespace twinwake::legacy

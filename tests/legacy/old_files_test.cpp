#include "old_content.hpp"
#include "programs.hpp"
#include "text/old_rules.hpp"
#include "text/old_text.hpp"
#include "twinwake/storage/duel_options.hpp"
#include "twinwake/storage/recent_replays.hpp"
#include "twinwake/storage/rules_file.hpp"
#include "twinwake/storage/saves.hpp"
#include "twinwake/storage/scenario_file.hpp"
#include "twinwake/storage/scores.hpp"
#include "twinwake/storage/settings.hpp"
#include "twinwake/storage/ships.hpp"

#include <doctest/doctest.h>

#include <map>

namespace twinwake::legacy {
namespace {

namespace fs = std::filesystem;
using flight::Energy;
using flight::Hull;
using flight::Speed;
using flight::Weapon;
using test::ref;

/// These only read, so they can be given the fixtures themselves.
storage::Library twinwakeIn(std::string_view folder) {
    return storage::Library{{test::released(folder)}, {}, converters()};
}

storage::Library eliteSimIn(std::string_view folder) {
    return storage::Library{{test::released(folder)}, simEdition(), simConverters()};
}

game::SharedContent under(const storage::Library& library, const std::string& rules) {
    return library.content(recipeFor(library, rules));
}

template <class Row>
const Row& rowIn(const game::SharedContent& content, std::string_view id) {
    return game::rowsOf<Row>(*content)[ref<Row>(id, *content)];
}

std::map<fs::path, std::string> filesIn(const fs::path& folder) {
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator{folder})
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder)] = readFile(entry, megabyte);
    return files;
}

} // namespace

TEST_CASE("old settings keep their values and their bindings, and can be saved again") {
    using enum input::Action;
    using input::Key;
    const test::Today today;
    today.folder.write("settings.toml",
                       readFile(test::released("frozen/data/settings.toml"), megabyte));
    const auto [settings, faults] = loadSettings(today.library);
    CHECK(faults == std::vector<std::string>{});
    CHECK(settings.picture.fieldOfView == 65);
    CHECK(settings.volume == 35);
    CHECK(settings.controls.fliesByMouse(1));
    CHECK(settings.controls.seats[0].steering == input::Steering::Full);
    const input::Bindings& bindings = settings.controls.bindings;
    CHECK(bindings[input::Scheme::LeftKeys][Flare].empty());
    CHECK(bindings[input::Scheme::Keyboard][Jump] == input::BindingList{Key::Y});
    CHECK(bindings[input::Scheme::Keyboard][HarbourPilot] == input::BindingList{Key::U});
    CHECK(bindings[input::Scheme::Keyboard][Lifeboat] == input::BindingList{Key::End});
    saveSettings(settings, today.library);
    CHECK(formatSettings(loadSettings(today.library).settings) == formatSettings(settings));

    today.folder.write("settings.toml",
                       readFile(test::released("settings/version_1.toml"), megabyte));
    CHECK(loadSettings(today.library).faults.empty());
    CHECK(loadSettings(today.library).settings.display.fullscreen);
}

TEST_CASE("only keys are renamed, however they are written") {
    CHECK(upgradedSettings(
              "# ecm = 1\r\nECM=[\"ecm = \"]\r\npad_1.'Energy Bomb' = []\nx = {ecm = 1}") ==
          "# ecm = 1\r\njammer=[\"ecm = \"]\r\npad_1.flare = []\nx = {jammer = 1}");
}

TEST_CASE("an old duel set-up is in our nearest hulls, weapons and arena") {
    const storage::DuelOptions options = loadDuelOptions(twinwakeIn("duel"), test::standard());
    CHECK(options.ruleSet == "classic");
    CHECK(options.bestOf == 5);
    CHECK(options.arena == ref<game::Arena>("lamp_foot"));
    CHECK(options.teams == storage::Teams::OneAndThree);
    CHECK(options.crew[1] == flight::PilotKind::Ace);
    CHECK(options.hitsToWin[0] == 20);
    const flight::Loadout& first = options.loadouts[0];
    CHECK(first.hull == ref<Hull>("cutter"));
    CHECK(first.weapons == flight::frontAndRear(ref<Weapon>("auger")));
    CHECK(first.recharge == Energy::of(3));
    CHECK((first.missiles == 4 && !first.jammer));
    CHECK(options.loadouts[2].hull == ref<Hull>("wherry"));
}

TEST_CASE("old scores stand") {
    CHECK(bestScore(twinwakeIn("scores"), "surface_classic") == 1340);
    CHECK(scoreTable(twinwakeIn("score_tables"), "invasion_2") ==
          storage::ScoreTable{{"The squadron", 5200, 5}, {"Commander", 350, 2}});
}

TEST_CASE("an old rules file changes the old rows in elite-sim, and their nearest in Twinwake") {
    const std::string file = test::released("rules/v1.toml").string();
    const auto old = under(eliteSimIn("none"), file);
    CHECK(old->recipe.ruleSet == "classic");
    CHECK(rowIn<Weapon>(old, "pulse").seatDamage == Energy::of(25, 2));
    CHECK(rowIn<Hull>(old, "viper").seat.shield == Energy::of(100));
    CHECK(rowIn<Hull>(old, "krait").seat.shield == Energy::of(300));

    const auto ours = under(twinwakeIn("none"), file);
    CHECK(ours->recipe.packs.empty());
    CHECK(rowIn<Weapon>(ours, "bolt").seatDamage == Energy::of(25, 2));
    CHECK(rowIn<Hull>(ours, "cutter").seat.shield == Energy::of(100));
    CHECK(rowIn<Hull>(ours, "xebec").seat.shield == Energy::of(300));
}

TEST_CASE("every key of release 0.1's own rules files is understood by both") {
    const std::string classic = test::released("frozen/rules/classic.toml").string();
    const auto old = under(eliteSimIn("none"), classic);
    const flight::Rules& packed = test::oldContent("classic").flight;
    for (const OldRow& ship : oldShips) {
        INFO(ship.id);
        const Hull& hull = packed.hulls[rowOf(packed.hulls, ship.id)];
        if (hull.family == flight::Family::Station || ship.id == "missile") continue;
        CHECK(rowIn<Hull>(old, ship.id).topSpeed == hull.topSpeed);
        CHECK(rowIn<Hull>(old, ship.id).energy == hull.energy);
        CHECK(rowIn<Hull>(old, ship.id).bountyTenths == hull.bountyTenths);
    }
    CHECK(under(twinwakeIn("none"), classic)->arena.duel.backToBack);
    CHECK(!under(twinwakeIn("none"), test::released("frozen/rules/modern.toml").string())
               ->arena.duel.backToBack);
}

TEST_CASE("a fault in an old rules file is named in its own words, and a new file is left alone") {
    CHECK_THROWS_WITH(
        (void)upgradedRules("\n[ships.viper]\nlaser_damage = -1", "a.toml", Ids::Ours),
        doctest::Contains{"a.toml: line 3: ships.viper.laser_damage"});
    CHECK_THROWS_WITH((void)upgradedRules("version = 1\nwings = 2", "a.toml", Ids::Old),
                      doctest::Contains{"line 2"});
    CHECK(upgradedRules("[hulls.coble]\nenergy = 5", "a.toml", Ids::Ours) == std::nullopt);
    CHECK(upgradedRules("version = 2", "a.toml", Ids::Ours) == std::nullopt);
}

TEST_CASE("an old scenario is flown in our nearest hulls") {
    const auto [content, setup] =
        readScenario(twinwakeIn("none"), test::released("scenarios/version_1.toml"));
    CHECK(content->recipe.packs.empty());
    REQUIRE(setup.ships.size() == 3);
    CHECK(setup.ships[0].loadout.hull == ref<Hull>("cutter"));
    CHECK(setup.ships[0].loadout.weapons == flight::frontAndRear(ref<Weapon>("auger")));
    CHECK(!setup.ships[0].loadout.jammer);
    CHECK(setup.ships[0].speed == Speed::of(12));
    CHECK(setup.inputs.at(1).buttons.has(flight::Button::Jammer));
    for (const char* name : {"ambush.toml", "dogfight.toml", "gunnery.toml", "verdicts.toml"})
        CHECK(!readScenario(twinwakeIn("none"), test::released("frozen/scenarios") / name)
                   .setup.ships.empty());
}

TEST_CASE("an old ship without a seat goes as far as it did, and one of ours is left alone") {
    const test::Today today;
    const auto file = today.folder.write("a.toml", R"(ship = [
        {type = "Cobra Mk III", speed = 10}, {type = "coble", speed = 10},
        {type = "viper", seat = 1, speed = 10}, {type = "asteroid", speed = 4}])");
    const auto ships = readScenario(today.library, file).setup.ships;
    CHECK(std::ranges::equal(ships, std::array{15, 10, 10, 6}, {}, &game::ScenarioShip::speed,
                             [](int speed) { return Speed::of(speed); }));
    const auto printed =
        runProgram(test::Program::EliteSim, today.folder.path(), {"run", file.string()});
    CHECK(printed.out.find("\"speed\": 4.0") != std::string::npos);
}

TEST_CASE("an old imported ship is drawn for its nearest hull") {
    const auto loaded = loadShips(twinwakeIn("ships/format-1"), test::standard());
    CHECK(loaded.problems.empty());
    CHECK(loaded.library[ref<Hull>("cutter")].faces.size() == 5);

    const game::Content& old = test::oldContent();
    const auto drawn = loadShips(eliteSimIn("frozen/data"), old);
    CHECK(drawn.library[ref<Hull>("cobra_mk_3", old)].faces.size() == 5);
    CHECK(drawn.library[ref<Hull>("cobra_mk_3_p", old)].faces.size() == 5);
    CHECK(drawn.library[ref<Hull>("viper", old)].faces.size() > 5); // It is switched off.
}

TEST_CASE("a whole old data folder is carried over, opens, and is left as it was") {
    const test::ScratchFolder home;
    const fs::path old = home.path() / "elite";
    fs::copy(test::released("frozen/data"), old, fs::copy_options::recursive);
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours{1'000};
    fs::last_write_time(old / "duel.json", longAgo);
    const storage::DataFolder data{home.path() / "twinwake"};
    converters().carryOver(data);
    CHECK(filesIn(data.root) == filesIn(old));
    CHECK(fs::last_write_time(data.duel()) == fs::last_write_time(old / "duel.json"));

    const storage::Library library{data, {}, converters()};
    CHECK(listSaves(library).size() == 2);
    CHECK(findSave(library, "Ada")->previous.has_value());
    const storage::SavedCareer ada = loadCommander(library, "Ada");
    CHECK(ada.content->chart[ada.commander.system].name == "Leesti");
    saveCommander(library, ada);
    CHECK(recentReplays(library).size() == 3);
    CHECK(scoreTable(library, "invasion_1").size() == 1);
    CHECK(loadDuelOptions(library, test::standard()).loadouts[0].hull == ref<Hull>("lugger"));
    CHECK(rowIn<Hull>(under(library, "standard"), "cutter").seat.topSpeed == Speed::of(60));
    CHECK(storedShips(library).size() == 3);
    CHECK(library.recipe().packs.empty());

    fs::remove(data.scores());
    converters().carryOver(data);
    CHECK(!fs::exists(data.scores()));
    CHECK(filesIn(old) == filesIn(test::released("frozen/data")));
}

TEST_CASE("with no old folder nothing is made, and a copy that fails leaves nothing behind") {
    const test::ScratchFolder home;
    const storage::DataFolder data{home.path() / "twinwake"};
    converters().carryOver(data);
    CHECK(fs::is_empty(home.path()));

    // The copy's path is the longer, so the deepest folder that the system allows will not copy.
    home.write("elite/scores.json", "{}");
    std::error_code tooLong;
    for (fs::path deep = home.path() / "elite"; !tooLong; fs::create_directory(deep, tooLong))
        deep /= "deeper";
    CHECK_THROWS_WITH(converters().carryOver(data), doctest::Contains{"cannot be carried over"});
    CHECK(std::distance(fs::directory_iterator{home.path()}, {}) == 1);
}

} // namespace twinwake::legacy

#include "replay/container.hpp"
#include "saves/formats.hpp"
#include "support/files.hpp"
#include "target.hpp"
#include "twinwake/assets/assets.hpp"
#include "twinwake/game/career.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "twinwake/storage/duel_options.hpp"
#include "twinwake/storage/playback.hpp"
#include "twinwake/storage/rules_file.hpp"
#include "twinwake/storage/saves.hpp"
#include "twinwake/storage/scenario_file.hpp"
#include "twinwake/storage/settings.hpp"

namespace twinwake::fuzz {
namespace {

using namespace storage;
using Seeds = std::vector<std::string>;

/// What a reader accepts is played for this long, to show that the core can take it.
constexpr int trialTicks = 24;

const test::ScratchFolder& scratch() {
    static const test::ScratchFolder folder;
    return folder;
}

const game::Rules& classicRules() {
    return builtInRules(RuleSet::Classic);
}

std::string fixtureText(std::string_view name) {
    return readFile(test::fixture(name), megabyte);
}

flight::SeatControls busyControls() {
    flight::SeatControls controls;
    for (flight::Controls& seat : controls)
        seat = {.roll = 100, .pitch = -127, .throttle = 127, .buttons = {flight::Button::Fire}};
    return controls;
}

void useCommander(const game::Commander& commander) {
    mustNotThrow([&] {
        require(fromJson(toJson(commander, "a"), "a") == commander, "a commander can be saved");
        require(fromClassic(toClassic(commander, Classic::Bbc), Classic::Bbc, "a").checksumOk,
                "a commander can be exported");
        game::Career career = game::beginCareer(commander, 1, classicRules());
        static_cast<void>(game::launch(career, classicRules()));
        static_cast<void>(game::hyperspace(career));
        for (int tick = 0; tick < trialTicks; ++tick) {
            game::CareerEvents events;
            game::step(career, busyControls(), classicRules(), events);
        }
    });
}

/// A wrong checksum is let through, or few inputs would get past it.
void readClassicCommander(std::string_view input) {
    for (const Classic kind : {Classic::Bbc, Classic::NewKind})
        useCommander(fromClassic(input, kind, "a").commander);
}

void readSave(std::string_view input) {
    scratch().write("saves/a.json", input);
    mustNotThrow([] {
        const Save save = listSaves({scratch().path()}).at(0);
        require(save.latest || !save.problem.empty(), "a save that does not load says why");
        if (save.latest) useCommander(*save.latest);
    });
}

void readDuelOptions(std::string_view input) {
    scratch().write("duel.json", input);
    const DuelOptions options = loadDuelOptions({scratch().path()});
    mustNotThrow([&] {
        std::filesystem::remove(scratch().path() / "duel.json");
        saveDuelOptions(options, {scratch().path()});
        require(loadDuelOptions({scratch().path()}) == options, "a duel's set-up can be saved");
    });
}

// Checksums would stop nearly every change to a packed replay. So an input that lacks the file's
// signature is taken as its sections, unpacked, with this between them.
constexpr std::string_view betweenSections = "\n====\n";

void readReplayInput(std::string_view input) {
    std::string file{input};
    if (!input.starts_with(replayHeader().substr(0, 8))) {
        file = replayHeader();
        for (std::size_t at = 0; at <= input.size();) {
            const std::size_t end = std::min(input.find(betweenSections, at), input.size());
            file += packedSection(input.substr(at, end - at));
            at = end + betweenSections.size();
        }
    }
    Playback playback{unpackReplay(file, "a")};
    mustNotThrow([&] {
        for (int tick = 0; tick < trialTicks; ++tick)
            playback.step();
        playback.seek(oneTick);
    });
}

game::Recording shortRecording(const game::Setup& setup, const game::Rules& rules) {
    game::Game game = startGame(setup, rules);
    game::Recorder recorder{setup, rules, {"One", "Two"}};
    for (int tick = 0; tick < trialTicks; ++tick) {
        game::Happenings happenings;
        stepGame(game, busyControls(), rules, happenings);
        std::visit([&](const auto& state) { recorder.add(busyControls(), state); }, game);
    }
    return recorder.recording();
}

Seeds replaySeeds() {
    Seeds seeds;
    game::DuelSetup rocks = game::defaultDuel(2, 3);
    rocks.arena = every<game::Arena>.back();
    for (const game::Setup& setup :
         std::vector<game::Setup>{game::defaultDuel(1), rocks, game::SurfaceSetup{}}) {
        const std::string file = packReplay(replayOf(shortRecording(setup, classicRules())), "a");
        SectionReader sections{file, "a"};
        std::string unpacked = sections.next("summary", megabyte);
        static_cast<void>(sections.next("rules", megabyte)); // They have a target of their own.
        unpacked.append(betweenSections).append("base = \"classic\"");
        for (const std::string_view name : {"controls", "track", "events"})
            unpacked.append(betweenSections).append(sections.next(name, megabyte));
        seeds.insert(seeds.end(), {file, unpacked});
    }
    return seeds;
}

void readRules(std::string_view input) {
    const game::Rules rules = parseRules(input, "a");
    mustNotThrow([&] {
        const std::string text = formatRules(rules);
        require(formatRules(parseRules(text, "a")) == text, "rules can be written and read back");
        static_cast<void>(shortRecording(game::defaultDuel(1), rules));
    });
}

constexpr std::string_view sampleScenario = R"(seed = 1
rules = "classic"
[[ship]]
type = "cobra_mk_3"
seat = 1
pilot = "ace"
position = [0, 0, 0]
nose = [0, 0, 1]
roof = [0, 1, 0]
speed = 1
[[ship]]
type = "viper"
position = [10.5, 0, 900]
hostile = true
[[input]]
seat = 1
from = 0
to = 120
roll = 1.0
fire = true
)";

void readScenarioInput(std::string_view input) {
    // A scenario can name a rules file by its path, and no input may lead out of the folder.
    if (input.find_first_of("/\\") != std::string_view::npos) return;
    const game::Scenario scenario =
        readScenario(scratch().write("a.toml", input), {scratch().path()});
    mustNotThrow([&] {
        flight::World world = startingWorld(scenario);
        game::ScenarioScript script{scenario};
        for (int tick = 0; tick < trialTicks; ++tick) {
            flight::Events events;
            flight::step(world, script.controls(world, scenario.rules), scenario.rules.flight,
                         events);
        }
    });
}

void readSettings(std::string_view input) {
    mustNotThrow([&] {
        std::vector<std::string> faults;
        const Settings settings = parseSettings(input, "a", faults);
        require(!faults.empty() || parseSettings(formatSettings(settings), "a", faults) == settings,
                "sound settings can be written and read back");
    });
}

} // namespace

std::vector<Target> storageTargets() {
    return {
        {"commander", [] { return Seeds{toClassic({}, Classic::Bbc)}; }, readClassicCommander},
        {"save",
         [] {
             return Seeds{fixtureText("saves/version-1.json"), toJson({}, "a")};
         },
         readSave},
        {"duel", [] { return Seeds{fixtureText("duel/duel.json")}; }, readDuelOptions},
        {"replay", replaySeeds, readReplayInput},
        {"rules",
         [] {
             return Seeds{fixtureText("rules/v1.toml"),
                          std::string{assets::text("rules/modern.toml")}};
         },
         readRules},
        {"scenario", [] { return Seeds{std::string{sampleScenario}}; }, readScenarioInput},
        {"settings",
         [] {
             return Seeds{fixtureText("settings/version_1.toml"), formatSettings({})};
         },
         readSettings},
    };
}

} // namespace twinwake::fuzz

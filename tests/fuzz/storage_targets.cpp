#include "replay/container.hpp"
#include "target.hpp"
#include "trial.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "twinwake/storage/duel_options.hpp"
#include "twinwake/storage/playback.hpp"
#include "twinwake/storage/saves.hpp"
#include "twinwake/storage/scenario_file.hpp"
#include "twinwake/storage/settings.hpp"

namespace twinwake::fuzz {
namespace {

using namespace storage;
using Seeds = std::vector<std::string>;

void useCareer(const SavedCareer& career) {
    mustNotThrow([&] {
        const std::filesystem::path copy = scratch().path() / "copy.json";
        writeCommanderFile(library(), copy, career);
        require(sameCareer(readCommanderFile(library(), copy), career), "a commander can be saved");
        game::Runner runner{career.content, game::CareerSetup{career.commander, 1}};
        playBriefly(runner);
    });
}

/// A wrong checksum is let through, or few inputs would get past it.
void readForeignCommander(std::string_view name, std::string_view input) {
    useCareer(inspectCommanderFile(library(), scratch().write(name, input)).career);
}

void readSave(std::string_view input) {
    scratch().write("saves/a.json", input);
    mustNotThrow([] {
        const Save save = listSaves(library()).at(0);
        require(save.latest || !save.problem.empty(), "a save that does not load says why");
        if (save.latest) useCareer(*save.latest);
    });
}

void readDuelOptions(std::string_view input) {
    const game::Content& content = *usualContent();
    scratch().write("duel.json", input);
    const DuelOptions options = loadDuelOptions(library(), content);
    mustNotThrow([&] {
        std::filesystem::remove(scratch().path() / "duel.json");
        saveDuelOptions(options, library(), content);
        require(loadDuelOptions(library(), content) == options, "a duel's set-up can be saved");
    });
}

// Checksums would stop nearly every change to a packed replay. So an input may also be the file's
// header and then its sections, unpacked, with this before each.
constexpr std::string_view beforeSection = "\n====\n";

void readReplayInput(std::string_view input) {
    std::size_t at = std::min(input.find(beforeSection), input.size());
    std::string file{input.substr(0, at)};
    while (at < input.size()) {
        const std::size_t start = at + beforeSection.size();
        at = std::min(input.find(beforeSection, start), input.size());
        file += packedSection(input.substr(start, at - start));
    }
    Playback playback{unpackReplay(library(), file, "a")};
    mustNotThrow([&] {
        for (int tick = 0; tick < trialTicks; ++tick)
            playback.step();
        playback.seek(oneTick);
    });
}

std::string withSectionsUnpacked(const std::string& file) {
    std::string unpacked = file.substr(0, replayHeader().size());
    SectionReader sections{file, "a", std::string_view{file}.substr(0, replaySignature.size()),
                           file[replaySignature.size()]}; // Of either format.
    try {
        while (true)
            unpacked += std::string{beforeSection} + sections.next("any", 16 * megabyte);
    } catch (const FileError&) {
        return unpacked; // There are no more.
    }
}

Seeds replaySeeds() {
    Seeds files = fixturesIn({"release-0.1/replays"}, ".replay");
    const game::SharedContent content = usualContent();
    for (const game::Setup& setup :
         std::vector<game::Setup>{game::defaultDuel(*content, 2, 3), game::SurfaceSetup{},
                                  game::CareerSetup{game::newCommander(*content), 1}}) {
        game::Runner runner{content, setup};
        runner.record({"One", "Two"});
        playBriefly(runner);
        files.push_back(packReplay(replayOf(runner.recording()), "a"));
    }
    Seeds seeds = files;
    std::ranges::transform(files, std::back_inserter(seeds), withSectionsUnpacked);
    return seeds;
}

constexpr std::string_view sampleScenario = R"(seed = 1
rules = "classic"
[[ship]]
type = "coble"
seat = 1
pilot = "ace"
position = [0, 0, 0]
nose = [0, 0, 1]
roof = [0, 1, 0]
speed = 1
[[ship]]
type = "gaff"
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
    const ScenarioFile scenario = readScenario(library(), scratch().write("a.toml", input));
    mustNotThrow([&] {
        game::Runner runner{scenario.content, scenario.setup, crewOf(scenario.setup)};
        playBriefly(runner);
    });
}

void readSettings(std::string_view input) {
    scratch().write("settings.toml", input);
    mustNotThrow([] {
        const LoadedSettings loaded = loadSettings(library());
        std::vector<std::string> faults;
        require(!loaded.faults.empty() ||
                    parseSettings(formatSettings(loaded.settings), "a", faults) == loaded.settings,
                "sound settings can be written and read back");
    });
}

} // namespace

std::vector<Target> storageTargets() {
    return {
        {"bbc", [] { return fixturesIn({"release-0.1/frozen/saves"}, ".bbc"); },
         [](std::string_view input) { readForeignCommander("a.bbc", input); }},
        {"nkc", [] { return fixturesIn({"release-0.1/frozen/saves"}, ".nkc"); },
         [](std::string_view input) { readForeignCommander("a.nkc", input); }},
        {"save",
         [] {
             return fixturesIn({"saves", "release-0.1/frozen/saves"}, ".json");
         },
         readSave},
        {"duel",
         [] {
             return fixturesIn({"duel", "release-0.1/duel"}, ".json");
         },
         readDuelOptions},
        {"replay", replaySeeds, readReplayInput},
        {"scenario", [] { return Seeds{std::string{sampleScenario}}; }, readScenarioInput},
        {"settings",
         [] {
             return fixturesIn({"settings", "release-0.1/settings"}, ".toml");
         },
         readSettings},
    };
}

} // namespace twinwake::fuzz

#include "support/library.hpp"
#include "twinwake/storage/saves.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

const std::string skiffHull = "[hulls.skiff]\nlike = \"coble\"\n";

/// Ada, saved twice, in a hull from a pack.
struct ModdedSave : test::Shelf {
    ModdedSave() {
        install("mod", skiffHull);
        SavedCareer ada = newAda();
        ada.commander.boat.hull = content()->flight.hulls.find("skiff").value();
        saveCommander(library, ada);
        ada.commander.kills = 1;
        saveCommander(library, ada);
    }

    [[nodiscard]] SavedCareer newAda() const {
        SavedCareer career{content(), newCommander(*content())};
        career.commander.name = "Ada";
        return career;
    }

    void checkLeftAlone(const char* reason) const {
        const Save save = listSaves(library).at(0);
        CHECK(save.name == "Ada");
        CHECK(save.lacksContent);
        CHECK(save.problem.find(reason) != std::string::npos);
        CHECK_THROWS_WITH(static_cast<void>(loadCommander(library, "Ada")),
                          doctest::Contains{reason});

        const std::string before = readFile(save.file, megabyte);
        CHECK_THROWS_WITH(saveCommander(library, newAda()), doctest::Contains{reason});
        CHECK(readFile(save.file, megabyte) == before);
        CHECK(std::distance(std::filesystem::directory_iterator{library.data().saves()}, {}) == 2);
        CHECK(unusedName(library, "Ada") == "Ada 2");
    }
};

std::string hullOf(const SavedCareer& career) {
    return career.content->flight.hulls[career.commander.boat.hull].id;
}

TEST_CASE_FIXTURE(ModdedSave, "a save whose pack is missing names it, and waits for it") {
    uninstall("mod");
    checkLeftAlone("\"mod\"");
    install("mod", skiffHull);
    CHECK(loadCommander(library, "Ada").commander.kills == 1);
}

TEST_CASE_FIXTURE(ModdedSave, "a save whose row is missing names it, and is left alone") {
    install("mod", "");
    checkLeftAlone("commander.hull: none of its packs has \"skiff\"");
}

TEST_CASE_FIXTURE(ModdedSave, "a save whose pack has a fault is left alone") {
    install("mod", skiffHull + "hold = \"vast\"\n");
    checkLeftAlone("pack.toml: line 6: hulls.skiff.hold");
}

TEST_CASE_FIXTURE(ModdedSave, "a career keeps its rows and its chart when a pack joins it") {
    const SavedCareer before = loadCommander(library, "Ada");
    install("mod", "[hulls.ark]\nlike = \"hoy\"\n" + skiffHull);
    install("new",
            "[charts.mere]\nlike = \"shoals\"\nseed = [1, 2, 3]\n[galaxy]\nchart = \"mere\"\n");
    CHECK(loadCommander(library, "Ada").content->recipe.packs == std::vector<std::string>{"mod"});

    const SavedCareer after = withCurrentPacks(library, before);
    CHECK(after.content->recipe.packs == std::vector<std::string>{"mod", "new"});
    CHECK(after.commander.boat.hull != before.commander.boat.hull);
    CHECK(hullOf(after) == "skiff");
    CHECK(after.content->galaxy.charts[after.content->chart.plan].id == "shoals");
}

TEST_CASE("a save keeps the seed of its chart") {
    const test::Shelf shelf;
    const game::SharedContent content = shelf.library.content({.chartSeed = UINT64_MAX});
    const game::Commander commander = newCommander(*content);
    saveCommander(shelf.library, {content, commander});
    const SavedCareer loaded = loadCommander(shelf.library, commander.name);
    CHECK(loaded.content->chart[commander.system].name == content->chart[commander.system].name);
    CHECK(loaded.content->recipe.chartSeed == UINT64_MAX);
}

} // namespace
} // namespace twinwake::storage

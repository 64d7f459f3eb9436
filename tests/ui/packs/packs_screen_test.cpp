#include "packs/packs_screen.hpp"
#include "ui/harness.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

struct PacksHarness : test::Harness {
    void openFromTitle() {
        tap(input::Key::Down, titleRow("Packs"));
        tap(input::Key::Enter);
        REQUIRE(screen() == "packs");
    }

    [[nodiscard]] bool hasHull(std::string_view id) {
        return game.services().resources.content()->flight.hulls.find(id).has_value();
    }

    /// Without spaces, since lines may break anywhere.
    [[nodiscard]] bool shows(std::string words) {
        std::string all;
        for (const PacksScreen::Line& line : top<PacksScreen>().linesShown())
            all += line.text;
        std::erase(all, ' ');
        std::erase(words, ' ');
        return all.find(words) != std::string::npos;
    }

    void writePack(const std::string& toml) const {
        folder.write("packs/mine/pack.toml", "id = 'mine'\n" + toml);
    }
};

} // namespace

TEST_CASE_FIXTURE(PacksHarness, "with no packs, the Packs screen says where they go") {
    openFromTitle();
    CHECK(shows(library.data().packs().string()));
    tap(input::Key::Escape);
    CHECK(screen() == "title");
}

TEST_CASE_FIXTURE(PacksHarness, "a pack is switched off and on, and the choice is stored") {
    install("mine", "[hulls.dart]\nlike = 'coble'");
    openFromTitle();
    CHECK(hasHull("dart"));
    tap(input::Key::Enter);
    CHECK_FALSE(hasHull("dart"));
    CHECK(storage::Library{library.data()}.recipe().packs.empty());
    tap(input::Key::Right);
    CHECK(hasHull("dart"));
}

TEST_CASE_FIXTURE(PacksHarness, "every fault can be read, a panelful at a time, with a pad") {
    std::string toml;
    for (int n = 1; n <= 30; ++n)
        toml += "bad" + std::to_string(n) + "x = { = }\n";
    writePack(toml);
    tap(input::Key::F12);
    openFromTitle();
    CHECK(shows("pack.toml: line 2: bad1x"));
    CHECK_FALSE(shows("bad30x"));
    plugIn(0);
    tap(0, input::PadControl::LeftBumper); // Back from the first panelful is the last.
    CHECK_FALSE(shows("bad1x"));
    CHECK(shows("line 31: bad30x"));
}

TEST_CASE_FIXTURE(PacksHarness, "the key and the row both read packs again") {
    openFromTitle();
    const game::SharedContent before = game.services().resources.content();
    writePack("[hulls.dart]\nlike = 'coble'");
    tap(input::Key::Enter);
    CHECK(hasHull("dart"));
    CHECK_FALSE(before->flight.hulls.find("dart"));

    writePack("[hulls.dart]\nlike = 'cobel'");
    tap(input::Key::F12);
    CHECK_FALSE(hasHull("dart"));
    CHECK(shows("did you mean \"coble\"?"));

    tap(input::Key::Down);
    std::filesystem::remove_all(library.data().packs());
    tap(input::Key::F12);
    tap(input::Key::Enter);
    CHECK(shows("To install one"));
}

} // namespace twinwake::ui

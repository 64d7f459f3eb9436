#include "harness.hpp"
#include "shipyard/gallery.hpp"
#include "shipyard/imports.hpp"
#include "support/content.hpp"
#include "twinwake/storage/folders.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::ui {
namespace {

using input::Key;
using input::PadControl;

constexpr std::string_view wedge = "v 0 0 48\nv -48 -16 -48\nv 48 -16 -48\nv 0 16 -48\n"
                                   "f 1 2 3\nf 1 3 4\nf 1 4 2\nf 2 4 3\n";

/// In the shipyard, with a folder to browse that holds `ships/cutter.obj` and some other files.
struct Shipyard : test::Harness {
    test::ScratchFolder files;

    Shipyard() {
        files.write("ships/cutter.obj", wedge);
        files.write("ships/Zero.OBJ", "not a ship\n");
        files.write("ships/a photo.png", "");
        files.write("ships/.hidden.obj", wedge);
        game.services().preferences.browsing = files.path();
        openShipyard(game.frame(), game.services());
        frames(2);
    }

    [[nodiscard]] std::size_t facesOf(std::string_view hull) {
        return game.services().resources.meshes()[test::ref<flight::Hull>(hull)].faces.size();
    }

    /// From the gallery, by keys: `place` counts among the files that show.
    void import(int place) {
        tap(Key::F);
        tap(Key::Enter, 2);
        tap(Key::Down, place);
        tap(Key::Enter);
    }
};

} // namespace

TEST_CASE("the gallery shows every ship, in either look") {
    Shipyard yard;
    CHECK(yard.top<Gallery>().onShow().title == "Coble");
    const std::size_t hulls = test::standard().flight.hulls.size();
    std::set<std::string> seen;
    for (std::size_t i = 0; i < hulls; ++i) {
        seen.insert(yard.top<Gallery>().onShow().hull->id);
        yard.tap(Key::Down);
    }
    CHECK(seen.size() == hulls);

    yard.tap(Key::Enter);
    CHECK(loadSettings(yard.library).settings.picture.look == render::Look::Solid);
    yard.tap(Key::Escape);
    CHECK(yard.screen() == "title");
}

TEST_CASE("the gallery takes in a pack's hull as soon as the packs are reloaded") {
    Shipyard yard;
    yard.install("more", "[hulls.punt]\nlike = \"dory\"\ntitle = \"Punt\"\n");
    yard.tap(Key::Down, 8);
    CHECK(yard.top<Gallery>().onShow().title == "Punt");
    CHECK(yard.top<Gallery>().onShow().mesh->faces.size() == yard.facesOf("dory"));
}

TEST_CASE("a pad alone imports a ship, switches it off and on, and removes it") {
    Shipyard yard;
    const std::size_t ours = yard.facesOf("cutter");
    yard.plugIn(0);
    yard.frames(2);
    yard.tap(0, PadControl::West);
    yard.tap(0, PadControl::South);
    CHECK(yard.screen() == "file chooser");
    yard.tap(0, PadControl::South, 2);
    CHECK(yard.top<Imports>().report() ==
          "Imported 1 ship from cutter.obj.\n4 vertices, 6 edges and 4 faces in all.\n"
          "\nWarning: 4 faces with no colour painted like the hull's own shape.");
    CHECK(yard.facesOf("cutter") == 4);

    for (int row = 0; row < 2; ++row) { // All imports, and then this one.
        yard.tap(0, PadControl::Down);
        yard.tap(0, PadControl::Right);
        CHECK(yard.facesOf("cutter") == ours);
        yard.tap(0, PadControl::Right);
        CHECK(yard.facesOf("cutter") == 4);
    }

    yard.tap(0, PadControl::West);
    yard.tap(0, PadControl::Down);
    yard.tap(0, PadControl::South);
    CHECK(yard.facesOf("cutter") == ours);
    CHECK(storedShips(yard.library).empty());
}

TEST_CASE("an import that flies backwards is swung round in the gallery, for good") {
    Shipyard yard;
    yard.import(0);
    yard.tap(Key::Escape);
    yard.tap(Key::Down, 3);
    REQUIRE(yard.top<Gallery>().onShow().shape == "cutter");
    const auto hasTipAt = [&](float ahead) {
        const model::Mesh stored = storedShips(yard.library).at(0).mesh.value();
        return std::ranges::count(stored.vertices, glm::vec3{0, 0, ahead}) == 1;
    };
    CHECK(hasTipAt(48));
    yard.plugIn(0);
    yard.frames(2);
    yard.tap(0, PadControl::North, 2);
    CHECK(hasTipAt(-48));
}

TEST_CASE("an import is there when the game next starts") {
    Shipyard yard;
    yard.import(0);
    App again{yard.library, {}};
    CHECK(again.services().resources.meshes()[test::ref<flight::Hull>("cutter")].faces.size() == 4);
}

TEST_CASE("a file with no ships is refused by name, and earlier imports stay") {
    Shipyard yard;
    yard.import(0);
    yard.tap(Key::Escape);
    yard.game.services().preferences.browsing = yard.files.path();
    yard.import(1);
    CHECK(yard.top<Imports>().report().starts_with("Nothing was imported from Zero.OBJ."));
    CHECK(yard.facesOf("cutter") == 4);
}

TEST_CASE("the file chooser goes up, and stays put if a folder has gone") {
    Shipyard yard;
    const std::filesystem::path& browsing = yard.game.services().preferences.browsing;
    yard.tap(Key::F);
    yard.tap(Key::Enter, 2);
    CHECK(browsing == yard.files.path() / "ships");
    yard.tap(Key::Up);
    yard.tap(Key::Enter);
    CHECK(browsing == yard.files.path());

    std::filesystem::remove_all(yard.files.path() / "ships");
    yard.tap(Key::Enter);
    CHECK(browsing == yard.files.path());
    CHECK(yard.game.frame().notices.showing().find("cannot be opened") != std::string::npos);
}

TEST_CASE("the file chooser takes a typed path, to a folder or a file") {
    Shipyard yard;
    const auto type = [&yard](const std::string& text) {
        yard.tap(Key::X);
        yard.devices.typed = text;
        yard.frames();
        yard.tap(Key::Enter);
    };
    yard.tap(Key::F);
    yard.tap(Key::Enter);
    type("no such thing");
    CHECK(yard.screen() == "Path");
    yard.tap(Key::Escape);
    type("ships/");
    CHECK(yard.game.services().preferences.browsing == yard.files.path() / "ships");
    type('"' + storage::utf8Of(yard.files.path() / "ships" / "cutter.obj") + '"');
    CHECK(yard.facesOf("cutter") == 4);
    CHECK(storage::pathTyped("~/a/../b", "elsewhere") == storage::homeFolder() / "b");
}

} // namespace twinwake::ui

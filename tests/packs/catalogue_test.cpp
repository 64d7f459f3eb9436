#include "twinwake/math/hash.hpp"
#include "workbench.hpp"

#include <doctest/doctest.h>

namespace twinwake::packs {
namespace {

using Ids = std::vector<std::string>;

int boltDamage(const game::Content& content) {
    return content.flight.weapons[test::ref<flight::Weapon>("bolt", content)].damage.whole();
}

} // namespace

TEST_CASE("the game's own rows keep their places and figures when a pack adds a thousand") {
    const auto& own = test::standard().flight.hulls;
    const auto& more =
        test::withPack(test::numbered(1'000, "[hulls.a#]\nlike = 'coble'\n")).flight.hulls;
    REQUIRE(more.size() == own.size() + 1'000);
    for (std::size_t i = 0; i < own.size(); ++i)
        CHECK(hashOf(more.rows[i]) == hashOf(own.rows[i]));
    CHECK(more.rows[own.size() + 1].id == "a2"); // As written, where sorting would give a10.
}

TEST_CASE("installed packs load by name, each after those that it needs") {
    const test::Workbench bench;
    bench.install("a", "needs = ['c']\n[weapons.bolt]\ndamage = 1");
    bench.install("b");
    bench.install("c", "[weapons.bolt]\ndamage = 3");
    const Catalogue catalogue = bench.open();
    CHECK(catalogue.recipe().packs == Ids{"c", "a", "b"});
    CHECK(boltDamage(*catalogue.content(catalogue.recipe())) == 1);
    CHECK(catalogue.check(bench.folder.path() / "a").empty());
    CHECK(test::has(bench.faults("a"), "line 2: needs: the pack \"c\" is missing"));
}

TEST_CASE("a faulty installed pack is left out with a warning, and so is whatever needs it") {
    const test::Workbench bench;
    bench.install("bad", "[weapons.bolt]\ndamage = -1");
    bench.install("child", "needs = ['bad']");
    bench.install("good");
    bench.install("ping", "needs = ['pong']");
    bench.install("pong", "needs = ['ping']");
    bench.folder.write("twin/pack.toml", "id = 'GOOD'");
    const Catalogue catalogue = bench.open();
    CHECK(catalogue.recipe().packs == Ids{"good"});
    REQUIRE(catalogue.warnings().size() == 5);
    CHECK(test::has(catalogue.warnings().front(), "line 3: weapons.bolt.damage: must be"));
    CHECK(test::has(catalogue.warnings().back(), "is also the id of the pack in"));
}

TEST_CASE("an added pack stands in for its installed self, and a fault in it is fatal") {
    const test::Workbench bench;
    const test::Workbench work;
    bench.install("mine", "[weapons.bolt]\ndamage = 1");
    const auto draft = work.install("mine", "[weapons.bolt]\ndamage = 2");
    const Catalogue catalogue{{.installed = bench.folder.path(), .added = {draft, draft}}};
    CHECK(catalogue.recipe().packs == Ids{"mine"});
    CHECK(boltDamage(*catalogue.content(catalogue.recipe())) == 2);
    CHECK_THROWS_AS(Catalogue({.added = {work.install("mine", "oops = 1")}}), FaultyContent);
}

TEST_CASE("a switch is stored, and a recipe may still name a pack that is off") {
    const test::Workbench bench;
    bench.install("mine", "[weapons.bolt]\ndamage = 1");
    bench.open().switchPack("mine", false);
    Catalogue catalogue = bench.open();
    CHECK(catalogue.recipe().packs.empty());
    CHECK(catalogue.warnings().empty());
    CHECK(boltDamage(*catalogue.content({.packs = {"mine"}})) == 1);
    catalogue.switchPack("mine", true);
    CHECK(bench.open().recipe().packs == Ids{"mine"});
}

TEST_CASE("switches that cannot be read are reported, and not written over") {
    const test::Workbench bench;
    bench.install("mine");
    const auto file = bench.folder.write("switches.toml", "version = 9");
    Catalogue catalogue = bench.open();
    CHECK(catalogue.warnings().size() == 1);
    CHECK_THROWS_AS(catalogue.switchPack("mine", false), FileError);
    CHECK(readFile(file, kilobyte) == "version = 9");
}

TEST_CASE("an edit shows only after a reload, and never in content that is in use") {
    const test::Workbench bench;
    bench.install("mine", "[weapons.bolt]\ndamage = 1");
    Catalogue catalogue = bench.open();
    const game::SharedContent inPlay = catalogue.content(catalogue.recipe());
    bench.install("mine", "[weapons.bolt]\ndamage = 2");
    CHECK(catalogue.content(catalogue.recipe()) == inPlay);
    catalogue.reload();
    CHECK(boltDamage(*catalogue.content(catalogue.recipe())) == 2);
    CHECK(boltDamage(*inPlay) == 1);
}

TEST_CASE("whatever a recipe lacks is named") {
    const auto content = [](const game::Recipe& recipe) {
        test::builtInPacks().content(recipe).reset();
    };
    CHECK_THROWS_WITH_AS(content({.packs = {"gone"}}), doctest::Contains("\"gone\""),
                         MissingContent);
    CHECK_THROWS_WITH_AS(content({.ruleSet = "odd"}), doctest::Contains("\"odd\""), MissingContent);
    CHECK_THROWS_WITH_AS(content({.chart = "lost"}), doctest::Contains("\"lost\""), MissingContent);
}

TEST_CASE("a mesh is found from the file that names it, in any letter case") {
    const test::Workbench bench;
    bench.install("mine");
    bench.folder.write("mine/fleet/Hulls.TOML",
                       "[hulls.a]\nlike = 'coble'\nshape = '../art/a.obj'");
    bench.folder.write("mine/Art/A.OBJ", "shape");
    const Catalogue catalogue = bench.open();
    CHECK(catalogue.read(catalogue.content(catalogue.recipe())->flight.hulls.rows.back().shape) ==
          "shape");
    bench.folder.write("mine/fleet/Hulls.TOML",
                       "[hulls.a]\nlike = 'coble'\nshape = '../art/b.obj'");
    CHECK(test::has(bench.faults("mine"), R"(no file "art/b.obj"; did you mean "art/a.obj"?)"));
}

TEST_CASE("packs and switches of version 1 open") {
    const Catalogue catalogue{{.installed = test::fixture("packs/version-1")}};
    CHECK(catalogue.warnings().empty());
    CHECK(catalogue.recipe().packs == Ids{"example"});
    const auto calm = catalogue.content({.packs = {"example", "idle"}, .ruleSet = "calm"});
    CHECK(calm->flight.weapons.rows.back().damage == flight::Energy::of(1));
    CHECK(hashOf(calm->arena.duel) == hashOf(test::classic().arena.duel));
}

} // namespace twinwake::packs

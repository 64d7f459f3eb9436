#include "old_content.hpp"
#include "old_ids.hpp"
#include "programs.hpp"
#include "twinwake/game/duel.hpp"

#include <doctest/doctest.h>

namespace twinwake::legacy {

TEST_CASE("each old ship and laser is shown as our nearest, and has no shape of its own") {
    const flight::Rules& rules = test::oldContent().flight;
    for (const OldRow& ship : oldShips) {
        INFO(ship.id);
        const flight::Hull& old = rules.hulls[rowOf(rules.hulls, ship.id)];
        const flight::Hull& ours = rules.hulls[rowOf(rules.hulls, ship.nearest)];
        CHECK(old.shape == ours.shape);
        CHECK(old.title == ours.title);
    }
    for (const OldRow& laser : oldLasers)
        CHECK(rules.weapons[rowOf(rules.weapons, laser.id)].title ==
              rules.weapons[rowOf(rules.weapons, laser.nearest)].title);
}

TEST_CASE("the nearest hull to each of the old duel's ships is one that ours offers") {
    const Rows<flight::Hull>& old = test::oldContent().flight.hulls;
    const Rows<flight::Hull>& ours = test::standard().flight.hulls;
    CHECK(game::offeredInDuels(old).size() == 9);
    for (const Ref<flight::Hull> hull : game::offeredInDuels(old))
        CHECK(ours[rowOf(ours, oldRowNamed(oldShips, old[hull].id)->nearest)].inDuels);
}

TEST_CASE("Twinwake neither lists the old pack nor begins a game with it") {
    const test::Today today;
    CHECK(today.library.recipe().packs.empty());
    for (const packs::Entry& pack : today.library.catalogue().entries())
        CHECK(pack.id != oldPack);
    CHECK(!today.content->galaxy.charts.find("release_0_1"));
}

} // namespace twinwake::legacy

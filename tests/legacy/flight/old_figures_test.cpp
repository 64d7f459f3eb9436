#include "old_content.hpp"
#include "support/range.hpp"
#include "twinwake/game/invasion.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

using test::Range;

namespace {

/// Seat 0 holds the trigger, with seat 1 in its sights.
Range withOldLaser(std::string_view laser) {
    Range range{test::oldContent("classic")};
    range.seat({}, forward, range.armedWith(laser));
    range.seat(vectorOf(0, 0, 1000));
    range.controls[0].buttons = {Button::Fire};
    return range;
}

template <class Row>
std::string offeredIds(const Rows<Row>& rows) {
    std::string ids;
    for (const Ref<Row> ref : game::offeredInDuels(rows))
        ids += rows[ref].id + " ";
    return ids;
}

} // namespace

TEST_CASE("with the 0.1 pack, duels offer its ships and lasers alone, in its order") {
    const Rules& rules = test::oldContent().flight;
    CHECK(offeredIds(rules.hulls) ==
          "cobra_mk_3 python anaconda viper sidewinder mamba krait moray thargoid ");
    CHECK(offeredIds(rules.weapons) == "pulse beam military mining ");
    CHECK(rules.hulls[rules.loadout.hull].id == "cobra_mk_3");
    CHECK(rules.hulls[rules.loadout.hull].title == "Coble");
}

TEST_CASE("0.1's ships have its figures under each of its rule sets") {
    const Range modern{test::oldContent("modern")};
    const Range classic{test::oldContent("classic")};
    const Hull& python = modern.rules.hulls[modern.hull("python")];
    CHECK(python.targetRadius == Length::of(102));
    CHECK(python.seat.shield == Energy::of(310));
    CHECK(python.topSpeed == Speed::of(20) * 3 / 2);
    CHECK(classic.rules.hulls[classic.hull("python")].targetRadius == Length::of(80));
    CHECK(classic.rules.hulls[classic.hull("python")].seat.shield == Energy::of(255));
}

TEST_CASE("0.1's waves hold only its pirates, and from the fifth, Thargoids") {
    const game::Content& content = test::oldContent();
    const auto thargoid = test::ref<game::Raider>("thargoid", content);
    for (int number = 1; number <= 12; ++number) {
        const game::Wave wave = waveOf(number, defaultInvasion(content, 1), content);
        CHECK((std::ranges::count(wave, thargoid) > 0) == (number >= 5));
        CHECK(std::ranges::min(wave) >= test::ref<game::Raider>("sidewinder", content));
    }
}

TEST_CASE("each laser has release 0.1's damage, cadence and endurance") {
    struct Row {
        const char* laser;
        int damage, interval, shots;
    };
    for (const Row row : {Row{"pulse", 7, 5, 81}, {"beam", 7, 1, 35}, {"military", 11, 1, 35}}) {
        Range range = withOldLaser(row.laser);
        range.runUntil(EventKind::Hit);
        CHECK(range.last(EventKind::Hit).amount == Energy::of(row.damage));
        int shots = 1;
        while (range.runUntil(EventKind::InstantShotFired) == beats(row.interval))
            ++shots;
        CHECK(shots == row.shots);
        CHECK(range.runUntil(EventKind::InstantShotFired) == beats(8));
    }
}

TEST_CASE("the mining laser never overheats") {
    Range range = withOldLaser("mining");
    range.run(beats(25 * 10));
    CHECK(range.count(EventKind::InstantShotFired) == 10);
    CHECK(range.last(EventKind::Hit).amount == Energy::of(25));
}

TEST_CASE("only a military laser harms the Constrictor") {
    for (const std::string_view laser : {"pulse", "beam", "military", "mining"}) {
        Range range{test::oldContent("classic")};
        range.seat({}, forward, range.armedWith(laser));
        const Ship& prey = range.ship("constrictor", vectorOf(0, 0, 1000));
        range.tap(0, Button::Fire);
        CHECK(prey.energy == Energy::of(laser == "military" ? 252 * 4 - 23 : 252 * 4, 4));
    }
}

} // namespace twinwake::flight

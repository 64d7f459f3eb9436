#include "support/files.hpp"
#include "support/refusal.hpp"
#include "twinwake/assets/assets.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/game/duel.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

using flight::Energy;
using flight::Laser;

std::string rulesRefusal(std::string_view text) {
    return test::refusalFrom([&] { return parseRules(text, "mine.toml"); });
}

} // namespace

TEST_CASE("a rules file changes only what it names") {
    const game::Rules rules = loadRules(test::fixture("rules/v1.toml").string(), {});
    CHECK(rules.flight.lasers[Laser::Pulse].seatDamage == Energy::of(25, 2));
    CHECK(rules.flight.lasers[Laser::Beam].seatDamage == Energy::of(7));
    CHECK(rules.flight.ships[flight::ShipType::Viper].seat.shield == Energy::of(100));
    CHECK(rules.flight.ships[flight::ShipType::Krait].seat.shield == Energy::of(300));
}

TEST_CASE("the data folder overrides a built-in set") {
    const test::ScratchFolder folder;
    folder.write("rules/classic.toml", "\xEF\xBB\xBF\r\n[Missile]\r\n\r\nDAMAGE = 99\r\n");
    const game::Rules rules = loadRules("Classic", {folder.path()});
    CHECK(rules.flight.missile.damage == Energy::of(99));
    CHECK(rules.duel.backToBack);
}

TEST_CASE("a bad rules file is refused with the file, the line and the cause") {
    CHECK(rulesRefusal("[missile]\ndamadge = 1") ==
          "mine.toml: line 2: missile.damadge: unknown key");
    CHECK(rulesRefusal("[ships.x_wing]") == "mine.toml: line 1: ships.x_wing: unknown key");
    CHECK(rulesRefusal("[missile]\n\nfuse = 1e99") ==
          "mine.toml: line 3: missile.fuse: must be a number from 50 to 2000");
    CHECK(rulesRefusal("missile.fuse = nan").ends_with("from 50 to 2000"));
    CHECK(rulesRefusal("missile = 3").ends_with("missile: must be a table"));
    CHECK(rulesRefusal("base = \"old\"").ends_with("\"old\" is not one of modern, classic"));
    CHECK(rulesRefusal("version = 2").ends_with("2 is newer than this game reads (1)"));
    CHECK(rulesRefusal("\n[missile").starts_with("mine.toml: line 2: "));
    CHECK(rulesRefusal("a = " + std::string(100'000, '[')).starts_with("mine.toml: line 1: "));
}

TEST_CASE("every laser, and every ship that duels offer, is tuned for the modern rules") {
    const auto tuned = [](const char* group, std::string_view name) {
        const std::string table = std::string{"["} + group + "." + std::string{name} + "]";
        CHECK_MESSAGE(assets::text("rules/modern.toml").find(table) != std::string_view::npos,
                      table);
    };
    for (const flight::Laser laser : every<flight::Laser>)
        tuned("lasers", nameOf(laser));
    for (const flight::ShipType ship : game::duelShips)
        tuned("ships", nameOf(ship));
}

TEST_CASE("written rules read back to the same figures") {
    for (const RuleSet set : every<RuleSet>) {
        const game::Rules& rules = builtInRules(set);
        const game::Rules again = parseRules(formatRules(rules), "written");
        CHECK(formatRules(again) == formatRules(rules));
        CHECK(again.flight.agility.bestSpeed == rules.flight.agility.bestSpeed);
        CHECK(again.duel.boundary.closedAt == rules.duel.boundary.closedAt);
    }
}

TEST_CASE("a damaged rules file is read, or refused by name") {
    const std::string whole = readFile(test::fixture("rules/v1.toml"), megabyte);
    Random random{1};
    for (int i = 0; i < 300; ++i) {
        std::string text = whole;
        const int place = random.below(static_cast<int>(text.size()));
        text[place] = static_cast<char>(random.below(256));
        const std::string refusal = rulesRefusal(text);
        CHECK((refusal == "accepted" || refusal.starts_with("mine.toml: line ")));
    }
}

} // namespace twinwake::storage

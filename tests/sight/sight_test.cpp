#include "support/content.hpp"
#include "support/files.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/sight/sight.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace twinwake::sight {
namespace {

sim::Sight seenBy(flight::SeatIndex seat, const game::Game& game) {
    sim::Sight sight;
    look(game, seat, test::standard(), sight);
    return sight;
}

void collectKeys(const nlohmann::json& value, std::vector<std::string>& keys) {
    if (!value.is_structured()) return;
    for (const auto& entry : value.items()) {
        if (value.is_object()) keys.push_back(entry.key());
        collectKeys(entry.value(), keys);
    }
}

} // namespace

TEST_CASE("a sight is in the frame of its own ship") {
    game::Duel duel = start(defaultDuel(test::standard(), 1), test::standard());
    // It faces the world's +x, so the world's -z is on its right.
    duel.world.shipOf(0).pose = {vectorOf(100, 0, 0), facing({unity, {}, {}}, {{}, unity, {}})};
    flight::Ship& other = duel.world.shipOf(1);
    other.pose = {vectorOf(1'100, 50, -200)};
    other.speed = flight::Speed::of(10);

    const sim::Sight sight = seenBy(0, duel);
    const sim::Contact& enemy = *std::ranges::find_if(sight.ships, &sim::Contact::enemy);
    CHECK(enemy.seat == 2);
    CHECK(enemy.position.x == doctest::Approx(200));
    CHECK(enemy.position.y == doctest::Approx(50));
    CHECK(enemy.position.z == doctest::Approx(1'000));
    CHECK(enemy.velocity.x == doctest::Approx(-150)); // Ten a beat, along the world's +z.
    CHECK(enemy.lead.x < enemy.position.x);
    CHECK(sight.centre.z == doctest::Approx(-100));
    CHECK_FALSE(sight.weaponsFree);
}

TEST_CASE("in every mode, features stay in range and the manual names every key") {
    const std::string manual = readFile(test::projectFile("docs/programs.md"), megabyte);
    REQUIRE(featureNames().size() == featureCount);
    std::vector<std::string> keys;
    for (const game::PlayMode& mode : test::standard().arena.modes) {
        game::DuelSetup duel = defaultDuel(test::standard(), 1, 3);
        duel.mode = test::standard().arena.modes.refTo(mode);
        const game::InvasionSetup defence{1, duel.entrants, game::Weather::Gale};
        constexpr flight::PilotKind ace = flight::PilotKind::Ace;
        game::Runner runner{test::shared(test::standard()),
                            mode.versus ? game::Setup{duel} : defence, game::Lineup{ace, ace, ace}};
        for (int second = 0; second < 20; second += 2) {
            runner.playOut(seconds(second));
            const auto line = nlohmann::json::parse(lineOf(seenBy(1, runner.game())));
            collectKeys(line, keys);
            REQUIRE(std::ranges::all_of(line["features"],
                                        [](double each) { return std::abs(each) <= 1; }));
        }
    }
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    for (const std::string& key : keys)
        CHECK_MESSAGE(manual.find('`' + key + '`') != std::string::npos, key);
}

} // namespace twinwake::sight

#include "old_chart.hpp"
#include "support/files.hpp"
#include "twinwake/galaxy/market.hpp"
#include "twinwake/legacy/legacy.hpp"
#include "twinwake/storage/commander_file.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace twinwake::galaxy {
namespace {

/// Without the heading.
std::vector<std::string> referenceRows(std::string_view name) {
    std::ifstream in{test::reference(name)};
    std::vector<std::string> rows;
    for (std::string row; std::getline(in, row);)
        rows.push_back(row.substr(0, row.find('\r')));
    REQUIRE(rows.size() > 1);
    rows.erase(rows.begin());
    return rows;
}

std::array<int, 5> fiveNumbers(const std::string& row) {
    return nlohmann::json::parse('[' + row + ']');
}

} // namespace

TEST_CASE("every system measured from the original" * doctest::skip(!test::haveReference())) {
    const std::vector<std::string> rows = referenceRows("systems.csv");
    REQUIRE(rows.size() == 512);
    for (int i = 0; i < 512; ++i) {
        const System& s = oldChart()[{1 + i / systemsPerGalaxy, i % systemsPerGalaxy}];
        CHECK(rows[i] ==
              fmt::format("{},{},{},{},{},{},{},{},{},{},{},{}", s.id.galaxy, s.id.index, s.name,
                          s.position.x, s.position.y, numberIn(oldChart().economies, s.economy),
                          numberIn(oldChart().governments, s.government), s.techLevel, s.population,
                          s.productivity, s.radiusKm, inhabitantsOf(oldRules(), oldChart(), s.id)));
    }
}

TEST_CASE("every market measured from the original" * doctest::skip(!test::haveReference())) {
    for (const std::string& row : referenceRows("markets.csv")) {
        CAPTURE(row);
        const auto [economy, byte, goods, price, stock] = fiveNumbers(row);
        const auto fluctuation = static_cast<std::uint8_t>(byte);
        CHECK(
            priceOf(oldRules(), oldChart().goods[goods], oldChart().economies[economy], fluctuation)
                .raw == price);
        CHECK(stockOf(oldRules(), oldChart().goods[goods], oldChart().economies[economy],
                      fluctuation) == stock);
    }
}

TEST_CASE("every distance measured from the original" * doctest::skip(!test::haveReference())) {
    for (const std::string& row : referenceRows("distances.csv")) {
        CAPTURE(row);
        const auto [number, from, to, classic, precise] = fiveNumbers(row);
        CHECK(distance(oldChart(), SystemId{number, from}, SystemId{number, to}).raw ==
              (classic <= 70 ? std::min(precise, 70) : precise));
    }
}

TEST_CASE("commanders saved by the original" * doctest::skip(!test::haveReference())) {
    const auto files =
        nlohmann::json::parse(std::ifstream{test::reference("commanders/expected.json")});
    REQUIRE_FALSE(files.empty());
    const test::ScratchFolder data;
    const storage::Library library{storage::DataFolder{data.path()}, legacy::simEdition(),
                                   legacy::simConverters()};
    for (const auto& file : files.items()) {
        const auto read =
            storage::inspectCommanderFile(library, test::reference("commanders") / file.key());
        const game::Commander& commander = read.career.commander;
        std::vector<int> cargo;
        for (const Ref<Goods> goods : read.career.content->chart.goods)
            cargo.push_back(commander.cargo[goods]);
        CHECK(file.value() == nlohmann::json{{"galaxy", commander.system.galaxy},
                                             {"system", oldChart()[commander.system].name},
                                             {"credits", commander.cash.raw},
                                             {"fuel", commander.fuel.raw},
                                             {"kills", commander.kills},
                                             {"missiles", commander.boat.missiles},
                                             {"legal_status", commander.offences},
                                             {"cargo", cargo},
                                             {"checksum_ok", read.checksumOk}});
    }
}

} // namespace twinwake::galaxy

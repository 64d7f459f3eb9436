#include "old_chart.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::galaxy {

TEST_CASE("Lave is as the original has it") {
    const System& system = oldChart()[lave];
    CHECK(system.seed == 0xAD38'149C'151D);
    CHECK(system.name == "Lave");
    CHECK(system.position == ChartPoint{20, 173});
    CHECK(system.economy == oldEconomy("rich_agricultural"));
    CHECK(oldRules().governments[system.government].title == "Dictatorship");
    CHECK(system.techLevel == 5);
    CHECK(system.population == 25);
    CHECK(system.productivity == 7000);
    CHECK(system.radiusKm == 4116);
    CHECK(inhabitantsOf(oldRules(), oldChart(), lave) == "Human Colonials");
    CHECK_FALSE(system.ringed);
    CHECK(oldChart().start == lave);
}

TEST_CASE("each galaxy has its seed, its first system and its way in") {
    struct Known {
        std::uint64_t seed;
        std::string first;
        int arrival;
    };
    const std::array<Known, galaxyCount> galaxies{{{0x5A4A'0248'B753, "Tibedied", 48},
                                                   {0xB494'0490'6FA6, "Ausis", 179},
                                                   {0x6929'0821'DE4D, "Riave", 51},
                                                   {0xD252'1042'BD9A, "Isrema", 243},
                                                   {0xA5A4'2084'7B35, "Anleis", 116},
                                                   {0x4B49'4009'F66A, "Veleeder", 180},
                                                   {0x9692'8012'EDD4, "Dizaen", 244},
                                                   {0x2D25'0124'DBA9, "Anesbi", 143}}};
    for (int number = 1; number <= galaxyCount; ++number) {
        const Known& known = galaxies[number - 1];
        CHECK(oldChart().systemsOf(number).front().seed == known.seed);
        CHECK(oldChart().systemsOf(number).front().name == known.first);
        CHECK(leapFrom(oldChart(), number == 1 ? 8 : number - 1) ==
              SystemId{number, known.arrival});
    }
}

TEST_CASE("there are 2,023 names among the 2,048 systems") {
    std::set<std::string> seen;
    for (int number = 1; number <= galaxyCount; ++number)
        for (const System& system : oldChart().systemsOf(number))
            seen.insert(system.name);
    CHECK(seen.size() == 2023);
}

TEST_CASE("tech levels add up by government as in the original's first galaxy") {
    std::array<int, 8> sums{};
    for (const System& system : oldChart().systemsOf(1))
        sums[numberIn(oldChart().governments, system.government)] += system.techLevel;
    CHECK(sums == std::array{160, 186, 246, 246, 262, 284, 264, 326});
}

TEST_CASE("under 2% of the names in the Shoals are on the old chart") {
    std::set<std::string> old;
    for (const System& system : oldChart().systems)
        old.insert(system.name);
    const auto shared =
        std::ranges::count_if(test::standard().chart.systems,
                              [&](const System& ours) { return old.contains(ours.name); });
    CHECK(shared * 50 < std::ssize(test::standard().chart.systems));
}

} // namespace twinwake::galaxy

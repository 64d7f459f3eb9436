#include "twinwake/galaxy/chart.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::galaxy {

TEST_CASE("Lave is as the original has it") {
    const System& system = systemAt(lave);
    CHECK(system.seed == Seed{0xAD38, 0x149C, 0x151D});
    CHECK(system.name == "Lave");
    CHECK(system.position == ChartPoint{20, 173});
    CHECK(system.economy == Economy::RichAgricultural);
    CHECK(system.government == Government::Dictatorship);
    CHECK(system.techLevel == 5);
    CHECK(system.population == 25);
    CHECK(system.productivity == 7000);
    CHECK(system.radiusKm == 4116);
    CHECK(inhabitantsOf(system) == "Human Colonials");
    CHECK_FALSE(system.hasCrater());
}

TEST_CASE("each galaxy has its seed, its first system and its way in") {
    struct Known {
        Seed seed;
        std::string first;
        int arrival;
    };
    const std::array<Known, galaxyCount> galaxies{{{{0x5A4A, 0x0248, 0xB753}, "Tibedied", 48},
                                                   {{0xB494, 0x0490, 0x6FA6}, "Ausis", 179},
                                                   {{0x6929, 0x0821, 0xDE4D}, "Riave", 51},
                                                   {{0xD252, 0x1042, 0xBD9A}, "Isrema", 243},
                                                   {{0xA5A4, 0x2084, 0x7B35}, "Anleis", 116},
                                                   {{0x4B49, 0x4009, 0xF66A}, "Veleeder", 180},
                                                   {{0x9692, 0x8012, 0xEDD4}, "Dizaen", 244},
                                                   {{0x2D25, 0x0124, 0xDBA9}, "Anesbi", 143}}};
    for (int number = 1; number <= galaxyCount; ++number) {
        const Known& known = galaxies[number - 1];
        CHECK(seedOfGalaxy(number) == known.seed);
        CHECK(systemsOf(number).front().name == known.first);
        CHECK(galacticJumpFrom(number == 1 ? 8 : number - 1) == SystemId{number, known.arrival});
    }
}

TEST_CASE("there are 2,023 names among the 2,048 systems") {
    std::set<std::string> seen;
    for (int number = 1; number <= galaxyCount; ++number)
        for (const System& system : systemsOf(number))
            seen.insert(system.name);
    CHECK(seen.size() == 2023);
}

TEST_CASE("tech levels add up by government as in the original's first galaxy") {
    Table<Government, int> sums;
    for (const System& system : systemsOf(1))
        sums[system.government] += system.techLevel;
    CHECK(sums.values == std::array{160, 186, 246, 246, 262, 284, 264, 326});
}

TEST_CASE("descriptions are short, whole, and seldom the same even with the name taken out") {
    std::set<std::string> seen;
    for (int number = 1; number <= galaxyCount; ++number) {
        for (const System& system : systemsOf(number)) {
            std::string text = descriptionOf(system);
            CAPTURE(text);
            CHECK(text.size() <= 190);
            CHECK(text.find_first_of("{}") == std::string::npos);
            const std::size_t name = text.find(system.name);
            REQUIRE(name != std::string::npos);
            seen.insert(text.erase(name, system.name.size()));
        }
    }
    CHECK(seen.size() > 1900);
}

TEST_CASE("money and distance read as people write them") {
    CHECK(textOf(Credits{0}) == "0.0 Cr");
    CHECK(textOf(Credits{-4}) == "-0.4 Cr");
    CHECK(textOf(Credits{9999}) == "999.9 Cr");
    CHECK(textOf(Credits{12'345'678}) == "1,234,567.8 Cr");
    CHECK(textOf(fullTank) == "7.0 ly");
}

} // namespace twinwake::galaxy

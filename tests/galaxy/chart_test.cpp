#include "twinwake/galaxy/chart.hpp"
#include "twinwake/math/random.hpp"

#include <doctest/doctest.h>

#include <map>

namespace twinwake::galaxy {
namespace {

SystemId called(std::string_view name, int galaxy = 1) {
    return systemNamed(galaxy, name).value();
}

/// Breadth first, which the route planner is not.
std::map<int, std::size_t> jumpsNeededFrom(SystemId start) {
    std::map<int, std::size_t> needed{{start.index, 0}};
    std::vector<SystemId> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const SystemId from = queue[next];
        for (const Jump& jump : jumpsFrom(from))
            if (needed.emplace(jump.to.index, needed[from.index] + 1).second)
                queue.push_back(jump.to);
    }
    return needed;
}

bool callsAtAnarchy(const Route& way) {
    return std::ranges::any_of(
        way, [](const Jump& jump) { return systemAt(jump.to).government == Government::Anarchy; });
}

} // namespace

TEST_CASE("Lave has six neighbours") {
    CHECK(jumpsFrom(lave) == std::vector<Jump>{{called("Diso"), {36}},
                                               {called("Leesti"), {38}},
                                               {called("Reorte"), {44}},
                                               {called("Zaonce"), {57}},
                                               {called("Orerve"), {68}},
                                               {called("Riedquat"), {70}}});
    CHECK(distance(lave, called("Quator")) == LightYears{76});
}

TEST_CASE("every link of the original exists, and no other") {
    constexpr std::array<std::size_t, galaxyCount> links{875, 881, 931, 905, 896, 945, 905, 920};
    constexpr std::array<std::size_t, galaxyCount> reached{256, 256, 254, 256, 256, 252, 229, 255};
    for (int number = 1; number <= galaxyCount; ++number) {
        std::size_t ends = 0;
        for (const System& system : systemsOf(number))
            ends += jumpsFrom(system.id).size();
        CHECK(ends == 2 * links[number - 1]);
        const SystemId start = number == 1 ? lave : galacticJumpFrom(number - 1);
        CHECK(jumpsNeededFrom(start).size() == reached[number - 1]);
    }
}

TEST_CASE("the only way to Birera counts as a full tank") {
    CHECK(distance(called("Edriuson", 3), called("Lelebi", 3)) == fullTank);
    CHECK(route(called("Ceerdi", 3), called("Birera", 3)));
}

TEST_CASE("opposite edges of the chart are far apart") {
    CHECK(distance(called("Tianve"), called("Legees")) >= LightYears{1024});
}

TEST_CASE("a position finds its own system, unless a lower one shares it") {
    std::vector<std::string> hidden;
    for (int number = 1; number <= galaxyCount; ++number)
        for (const System& system : systemsOf(number))
            if (nearestTo(number, system.position) != system.id) hidden.push_back(system.name);
    CHECK(hidden ==
          std::vector<std::string>{"Quzaarar", "Lazaso", "Tezabi", "Edtizabe", "Esusale"});
}

TEST_CASE("systems are found by name in any case, by index and by their first letters") {
    CHECK(findSystem(1, "LAVE") == lave);
    CHECK(findSystem(1, "7") == lave);
    CHECK(findSystem(8, "inzaan") == SystemId{8, 22});
    CHECK(systemsStartingWith(8, "INZAAN") == std::vector<SystemId>{{8, 22}, {8, 156}});
    CHECK(systemsStartingWith(1, "lav") == std::vector{lave});
    for (const char* nothing : {"", "Lav", "256", "-1", "7x"})
        CHECK_FALSE(findSystem(1, nothing));
}

TEST_CASE("a route is a chain of jumps in range, and as few as can be") {
    Random random = Random::stream(1);
    for (int number = 1; number <= galaxyCount; ++number) {
        const SystemId from{number, random.below(systemsPerGalaxy)};
        const auto needed = jumpsNeededFrom(from);
        for (int trial = 0; trial < 12; ++trial) {
            const SystemId to{number, random.below(systemsPerGalaxy)};
            const auto way = route(from, to);
            REQUIRE(way.has_value() == needed.contains(to.index));
            if (!way) continue;
            CHECK(way->size() == needed.at(to.index));
            SystemId at = from;
            for (const Jump& jump : *way) {
                CHECK(jump.distance == distance(at, jump.to));
                CHECK(jump.distance <= fullTank);
                at = jump.to;
            }
            CHECK(at == to);
        }
    }
    CHECK(route(lave, lave) == Route{});
    CHECK_FALSE(route(lave, {2, 7}));
}

TEST_CASE("the safest route goes round anarchies that the quickest goes through") {
    int quickest = 0;
    int safest = 0;
    for (int index = 0; index < systemsPerGalaxy; index += 8) {
        quickest += callsAtAnarchy(*route(lave, {1, index})) ? 1 : 0;
        safest += callsAtAnarchy(*route(lave, {1, index}, RouteKind::Safest)) ? 1 : 0;
    }
    CHECK(safest < quickest);
}

} // namespace twinwake::galaxy

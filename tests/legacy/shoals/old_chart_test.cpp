#include "old_chart.hpp"

#include <doctest/doctest.h>

namespace twinwake::galaxy {
namespace {

SystemId called(std::string_view name, int galaxy = 1) {
    return systemNamed(oldChart(), galaxy, name).value();
}

} // namespace

TEST_CASE("Lave has six neighbours") {
    CHECK(jumpsFrom(oldChart(), lave) == std::vector<Jump>{{called("Diso"), {36}},
                                                           {called("Leesti"), {38}},
                                                           {called("Reorte"), {44}},
                                                           {called("Zaonce"), {57}},
                                                           {called("Orerve"), {68}},
                                                           {called("Riedquat"), {70}}});
    CHECK(distance(oldChart(), lave, called("Quator")) == Leagues{76});
}

TEST_CASE("every link of the original exists, and no other") {
    constexpr std::array<std::size_t, galaxyCount> links{875, 881, 931, 905, 896, 945, 905, 920};
    constexpr std::array<int, galaxyCount> reached{256, 256, 254, 256, 256, 252, 229, 255};
    for (int number = 1; number <= galaxyCount; ++number) {
        std::size_t ends = 0;
        for (const System& system : oldChart().systemsOf(number))
            ends += jumpsFrom(oldChart(), system.id).size();
        CHECK(ends == 2 * links[number - 1]);
        const SystemId start = number == 1 ? lave : leapFrom(oldChart(), number - 1);
        const JumpCounts counts = jumpCountsFrom(oldChart(), start);
        CHECK(256 - std::ranges::count(counts, std::optional<int>{}) == reached[number - 1]);
    }
}

TEST_CASE("the only way to Birera counts as a full tank") {
    CHECK(distance(oldChart(), called("Edriuson", 3), called("Lelebi", 3)) == Leagues{70});
    CHECK(route(oldChart(), called("Ceerdi", 3), called("Birera", 3)));
}

TEST_CASE("on the old chart a step across is 0.4 light years, and a step down 0.2") {
    const auto text = [](ChartPoint to) { return oldChart().textOf(distance(oldChart(), {}, to)); };
    CHECK(text({10, 0}) == "4.0 ly");
    CHECK(text({0, 10}) == "2.0 ly");
    CHECK(text({9, 24}) == "6.0 ly");
    CHECK(text({17, 10}) == "7.0 ly"); // 7.09, which is near enough.
    CHECK(text({18, 0}) == "7.2 ly");
}

TEST_CASE("opposite edges of the chart are far apart") {
    CHECK(distance(oldChart(), called("Tianve"), called("Legees")) >= Leagues{1024});
}

TEST_CASE("a position finds its own system, unless a lower one shares it") {
    std::vector<std::string> hidden;
    for (int number = 1; number <= galaxyCount; ++number)
        for (const System& system : oldChart().systemsOf(number))
            if (nearestTo(oldChart(), number, system.position) != system.id)
                hidden.push_back(system.name);
    CHECK(hidden ==
          std::vector<std::string>{"Quzaarar", "Lazaso", "Tezabi", "Edtizabe", "Esusale"});
}

TEST_CASE("old systems are found by name in any case, by index and by their first letters") {
    CHECK(findSystem(oldChart(), 1, "LAVE") == lave);
    CHECK(findSystem(oldChart(), 1, "7") == lave);
    CHECK(findSystem(oldChart(), 8, "inzaan") == SystemId{8, 22});
    CHECK(systemsStartingWith(oldChart(), 8, "INZAAN") == std::vector<SystemId>{{8, 22}, {8, 156}});
    CHECK(systemsStartingWith(oldChart(), 1, "lav") == std::vector{lave});
    for (const char* nothing : {"", "Lav", "256", "-1", "7x"})
        CHECK_FALSE(findSystem(oldChart(), 1, nothing));
}

} // namespace twinwake::galaxy

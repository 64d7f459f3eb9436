#include "../sim.hpp"
#include "support/content.hpp"
#include "twinwake/files/files.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {

TEST_CASE("near and route list jumps in tenths") {
    const galaxy::Chart& chart = standard().chart;
    const galaxy::Jump nearest = jumpsFrom(chart, chart.start).front();
    const std::string& there = chart[nearest.to].name;
    const std::string expected = "index,name,distance\n" + std::to_string(nearest.to.index) + ',' +
                                 there + ',' + std::to_string(nearest.distance.raw) + '\n';
    CHECK(sim({"near", chart[chart.start].name, "--format", "csv"}).out.starts_with(expected));
    CHECK(sim({"route", std::to_string(chart.start.index), there, "--format", "csv"}).out ==
          expected);
}

TEST_CASE("galaxy lists every reach unless told which") {
    CHECK(std::ranges::count(sim({"galaxy", "--format", "csv"}).out, '\n') == 1351);
    CHECK(std::ranges::count(sim({"galaxy", "--galaxy", "9"}).out, '\n') == 151);
    for (const char* number : {"0", "10", "x"}) {
        CHECK(sim({"galaxy", "--galaxy", number}).status == 2);
        CHECK(sim({"surface", "--galaxy", number}).status == 2);
    }
}

TEST_CASE("market takes a system or one of the chart's economies") {
    const galaxy::Chart& chart = standard().chart;
    const auto system =
        std::ranges::find(chart.systems, chart.economies[5], &galaxy::System::economy);
    CHECK(sim({"market", system->name}).out == sim({"market", "--economy", "5"}).out);
    CHECK(sim({"market"}).status == 2);
    CHECK(sim({"market", "0", "--economy", "5"}).status == 2);
    CHECK(sim({"market", "--economy", "9"}).status == 0);
    CHECK(sim({"market", "--economy", "10"}).status == 2);
}

TEST_CASE("a system in another galaxy is pointed to") {
    const galaxy::Chart& chart = standard().chart;
    const auto stranger =
        std::ranges::find_if(chart.systemsOf(2), [&](const galaxy::System& system) {
            return !systemNamed(chart, 1, system.name);
        });
    const SimResult result = sim({"near", stranger->name});
    CHECK(result.status == 1);
    CHECK(result.err.ends_with("has no system \"" + stranger->name + "\": try --galaxy 2\n"));
}

TEST_CASE("--chart chooses a pack's chart, and --chart-seed grows another") {
    const ScratchFolder pack;
    writeFile(pack.path() / "pack.toml", R"(version = 1
        id = "sea"
        title = "Sea"
        [charts.still]
        like = "shoals"
        syllables = ["zz", "zzz"])");
    const std::string folder = pack.path().string();
    CHECK(sim({"near", "0", "--chart", "still", "--pack", folder}).out.find("Zzzz") !=
          std::string::npos);
    CHECK(sim({"galaxy", "--chart", "still"}).status == 2);

    const SimResult seeded =
        sim({"galaxy", "--galaxy", "1", "--chart-seed", "18446744073709551615"});
    CHECK(seeded.status == 0);
    CHECK(seeded.out != sim({"galaxy", "--galaxy", "1"}).out);
    CHECK(sim({"galaxy", "--chart-seed", "-1"}).status == 2);
}

} // namespace twinwake::test

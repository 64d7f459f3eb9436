#include "../station/docked.hpp"
#include "replays/demo_screen.hpp"

#include <doctest/doctest.h>

namespace twinwake {

TEST_CASE("each mode has its music, and leaving it brings back the title's") {
    for (const auto& [flag, piece] : {std::pair{"--duel", "close_quarters"},
                                      {"--invasion", "close_quarters"},
                                      {"--demo", "close_quarters"},
                                      {"--surface", "kelp_and_barley"}}) {
        test::Harness harness{{.flag = flag}};
        CHECK(harness.music() == piece);
        harness.game.frame().screens.backToTitle();
        harness.frames();
        CHECK(harness.music() == "two_wakes");
    }
    CHECK(test::Docked{test::skipper()}.music() == "haul_and_tally");
}

TEST_CASE("a demo that starts by itself leaves the title's music playing") {
    test::Harness harness;
    harness.open<ui::DemoScreen>(false);
    CHECK(harness.music() == "two_wakes");
}

TEST_CASE("reading the packs again takes up their music") {
    test::Harness harness;
    CHECK(harness.music() == "two_wakes");
    harness.install("tunes", "[pieces.mine]\nlike = \"two_wakes\"\n");
    CHECK(harness.music() == "mine");
}

} // namespace twinwake

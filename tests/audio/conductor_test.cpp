#include "listening.hpp"
#include "support/content.hpp"

#include <doctest/doctest.h>

namespace twinwake::audio {
namespace {

using music::Occasion;

struct Concert {
    music::SharedBook book = test::builtInPacks().music();
    Conductor conductor;
    Selection last;

    /// The piece that is playing after that long.
    std::string after(int tenths, Occasion occasion, float danger = 0) {
        for (int i = 0; i < tenths; ++i)
            last = conductor.follow(book, occasion, danger, 0.1F);
        return last.piece != nullptr ? last.piece->id : "nothing";
    }
};

} // namespace

TEST_CASE("a voyage becomes a fight at once, and is a voyage again only after a lull") {
    Concert concert;
    CHECK(concert.after(10, Occasion::Voyage, 0.4F) == "the_long_lane");
    CHECK(concert.after(1, Occasion::Voyage, 0.6F) == "close_quarters");
    CHECK(concert.after(300, Occasion::Voyage, 0.2F) == "close_quarters");
    CHECK(concert.after(1, Occasion::Voyage, 0.6F) == "close_quarters");
    CHECK(concert.after(40, Occasion::Voyage) == "close_quarters");
    CHECK(concert.last.danger == doctest::Approx(0.6 - 4.0 / 16).epsilon(0.001));
    CHECK(concert.after(50, Occasion::Voyage) == "the_long_lane");
}

TEST_CASE("docking forgets the danger") {
    Concert concert;
    concert.after(1, Occasion::Voyage, 1);
    CHECK(concert.after(1, Occasion::Port) == "haul_and_tally");
    CHECK(concert.after(1, Occasion::Voyage) == "the_long_lane");
}

TEST_CASE("pieces for one occasion take turns, as each ends and as the occasion returns") {
    Concert concert;
    CHECK(concert.after(1000, Occasion::Fight) == "close_quarters");
    CHECK(concert.after(100, Occasion::Fight) == "false_lamps");
    CHECK(concert.after(3000, Occasion::Title) == "two_wakes");
    CHECK(concert.after(1, Occasion::Fight) == "close_quarters");
}

TEST_CASE("a pack can take a piece off, or put another in its place") {
    Concert concert;
    CHECK(concert.after(1, Occasion::Title) == "two_wakes");
    concert.book = bookWith("[pieces.two_wakes]\noccasion = false\n");
    CHECK(concert.after(1, Occasion::Title) == "nothing");
    concert.book = bookWith("[pieces.two_wakes]\noccasion = false\n"
                            "[pieces.mine]\nlike = \"false_lamps\"\noccasion = \"title\"\n");
    CHECK(concert.after(1, Occasion::Title) == "mine");
}

} // namespace twinwake::audio

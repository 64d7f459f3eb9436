
#include "support/content.hpp"
#include "support/files.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/music/score.hpp"

#include <doctest/doctest.h>

namespace twinwake::music {
namespace {

using Lines = std::vector<std::string>;
using Notes = std::vector<Note>;

Piece pieceOf(const std::string& form, const std::vector<Lines>& parts) {
    Piece piece{.id = "air", .stepsInBar = 3, .form = form};
    for (const Lines& lines : parts)
        piece.parts.add({.notes = lines});
    return piece;
}

Score soundScore(const Piece& piece) {
    RowFaults faults;
    Score score = scoreOf(piece, faults);
    REQUIRE(faults.empty());
    return score;
}

std::string firstFault(const std::string& form, const std::vector<Lines>& parts) {
    RowFaults faults;
    CHECK(scoreOf(pieceOf(form, parts), faults).parts.empty());
    return faults.empty() ? "" : faults[0].key + ": " + faults[0].cause;
}

bool says(const std::string& fault, std::string_view words) {
    return fault.find(words) != std::string::npos;
}

std::string times(int count, const std::string& text) {
    std::string all;
    for (int i = 0; i < count; ++i)
        all += text;
    return all;
}

} // namespace

TEST_CASE("notes, chords, holds, rests, stresses and split steps are read") {
    const Score score = soundScore(pieceOf("A", {{"A: C4 - F#3+Bb2! | - . a4?,x,-", "- . ."}}));
    CHECK(score.length == 108);
    CHECK(score.parts.at(0) == Notes{{0, 24, 60},
                                     {24, 24, 54, Stress::Loud},
                                     {24, 24, 46, Stress::Loud},
                                     {60, 4, 69, Stress::Soft},
                                     {64, 20, 45}});
}

TEST_CASE("the form orders sections; a short phrase repeats, and a part rests where it has none") {
    Piece piece = pieceOf("b A", {{"A: C4 - - | D4 - -", "B: E4 . ."}, {"A unused: C3 . ."}});
    piece.transpose = -2;
    const Score score = soundScore(piece);
    CHECK(score.parts.at(0) == Notes{{0, 12, 62}, {36, 36, 58}, {72, 36, 60}});
    CHECK(score.parts.at(1) == Notes{{36, 12, 46}, {72, 12, 46}});
}

TEST_CASE("a mistake in a score is named, with its part, line and bar") {
    const auto faultIn = [](const std::string& line) { return firstFault("A", {{line}}); };
    CHECK(firstFault("A", {{"A: . . ."}, {"A: . . .", ". . . | C4 D4"}}) ==
          "pieces.air.parts[2].notes[2]: bar 2 has 2 steps, and needs 3");
    CHECK(says(faultIn("A: H4 . ."), "bar 1: \"H4\" is not a note"));
    CHECK(says(faultIn("A: D7 . ."), "is not between C1 and C7"));
    CHECK(says(faultIn("A: C4+ . ."), "lacks a note"));
    CHECK(says(faultIn("A: x+x+x+x+x+x+x . ."), "more than 6 notes"));
    CHECK(says(faultIn("A: x,x,x,x,x . ."), "in more than 4"));
    CHECK(says(faultIn("A: x, . ."), "each side of a comma"));
    CHECK(says(faultIn("A: - . ."), "cannot begin with a hold"));
    CHECK(says(faultIn("C4 . ."), "must begin with a section's name"));
    CHECK(firstFault("A B", {{"A: . . ."}}) == "pieces.air.form: no part has a section \"B\"");
    CHECK(says(firstFault(" ", {{"A: . . ."}}), "at least one section"));
    CHECK(says(firstFault("A", {{"A:" + times(3, "|. . .")}, {"A:" + times(2, "|. . .")}}),
               "2 bars, which cannot be repeated to fill another part's 3"));
}

TEST_CASE("a piece is held to ten minutes and 20,000 notes") {
    const std::string tenSeconds = "A:" + times(10, "|x . .");
    CHECK(soundScore(pieceOf(times(60, "A "), {{tenSeconds}})).parts.at(0).size() == 600);
    CHECK(says(firstFault(times(61, "A "), {{tenSeconds}}), "limit of 10 minutes"));
    const std::string dense = "A:" + times(3, " x+x+x,x+x+x,x+x+x,x+x+x");
    CHECK(says(firstFault(times(60, "A "), {{tenSeconds}, {dense}}), "notes"));
}

TEST_CASE("any jumble of signs is refused, or gives notes in order and within the piece") {
    const Lines signs{"C4", "x!", "-", ".", "E2+G2", "x,-", "|", ":", "+", ",", "?", "#", "\xff"};
    Random random = Random::stream(11);
    int sound = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::string line = "A: ";
        for (int step = 0; step < 6; ++step) {
            line += signs[static_cast<std::size_t>(random.below(trial % 2 == 0 ? 6 : 13))];
            line += step == 2 ? "|" : random.below(20) == 0 ? "" : " ";
        }
        RowFaults faults;
        const Score score = scoreOf(pieceOf("A A", {{line}}), faults);
        if (!faults.empty()) continue;
        ++sound;
        CHECK(std::ranges::is_sorted(score.parts.at(0), {}, &Note::start));
        for (const Note& note : score.parts[0])
            CHECK((note.length > 0 && note.start + note.length <= score.length));
    }
    CHECK(sound > 500);
}

TEST_CASE("a pack's check gives the line of a faulty score") {
    CHECK(test::faultsOf("[pieces.air]\ntitle = \"Air\"\nform = \"A\"\n"
                         "[[pieces.air.parts]]\ninstrument = \"harp\"\nnotes = [\n"
                         "\"A: C4 . . . . .\",\n\"C4 .\",\n]\n") ==
          "line 8: pieces.air.parts.notes: bar 1 has 2 steps, and needs 6\n");
}

TEST_CASE("no save or replay comes to need a pack that holds only music") {
    const test::ScratchFolder folder;
    const auto packsNeeded = [&](const std::string& toml) {
        folder.write("pack.toml", "id = \"tunes\"\n[pieces.two_wakes]\ntranspose = 2\n" + toml);
        return packs::Catalogue{{.added = {folder.path()}}}.recipe().packs;
    };
    CHECK(packsNeeded("").empty());
    CHECK(packsNeeded("[weapons.bolt]\ndamage = 5\n") == Lines{"tunes"});
}

} // namespace twinwake::music

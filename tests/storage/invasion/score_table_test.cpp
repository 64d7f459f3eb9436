#include "support/files.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/storage/scores.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {

TEST_CASE("a table keeps the ten best in order, beside the other games' scores") {
    const test::ScratchFolder folder;
    const Library data{{folder.path()}};
    CHECK(offerScore(data, "other", 7));
    CHECK_FALSE(enterScore(data, "table", {"Nobody", 0, 1}));
    for (int points = 100; points <= 1'000; points += 100)
        CHECK(enterScore(data, "table", {"Earlier", points, 1}) == 0U);
    CHECK_FALSE(enterScore(data, "table", {"Too few", 100, 1}));
    CHECK(enterScore(data, "table", {"\"Zoë\"\\", 900, 4}) == 2U);
    CHECK(offerScore(data, "other", 8));

    const ScoreTable table = scoreTable(data, "table");
    REQUIRE(table.size() == 10);
    CHECK(table[2] == Score{"\"Zoë\"\\", 900, 4});
    CHECK(table[9].points == 200);
    CHECK(bestScore(data, "other") == 8);
}

TEST_CASE("score tables of format 1 still load") {
    CHECK(scoreTable(Library{{test::fixture("scores")}}, "invasion_2") ==
          ScoreTable{{"The night shift", 5'200, 5}, {"Skipper", 350, 2}});
    CHECK(scoreTable(Library{{test::fixture("scores")}}, "invasion_3").empty());
}

TEST_CASE("a faulty table is named with its place, and left as it is") {
    for (const std::string rows : {"3", "[3]", R"([{"name": 1, "points": 1, "wave": 1}])",
                                   R"([{"name": "a", "points": -1, "wave": 1}])"}) {
        const test::ScratchFolder folder;
        const std::string text = R"({"format": 1, "best": {}, "tables": {"a": )" + rows + "}}";
        const auto file = folder.write("scores.json", text);
        CHECK_THROWS_WITH_AS(enterScore(Library{{folder.path()}}, "a", {"b", 1, 1}),
                             doctest::Contains{"tables.a"}, FileError);
        CHECK(readFile(file, kilobyte) == text);
    }
}

} // namespace twinwake::storage

#include "support/files.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/storage/scores.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {

TEST_CASE("each game keeps its own best score") {
    const test::ScratchFolder folder;
    const Library data{{folder.path()}};
    CHECK_FALSE(bestScore(data, "one"));
    CHECK(offerScore(data, "one", 700));
    CHECK(offerScore(data, "two", 5));
    CHECK_FALSE(offerScore(data, "one", 700));
    CHECK(bestScore(data, "one") == 700);
    CHECK(bestScore(data, "two") == 5);
}

TEST_CASE("scores of format 1 still load, however an editor has saved them") {
    CHECK(bestScore(Library{{test::fixture("scores")}}, "surface_classic") == 1340);
    const test::ScratchFolder folder;
    folder.write("scores.json", "\xEF\xBB\xBF{\"format\": 1,\r\n\"best\": {\"a\": 9}}\r\n");
    CHECK(bestScore(Library{{folder.path()}}, "a") == 9);
}

TEST_CASE("a scores file that cannot be understood is named, and left as it is") {
    for (const std::string_view text :
         {"", "{\"format\": 1", "[]", R"({"format": 2, "best": {}})", R"({"format": 1, "best": 3})",
          R"({"format": 1, "best": {"a": 1e99}})"}) {
        const test::ScratchFolder folder;
        const auto file = folder.write("scores.json", text);
        CHECK_THROWS_WITH_AS(offerScore(Library{{folder.path()}}, "a", 1),
                             doctest::Contains{"scores.json"}, FileError);
        CHECK(readFile(file, kilobyte) == text);
    }
}

} // namespace twinwake::storage

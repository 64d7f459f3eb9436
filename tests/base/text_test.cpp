#include "twinwake/base/text.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cstdint>

namespace twinwake {

TEST_CASE("only ASCII letters change case") {
    CHECK(lowerCase("@AZ[ É") == "@az[ É");
    CHECK(upperCase("`az{ é") == "`AZ{ é");
    CHECK(capitalised("open_space") == "Open space");
    CHECK(capitalised("élan") == "élan");
    CHECK(capitalised("").empty());
}

TEST_CASE("trimming keeps the spaces inside") {
    CHECK(std::string{trimmed("\t a b \r\n")} == "a b");
    CHECK(trimmed(" \r\n").empty());
}

TEST_CASE("counts and lists read as English") {
    CHECK(counted(0, "jump") == "0 jumps");
    CHECK(counted(1, "jump") == "1 jump");
    CHECK(commaList(std::array{"ace", "rookie"}, capitalised) == "Ace, Rookie");
}

TEST_CASE("a whole number is all of its text, and fits its type") {
    CHECK(wholeNumber("-12") == -12);
    CHECK(wholeNumber("fF", 16) == 255);
    CHECK(wholeNumber<std::int64_t>("2147483648") == 2'147'483'648);
    for (const std::string_view text : {"", "2147483648", "1.5", "7 ", "x"})
        CHECK_FALSE(wholeNumber(text));
}

} // namespace twinwake

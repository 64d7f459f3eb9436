#include "twinwake/base/names.hpp"
#include "twinwake/base/nearest_name.hpp"

#include <doctest/doctest.h>

namespace twinwake {

TEST_CASE("the nearest name is found for a slip or a part, and none for a stranger") {
    constexpr auto keys = names("top_speed", "title", "tile", "shield");
    CHECK(nearestName("sheild", keys) == "shield");
    CHECK(nearestName("TITLES", keys) == "title");
    CHECK(nearestName("topsped", keys) == "top_speed");
    CHECK(nearestName("speed", keys) == "top_speed");
    CHECK_FALSE(nearestName("colour", keys));
    CHECK_FALSE(nearestName(std::string(1'000, 't'), keys));
}

} // namespace twinwake

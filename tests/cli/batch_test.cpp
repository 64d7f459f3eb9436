#include "batch.hpp"
#include "output/json.hpp"

#include <doctest/doctest.h>

#include <future>

namespace twinwake::cli {

TEST_CASE("a result is handed over while later work is still going on") {
    std::promise<void> firstTaken;
    const std::shared_future<void> gate = firstTaken.get_future();
    std::vector<std::size_t> taken;
    inOrder(
        1'000, 3,
        [&](std::size_t i) {
            if (i > 0) gate.wait();
            return i * i;
        },
        [&](std::size_t i, std::size_t square) {
            if (i == 0) firstTaken.set_value();
            if (square == i * i && i == taken.size()) taken.push_back(i);
        });
    CHECK(taken.size() == 1'000);
}

TEST_CASE("a batch stops at its first failure, after all that came before it") {
    std::size_t taken = 0;
    const auto work = [](std::size_t i) {
        if (i >= 5) throw std::runtime_error{std::to_string(i)};
        return i;
    };
    CHECK_THROWS_WITH(inOrder(1'000'000, 2, work, [&](auto...) { ++taken; }), "5");
    CHECK(taken == 5);
}

TEST_CASE("JSON is one line, with its keys in the order given") {
    const Json json = Json::object({{"z", std::vector<Json>{1, 2.5, Json{}}},
                                    {"a", "x,\n\xFF"},
                                    {"m", Json::object()},
                                    {"big", UINT64_MAX}});
    CHECK(json.text() == "{\"z\": [1, 2.5, null], \"a\": \"x,\\n\xEF\xBF\xBD\", \"m\": {}, "
                         "\"big\": 18446744073709551615}");
}

} // namespace twinwake::cli

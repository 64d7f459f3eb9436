#include "support/numbers.hpp"
#include "support/recordings.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::game {
namespace {

template <class State>
int numbersIn(State state) {
    int count = 0;
    test::NumberWalk{[&count](std::int64_t number) {
        ++count;
        return number;
    }}(state);
    return count;
}

/// With one more in just one number: which also fills or empties an optional, or lengthens a list.
template <class State>
State changedAt(State state, int place) {
    test::NumberWalk{[&place](std::int64_t number) {
        return place-- == 0 ? static_cast<std::int64_t>(static_cast<std::uint64_t>(number) + 1)
                            : number;
    }}(state);
    return state;
}

/// The compiler checks that `fields` is as long as its struct, which a member listed twice could
/// make up for.
template <class Value>
bool listsEachMemberOnce(const Value& value) {
    bool once = true;
    if constexpr (HasFields<Value>) {
        std::set<const void*> places;
        std::set<std::string_view> keys;
        forEachField(value, [&](std::string_view key, const auto& member, auto /*limits*/) {
            once = once && places.insert(&member).second &&
                   (key.empty() || keys.insert(key).second) && listsEachMemberOnce(member);
        });
    } else if constexpr (std::ranges::range<Value>) {
        once = listsEachMemberOnce(std::ranges::range_value_t<Value>{});
    } else if constexpr (requires { value.has_value(); }) {
        once = listsEachMemberOnce(typename Value::value_type{});
    }
    return once;
}

TEST_CASE("changing any one field of any mode's state changes its hash") {
    REQUIRE(test::gamesInPlay().size() == modeNames.size());
    for (const Game& game : test::gamesInPlay()) {
        INFO(modeNames[game.index()]);
        const std::uint64_t before = gameHash(game);
        const auto unnoticedIn = [before](const auto& state) {
            const int count = numbersIn(state);
            CHECK(count > 100);
            std::vector<int> places;
            for (int place = 0; place < count; ++place)
                if (gameHash(changedAt(state, place)) == before) places.push_back(place);
            return places;
        };
        CHECK(std::visit(unnoticedIn, game).empty());
    }
}

TEST_CASE("no state lists a member or a key twice") {
    for (const Game& game : test::gamesInPlay()) {
        INFO(modeNames[game.index()]);
        CHECK(std::visit([](const auto& state) { return listsEachMemberOnce(state); }, game));
    }
}

} // namespace
} // namespace twinwake::game

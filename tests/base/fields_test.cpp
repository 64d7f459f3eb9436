#include "twinwake/base/containers.hpp"
#include "twinwake/base/rows.hpp"
#include "twinwake/math/hash.hpp"

#include <doctest/doctest.h>

namespace twinwake {
namespace {

struct Nothing {};

struct Sample {
    std::string id;
    std::optional<Ticks> wait;
    FixedList<int, 3> few, more;
    std::array<bool, 2> pair{};
    std::variant<Nothing, Pose> either;
    std::optional<Ref<Sample>> next;
    std::vector<std::string> words;

    static constexpr void fields(auto& field) {
        field("id", &Sample::id);
        field("wait_beats", &Sample::wait, between(oneTick, beats(2)).per(ticksPerBeat));
        field("few", &Sample::few, {0, 9});
        field("more", &Sample::more);
        field("pair", &Sample::pair);
        field("either", &Sample::either);
        field("next", &Sample::next);
        field("words", &Sample::words);
    }
};

struct Forgetful {
    int listed{};
    std::optional<int> forgotten;

    static constexpr void fields(auto& field) { field("listed", &Forgetful::listed); }
};

static_assert(detail::listsEveryMember<Sample>());
static_assert(!detail::listsEveryMember<Forgetful>());

TEST_CASE("fields are visited in order, with their limits") {
    const Sample sample;
    std::string visited;
    forEachField(sample, [&](std::string_view key, const auto& /*member*/, Limits limits) {
        if (limits.most != INT64_MAX) visited.append(key).append(std::to_string(limits.most));
    });
    CHECK(visited == "wait_beats16few9");
}

TEST_CASE("a hash tells which list a value is in, and which alternative is held") {
    CHECK(hashOf(Sample{.few = {1}}) != hashOf(Sample{.more = {1}}));
    CHECK(hashOf(Sample{.either = Pose{}}) != hashOf(Sample{}));
    CHECK(hashOf(Sample{.wait = Ticks{}}) != hashOf(Sample{}));
}

TEST_CASE("rows are found by id in any letter case") {
    const Rows<Sample> rows{{{.id = "first"}, {.id = "lamp_oil"}}};
    CHECK(rows.find("Lamp Oil") == Ref<Sample>{1});
    CHECK(!rows.find("lamp"));
}

} // namespace
} // namespace twinwake

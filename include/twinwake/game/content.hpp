#pragma once

#include "twinwake/base/rows.hpp"
#include "twinwake/flight/rules.hpp"
#include "twinwake/galaxy/chart.hpp"
#include "twinwake/galaxy/rules.hpp"
#include "twinwake/game/arena_rules.hpp"
#include "twinwake/game/career_rules.hpp"
#include "twinwake/game/party_rules.hpp"
#include "twinwake/surface/rules.hpp"

#include <memory>

namespace twinwake::game {

/// What a Content is made from. Saves and replays hold one, and so name their packs.
struct Recipe {
    /// Ids, in order of loading. The game's own pack comes before them all, and is not listed.
    std::vector<std::string> packs;
    std::string ruleSet = "standard";
    /// The text of each rules file that changes the rule set, in order.
    std::vector<std::string> overrides;
    std::string chart;                      ///< Empty for the packs' default.
    std::optional<std::uint64_t> chartSeed; ///< In place of the chart's own.

    bool operator==(const Recipe&) const = default;

    static constexpr void fields(auto& field) {
        field("packs", &Recipe::packs, {1, 64});
        field("rule_set", &Recipe::ruleSet, {1, 64});
        field("overrides", &Recipe::overrides, {0, 1 << 20});
        field("chart", &Recipe::chart, {0, 64});
        field("chart_seed", &Recipe::chartSeed);
    }
};

/// Everything that a game is played with and never changes: the rows and figures of some packs,
/// under one rule set, on one chart. Each layer is handed its own part.
struct Content {
    flight::Rules flight;
    galaxy::Rules galaxy;
    surface::Rules surface;
    ArenaRules arena;
    CareerRules career;
    PartyRules party;

    Recipe recipe;
    galaxy::Chart chart; ///< Grown from the row of `galaxy` that the recipe names.
    static constexpr std::size_t derivedMembers = 2;

    static constexpr void fields(auto& field) {
        field("", &Content::flight);
        field("", &Content::galaxy);
        field("", &Content::surface);
        field("", &Content::arena);
        field("", &Content::career);
        field("", &Content::party);
    }
};

using SharedContent = std::shared_ptr<const Content>;

namespace detail {

template <class Row>
void findRows(const auto& part, const Rows<Row>*& found) {
    forEachField(part, [&]<class Member>(auto /*key*/, const Member& member, auto /*limits*/) {
        if constexpr (std::is_same_v<Member, Rows<Row>>)
            found = &member;
        else if constexpr (HasFields<Member>)
            findRows(member, found);
    });
}

} // namespace detail

/// The rows that a Ref<Row> points into, for code that reads or writes any kind.
template <class Row>
[[nodiscard]] const Rows<Row>& rowsOf(const Content& content) {
    const Rows<Row>* found = nullptr;
    detail::findRows(content, found);
    return *found;
}

} // namespace twinwake::game

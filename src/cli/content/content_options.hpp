#pragma once

#include "session.hpp"

namespace twinwake::cli {

/// The flags that choose what a command plays with. They are kept as typed until it runs, because
/// a --pack that comes later on the line may be what gives them a meaning.
struct ContentOptions {
    std::string rules; ///< A rule set or a rules file. Empty for the edition's.
    std::string chart; ///< Empty for the packs' default.
    std::optional<std::uint64_t> chartSeed;
};

void addRulesOption(const shell::Command& command, ContentOptions& options);
/// --chart and --chart-seed.
void addChartOption(const shell::Command& command, ContentOptions& options);

/// With the packs in use, and the player's changes to the rule set.
[[nodiscard]] game::Recipe recipeFor(const Session& session, const ContentOptions& options = {});
[[nodiscard]] game::SharedContent contentFor(const Session& session,
                                             const ContentOptions& options = {});

/// Refuses `typed`, the value of `flag`, as a bad argument, and says what would do.
[[noreturn]] void refuseName(std::string_view flag, std::string_view typed,
                             const std::vector<std::string_view>& names);

/// The row that a flag names.
template <class Row>
[[nodiscard]] Ref<Row> rowNamed(const Rows<Row>& rows, std::string_view typed,
                                std::string_view flag) {
    if (const auto found = rows.find(typed)) return *found;
    std::vector<std::string_view> ids;
    for (const Row& row : rows)
        ids.emplace_back(row.id);
    refuseName(flag, typed, ids);
}

} // namespace twinwake::cli

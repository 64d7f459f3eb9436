#include "content/content_options.hpp"

#include "twinwake/base/nearest_name.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/storage/rules_file.hpp"

namespace twinwake::cli {

void addRulesOption(const shell::Command& command, ContentOptions& options) {
    command.text("--rules", "SET|FILE", options.rules,
                 "A rule set, such as standard or classic, or a rules file");
}

void addChartOption(const shell::Command& command, ContentOptions& options) {
    command.text("--chart", "ID", options.chart, "A chart from \"content list charts\"");
    const auto takeSeed = [&options](const std::string& given) {
        options.chartSeed = wholeNumber<std::uint64_t>(given);
        if (!options.chartSeed)
            throw std::invalid_argument{"is not a whole number of up to 64 bits"};
    };
    command.option("--chart-seed", "N", takeSeed, "Grow the chart from this seed, not its own");
}

game::Recipe recipeFor(const Session& session, const ContentOptions& options) {
    game::Recipe recipe = storage::recipeFor(session.library(), options.rules);
    recipe.chartSeed = options.chartSeed;
    if (options.chart.empty()) return recipe;
    const game::SharedContent content = session.library().content(recipe);
    const auto& charts = content->galaxy.charts;
    recipe.chart = charts[rowNamed(charts, options.chart, "--chart")].id;
    return recipe;
}

game::SharedContent contentFor(const Session& session, const ContentOptions& options) {
    return session.library().content(recipeFor(session, options));
}

void refuseName(std::string_view flag, std::string_view typed,
                const std::vector<std::string_view>& names) {
    throw shell::Contradiction{std::string{flag} + ": " + notOneOf(typed, names)};
}

} // namespace twinwake::cli

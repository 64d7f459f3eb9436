#pragma once

#include "support/content.hpp"

namespace twinwake::test {

/// The game's own pack and then release 0.1's, on that release's chart.
[[nodiscard]] inline const game::Content& oldContent(std::string ruleSet = "modern") {
    return contentOf({.packs = {"release-0.1"}, .ruleSet = std::move(ruleSet)});
}

} // namespace twinwake::test

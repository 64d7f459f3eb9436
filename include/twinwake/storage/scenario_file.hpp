#pragma once

#include "twinwake/game/scenario.hpp"
#include "twinwake/storage/library.hpp"

namespace twinwake::storage {

inline constexpr std::size_t mostScenarioInputs = 10'000;

struct ScenarioFile {
    game::SharedContent content;
    game::ScenarioSetup setup;
};

/// Throws FileError. Every value is range-checked, and an unknown key is named. A rules file that
/// the scenario names is found from the scenario's own folder.
[[nodiscard]] ScenarioFile readScenario(const Library& library, const std::filesystem::path& file);

} // namespace twinwake::storage

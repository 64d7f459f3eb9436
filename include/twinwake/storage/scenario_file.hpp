#pragma once

#include "twinwake/game/scenario.hpp"
#include "twinwake/storage/data_folder.hpp"

namespace twinwake::storage {

inline constexpr std::size_t mostScenarioInputs = 10'000;

/// Throws FileError. Every value is range-checked, and an unknown key is named. A rules file that
/// the scenario names is found from the scenario's own folder.
[[nodiscard]] game::Scenario readScenario(const std::filesystem::path& file,
                                          const DataFolder& data);

} // namespace twinwake::storage

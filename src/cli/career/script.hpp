#pragma once

#include "twinwake/game/career.hpp"
#include "twinwake/storage/data_folder.hpp"

namespace twinwake::cli {

/// Why a command did not go through.
using Failure = std::optional<std::string>;

/// The lines of a script that hold commands: no byte-order mark, line ends, blanks or # comments.
[[nodiscard]] std::optional<std::string_view> commandIn(std::string_view line);

/// Carries out one command of a script. One that fails leaves the commander as they were.
[[nodiscard]] Failure obey(std::string_view command, game::Career& career, const game::Rules& rules,
                           const storage::DataFolder& data);

} // namespace twinwake::cli

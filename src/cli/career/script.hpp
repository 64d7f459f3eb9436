#pragma once

#include "output/json.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/storage/save_slot.hpp"

#include <map>

namespace twinwake::cli {

/// Why a command did not go through.
using Failure = std::optional<std::string>;

/// What came of one command of a script.
struct Reply {
    Failure failure;
    std::optional<Json::Member> list; ///< For its line to carry.
    std::string remark;               ///< For the person who runs the script.
};

/// Where the career in play has been loaded from or saved, by the name that the script gave.
using SaveSlots = std::map<std::string, storage::SaveSlot, std::less<>>;

/// The lines of a script that hold commands: no byte-order mark, line ends, blanks or # comments.
[[nodiscard]] std::optional<std::string_view> commandIn(std::string_view line);

/// "status, buy GOODS N, ...", for help.
[[nodiscard]] std::string scriptUsage();

/// Carries out one command of a script. One that fails leaves the commander as they were. `load`
/// puts a new game in `runner`, which is recorded if the old one was.
[[nodiscard]] Reply obey(std::string_view command, game::Runner& runner, SaveSlots& slots,
                         const storage::Library& library);

} // namespace twinwake::cli

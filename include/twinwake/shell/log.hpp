#pragma once

#include "twinwake/storage/data_folder.hpp"

#include <string_view>

namespace twinwake::shell {

/// Logs to standard error and, if the data folder can be written, to a rotating file in it.
void startLog(const storage::DataFolder& data);

/// For the file alone.
void logDetail(std::string_view message);
void logWarning(std::string_view message);

[[nodiscard]] bool messagesReachATerminal();

} // namespace twinwake::shell

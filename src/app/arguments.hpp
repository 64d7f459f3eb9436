#pragma once

#include "twinwake/shell/command_line.hpp"
#include "twinwake/ui/app.hpp"

namespace twinwake::app {

struct Arguments {
    ui::Launch launch;
    std::optional<glm::ivec2> window;
    std::optional<std::filesystem::path> screenshot;
    std::optional<int> screenshotAfter; ///< Ticks.
};

/// Has `command` fill `arguments` in.
void describe(const shell::Command& command, Arguments& arguments);

} // namespace twinwake::app

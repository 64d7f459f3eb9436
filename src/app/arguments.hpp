#pragma once

#include "twinwake/shell/command_line.hpp"
#include "twinwake/ui/app.hpp"

namespace twinwake::app {

struct Arguments {
    ui::Launch launch;
    glm::uvec2 window{1280, 720};
    std::optional<std::filesystem::path> screenshot;
    std::optional<int> screenshotAfter; ///< Ticks.
};

/// Has `command` fill `arguments` in.
void describe(const shell::Command& command, Arguments& arguments);

} // namespace twinwake::app

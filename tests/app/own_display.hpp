#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>

namespace twinwake::test {

/// Runs this program again under Xvfb, for its skipped cases "on a display of its own: TOPIC...".
inline void onADisplayOfItsOwn(std::string_view topic) {
    setenv("TESTS", std::filesystem::read_symlink("/proc/self/exe").c_str(), 1);
    const std::string command = fmt::format(
        R"(xvfb-run -a "$TESTS" --no-skip --minimal -tc='on a display of its own: {}*')", topic);
    // NOLINTNEXTLINE(bugprone-command-processor): topics are literals.
    REQUIRE_MESSAGE(std::system(command.c_str()) == 0, command);
}

} // namespace twinwake::test

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twinwake::fuzz {

/// One reader under test.
struct Target {
    std::string_view name;
    /// Sound inputs to start from.
    std::vector<std::string> (*seeds)();
    /// Reads an input and uses what it gives. It may throw only FileError.
    void (*run)(std::string_view input);
};

[[nodiscard]] std::vector<Target> contentTargets();
[[nodiscard]] std::vector<Target> netTargets();
[[nodiscard]] std::vector<Target> shipTargets();
[[nodiscard]] std::vector<Target> storageTargets();

/// Stops the run, so that libFuzzer keeps the input, unless a promise of the reader holds.
void require(bool holds, std::string_view promise);

/// Whatever a reader has accepted must be usable, so here even a refusal is a fault.
template <class Use>
void mustNotThrow(Use use) noexcept { // NOLINT(bugprone-exception-escape): to terminate is the aim.
    use();
}

} // namespace twinwake::fuzz

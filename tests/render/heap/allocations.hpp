#pragma once

#include <cstddef>

namespace twinwake::test {

/// How many times this test program has called `operator new`.
[[nodiscard]] std::size_t allocationsSoFar();

} // namespace twinwake::test

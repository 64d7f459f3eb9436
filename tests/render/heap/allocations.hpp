#pragma once

#include <cstddef>

namespace elite::test {

/// How many times this test program has called `operator new`.
[[nodiscard]] std::size_t allocationsSoFar();

} // namespace elite::test

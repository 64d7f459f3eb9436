#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <cstdlib>
#include <string>

// Each limit is checked on a sample of rounds. With TWINWAKE_PROOF set, as tools/prove-balance
// does, the samples are large enough to hold the limits exactly, and the figures are printed.

namespace twinwake::test {

/// Far from any seed that the rules were tuned on.
inline constexpr std::uint64_t unseen = 8'000'000;

inline bool proving() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): one thread.
    return std::getenv("TWINWAKE_PROOF") != nullptr;
}

inline int sample(int quick, int proof) {
    return proving() ? proof : quick;
}

inline void checkFigure(const std::string& what, double figure, double least, double most) {
    if (proving()) MESSAGE(what << ": " << figure);
    CHECK_MESSAGE((figure >= least && figure <= most), what << " is " << figure);
}

} // namespace twinwake::test

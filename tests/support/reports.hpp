#pragma once

#include "twinwake/game/round_report.hpp"

namespace twinwake::test {

/// A round that the seats finished in these places, from 0, and in which nothing else happened.
[[nodiscard]] inline game::RoundReport finishing(std::initializer_list<int> places) {
    game::RoundReport report;
    for (const int place : places)
        report.add({.place = place});
    return report;
}

} // namespace twinwake::test

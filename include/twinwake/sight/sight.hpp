#pragma once

#include "twinwake/game/modes.hpp"
#include "twinwake/sim.hpp"

#include <span>

// What a pilot from outside the game sees, and what it does. The library, programs and Python all
// go through here, so the same answers give the same game in each.

namespace twinwake::sight {

template <class Part>
[[nodiscard]] sim::Vector plain(const Triple<Part>& vector) {
    return {as<double>(vector.x), as<double>(vector.y), as<double>(vector.z)};
}

/// The game must be in space. `sight` is filled afresh, and soon stops allocating.
void look(const game::Game& game, flight::SeatIndex seat, const game::Content& content,
          sim::Sight& sight);

/// Whether the seat is flying, or has an upgrade to choose. If not, its controls are at rest.
[[nodiscard]] bool hasControls(const game::Game& game, flight::SeatIndex seat);
/// As the core takes them. A choice that they leave open is answered as a computer pilot would.
[[nodiscard]] flight::Controls controlsFrom(const sim::Controls& controls, const game::Game& game,
                                            flight::SeatIndex seat);

inline constexpr std::size_t featureCount = 66;

/// A sight as numbers from -1 to 1, for a pilot that learns.
void writeFeatures(const sim::Sight& sight, std::span<float, featureCount> features);
[[nodiscard]] std::vector<std::string> featureNames();

/// One line of JSON, without its end. docs/programs.md describes it.
[[nodiscard]] std::string lineOf(const sim::Sight& sight);
/// Throws std::invalid_argument, with a cause that follows "its answer".
[[nodiscard]] sim::Controls controlsInLine(std::string_view line);

} // namespace twinwake::sight

#pragma once

#include "episode.hpp"
#include "workers.hpp"

namespace twinwake::python {

/// What comes of a step, in arrays of the caller's. Games come first in each, and then agents.
struct Results {
    std::span<float> features;
    std::span<float> measures;
    std::span<bool> terminated;
    std::span<bool> truncated;
};

/// Many games of one plan, stepped together. Each has only its own seed and actions to go by, so
/// the number of threads changes nothing. Bad arguments throw std::invalid_argument.
class Batch {
public:
    static constexpr std::size_t mostGames = 65'536;
    static constexpr std::size_t mostThreads = 256;

    /// `plan` needs only its set-up and its own settings.
    Batch(Plan plan, bool draws, std::size_t games, std::size_t threads);

    /// Starts afresh each game that has a seed of zero or more.
    void reset(std::span<const std::int64_t> seeds, const Results& results);
    /// A game that is over starts again if `again`, with the next of its seeds. Otherwise that
    /// throws std::logic_error. Nothing has changed if it throws.
    void step(std::span<const float> actions, bool again, const Results& results);

    [[nodiscard]] std::size_t games() const { return episodes_.size(); }
    [[nodiscard]] std::size_t agents() const { return plan_.agents; }
    /// Throws std::out_of_range, or std::logic_error before a reset.
    [[nodiscard]] const Episode& episode(std::size_t game) const;
    [[nodiscard]] std::vector<std::uint8_t> frame(std::size_t game, std::size_t agent, int width,
                                                  int height) const;

private:
    void report(std::size_t game, const Results& results);

    Plan plan_;
    std::vector<std::optional<Episode>> episodes_;
    std::vector<std::uint64_t> seeds_;
    Workers workers_;
};

} // namespace twinwake::python

#pragma once

#include "twinwake/shell/command_line.hpp"

#include <functional>
#include <ostream>
#include <vector>

namespace twinwake::cli {

/// The flags of a command that plays many games.
struct BatchOptions {
    std::uint64_t seed = 1;
    int games = 1;
    std::optional<int> jobs;
};

void addBatchOptions(const shell::Command& command, BatchOptions& options,
                     const std::string& gamesHelp);

/// Calls `work` for each index from `first` up to `last`, on `jobs` threads or on every core.
void inParallel(std::size_t first, std::size_t last, std::optional<int> jobs,
                const std::function<void(std::size_t)>& work);

/// Works out `count` results in parallel and hands them over in order, on the calling thread, so
/// that the number of threads cannot show in the output.
template <class Work, class Take>
void inOrder(std::size_t count, std::optional<int> jobs, Work work, Take take) {
    constexpr std::size_t atOnce = 256;
    std::vector<decltype(work(count))> results(atOnce);
    for (std::size_t first = 0; first < count; first += atOnce) {
        const std::size_t last = std::min(first + atOnce, count);
        inParallel(first, last, jobs, [&](std::size_t i) { results[i - first] = work(i); });
        for (std::size_t i = first; i < last; ++i)
            take(i, results[i - first]);
    }
}

/// Plays a game for each seed, and prints in order the line that `play(seed)` gives.
template <class Play>
void printEachGame(const BatchOptions& options, std::ostream& out, Play play) {
    inOrder(
        options.games, options.jobs, [&](std::size_t index) { return play(options.seed + index); },
        [&](std::size_t /*index*/, const auto& line) { out << line << '\n'; });
}

} // namespace twinwake::cli

#pragma once

#include "session.hpp"

#include <functional>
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

/// How far the work may run ahead of the first result that has not been taken.
inline constexpr std::size_t mostWaiting = 256;

/// Calls `work` for each index on `jobs` threads, or on every core. Calls `take` for each, in order
/// and on the calling thread, as soon as its work is done. The first failure in order is thrown.
void inParallel(std::size_t count, std::optional<int> jobs,
                const std::function<void(std::size_t)>& work,
                const std::function<void(std::size_t)>& take);

/// Works out `count` results in parallel and hands them over in order, so that the number of
/// threads cannot show in the output.
template <class Work, class Take>
void inOrder(std::size_t count, std::optional<int> jobs, Work work, Take take) {
    std::vector<std::optional<decltype(work(count))>> waiting(mostWaiting);
    inParallel(
        count, jobs, [&](std::size_t i) { waiting[i % mostWaiting].emplace(work(i)); },
        [&](std::size_t i) { take(i, *waiting[i % mostWaiting]); });
}

/// Plays a game for each seed, and prints in order the line that `play(seed)` gives.
template <class Play>
void printEachGame(const BatchOptions& options, const Session& session, Play play) {
    Progress progress = session.progressOf(options.games);
    inOrder(
        options.games, options.jobs, [&](std::size_t index) { return play(options.seed + index); },
        [&](std::size_t /*index*/, const Json& line) {
            session.print(line);
            progress.countGame();
        });
}

} // namespace twinwake::cli

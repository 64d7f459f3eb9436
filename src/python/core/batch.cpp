#include "batch.hpp"

#include <cmath>

namespace twinwake::python {
namespace {

std::size_t checkedCount(std::size_t count, std::size_t most, const std::string& what) {
    if (count >= 1 && count <= most) return count;
    throw std::invalid_argument{what + " must be from 1 to " + std::to_string(most)};
}

} // namespace

Batch::Batch(Plan plan, bool draws, std::size_t games, std::size_t threads)
    : plan_{std::move(plan)}, episodes_(checkedCount(games, mostGames, "the number of games")),
      seeds_(games), workers_{std::min(checkedCount(threads, mostThreads, "threads"), games)} {
    plan_.packs = sim::packsOf(plan_.setup);
    const game::Content& content = *plan_.packs.content;
    plan_.game = sim::setupOf(plan_.setup, content);
    if (!std::holds_alternative<game::DuelSetup>(plan_.game) &&
        !std::holds_alternative<game::InvasionSetup>(plan_.game))
        throw std::invalid_argument{"the mode must be a versus mode, defence or invasion"};
    if (draws) plan_.meshes.emplace(content.flight.hulls, plan_.packs.catalogue->reader());
    const Episode trial{plan_, 0}; // So that a bad opponent is refused now.
}

void Batch::report(std::size_t game, const Results& results) {
    const auto shareOf = [&](std::span<float> all) {
        return all.subspan(all.size() / games() * game, all.size() / games());
    };
    Episode& played = *episodes_[game];
    played.observe(shareOf(results.features), shareOf(results.measures));
    results.terminated[game] = played.terminated();
    results.truncated[game] = played.truncated();
}

void Batch::reset(std::span<const std::int64_t> seeds, const Results& results) {
    for (std::size_t game = 0; game < games(); ++game)
        if (seeds[game] < 0) static_cast<void>(episode(game));
    workers_.forEach(games(), [&](std::size_t game) {
        if (seeds[game] >= 0) episodes_[game].emplace(plan_, seeds_[game] = seeds[game]);
        report(game, results);
    });
}

void Batch::step(std::span<const float> actions, bool again, const Results& results) {
    if (!std::ranges::all_of(actions, [](float part) { return std::isfinite(part); }))
        throw std::invalid_argument{"an action holds a NaN or an infinity"};
    for (std::size_t game = 0; game < games(); ++game)
        if (episode(game).over() && !again)
            throw std::logic_error{"the game is over: call reset() before stepping again"};
    const std::size_t each = actions.size() / games();
    workers_.forEach(games(), [&](std::size_t game) {
        if (episodes_[game]->over())
            episodes_[game].emplace(plan_, seeds_[game] += games());
        else
            episodes_[game]->decide(actions.subspan(each * game, each));
        report(game, results);
    });
}

const Episode& Batch::episode(std::size_t game) const {
    if (game >= games()) throw std::out_of_range{"there is no game " + std::to_string(game)};
    if (!episodes_[game]) throw std::logic_error{"there is no game yet: call reset() first"};
    return *episodes_[game];
}

std::vector<std::uint8_t> Batch::frame(std::size_t game, std::size_t agent, int width,
                                       int height) const {
    constexpr int longestSide = 4'096;
    if (!plan_.meshes) throw std::logic_error{"drawing needs render_mode=\"rgb_array\""};
    if (agent >= agents()) throw std::out_of_range{"there is no agent " + std::to_string(agent)};
    if (std::min(width, height) < 16 || std::max(width, height) > longestSide)
        throw std::invalid_argument{"a frame's sides must be from 16 to 4096"};
    return episode(game).frame(agent, width, height);
}

} // namespace twinwake::python

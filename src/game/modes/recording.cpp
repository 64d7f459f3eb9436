#include "twinwake/game/recording.hpp"

namespace twinwake::game {
namespace {

/// Few games last longer, so that recording a tick seldom allocates.
constexpr Ticks usualLongest = seconds(5 * 60);

} // namespace

Recorder::Recorder(const Setup& setup, const Rules& rules, std::vector<std::string> names)
    : recording_{.setup = setup,
                 .rules = rules,
                 .names = std::move(names),
                 .hash = gameHash(startGame(setup, rules))} {
    recording_.ticks.reserve(usualLongest.raw);
}

void Recorder::append(const flight::SeatControls& controls, std::uint64_t hash,
                      const std::optional<Result>& result) {
    recording_.ticks.push_back({controls, static_cast<std::uint16_t>(hash)});
    recording_.hash = hash;
    recording_.result = result;
}

std::optional<Ticks> firstDivergence(const Recording& recording) {
    Game game = startGame(recording.setup, recording.rules);
    Happenings happenings;
    Ticks now;
    for (const RecordedTick& tick : recording.ticks) {
        happenings.clear();
        stepGame(game, tick.controls, recording.rules, happenings);
        now += oneTick;
        if (static_cast<std::uint16_t>(gameHash(game)) != tick.check) return now;
    }
    return gameHash(game) != recording.hash ? std::optional{now} : std::nullopt;
}

} // namespace twinwake::game

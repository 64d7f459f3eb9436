#pragma once

#include "common/toolkit.hpp"
#include "twinwake/game/recording.hpp"
#include "twinwake/storage/data_folder.hpp"

namespace twinwake::ui {

/// Records the games of one screen, each in turn, for the list of recent replays.
class GameRecorder {
public:
    GameRecorder(Notices& notices, storage::DataFolder data)
        : notices_{notices}, data_{std::move(data)} {}

    /// Keeps the game before, if there was one.
    void begin(const game::Setup& setup, const game::Rules& rules, std::vector<std::string> names);

    /// After each step.
    template <class State>
    void add(const flight::SeatControls& controls, const State& after) {
        recorder_->add(controls, after);
    }

    /// Stores the game, once, unless it was left at its very start. This takes a few frames' time,
    /// so call it when the picture changes anyway, and from `onClose`.
    void keep();

    [[nodiscard]] const game::Recording& recording() const { return recorder_->recording(); }

private:
    Borrowed<Notices> notices_;
    storage::DataFolder data_;
    std::optional<game::Recorder> recorder_;
    bool unkept_{};
};

} // namespace twinwake::ui

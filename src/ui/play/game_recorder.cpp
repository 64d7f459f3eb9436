#include "play/game_recorder.hpp"

#include "twinwake/storage/recent_replays.hpp"

namespace twinwake::ui {

void GameRecorder::begin(const game::Setup& setup, const game::Rules& rules,
                         std::vector<std::string> names) {
    keep();
    recorder_.emplace(setup, rules, std::move(names));
    unkept_ = true;
}

void GameRecorder::keep() {
    constexpr Ticks worthKeeping = seconds(5);
    if (!std::exchange(unkept_, false)) return;
    if (recording().result || recording().length() >= worthKeeping)
        notices_->attempt([this] { storage::keepReplay(data_, recording()); });
}

} // namespace twinwake::ui

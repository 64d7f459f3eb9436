#include "play/trigger_guard.hpp"

#include <algorithm>

namespace twinwake::ui {
namespace {

constexpr float triggerRestSeconds = 0.6F;
/// Past this, more taps are impatience, and ignoring them would look like a hang.
constexpr float longestGuardSeconds = 2;

} // namespace

float TriggerGuard::secondsAtRest(input::Device device) const {
    const auto tap = std::ranges::find(ignored_, device, &Tap::device);
    return seconds_ - (tap == ignored_.end() ? 0 : tap->seconds);
}

void TriggerGuard::sift(std::vector<input::MenuEvent>& events, float elapsedSeconds) {
    seconds_ += elapsedSeconds;
    if (seconds_ > longestGuardSeconds) return;
    const auto stillFiring = [this](const input::MenuEvent& event) {
        return event.action == input::MenuAction::Accept &&
               secondsAtRest(event.device) < triggerRestSeconds;
    };
    for (const input::MenuEvent& event : events) {
        if (!stillFiring(event)) continue;
        std::erase_if(ignored_, [&](const Tap& tap) { return tap.device == event.device; });
        ignored_.push_back({event.device, seconds_});
    }
    std::erase_if(events, stillFiring);
}

} // namespace twinwake::ui

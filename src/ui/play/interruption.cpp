#include "play/interruption.hpp"

namespace twinwake::ui {

void Interruption::update(float elapsedSeconds) {
    guard_.sift(frame->menuEvents, elapsedSeconds);
    // A hand that was steering is still on the same keys.
    constexpr float secondsToNotice = 0.5F;
    seconds_ += elapsedSeconds;
    if (seconds_ < secondsToNotice)
        std::erase_if(frame->menuEvents, [](const input::MenuEvent& event) {
            return event.action == input::MenuAction::Up || event.action == input::MenuAction::Down;
        });
    MenuDialogue::update(elapsedSeconds);
}

} // namespace twinwake::ui

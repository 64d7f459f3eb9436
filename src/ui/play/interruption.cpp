#include "play/interruption.hpp"

namespace twinwake::ui {

void Interruption::update(float elapsedSeconds) {
    guard_.sift(frame->menuEvents, elapsedSeconds);
    MenuDialogue::update(elapsedSeconds);
}

} // namespace twinwake::ui

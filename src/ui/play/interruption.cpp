#include "play/interruption.hpp"

#include "frame/context.hpp"

namespace twinwake::ui {

void Interruption::update(float elapsedSeconds) {
    guard_.sift(context.menuEvents, elapsedSeconds);
    MenuDialogue::update(elapsedSeconds);
}

} // namespace twinwake::ui

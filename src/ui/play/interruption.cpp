#include "play/interruption.hpp"

#include "frame/context.hpp"

namespace elite::ui {

void Interruption::update(float elapsedSeconds) {
    guard_.sift(context.menuEvents, elapsedSeconds);
    MenuDialogue::update(elapsedSeconds);
}

} // namespace elite::ui

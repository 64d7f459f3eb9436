#pragma once

#include "common/toolkit.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {

/// A question that breaks in on a flight, and that a finger on the trigger does not answer.
class Interruption final : public MenuDialogue {
public:
    using MenuDialogue::MenuDialogue;

    void update(float elapsedSeconds) override;

private:
    TriggerGuard guard_;
    float seconds_{};
};

} // namespace twinwake::ui

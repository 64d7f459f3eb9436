#pragma once

#include "common/preferences.hpp"

namespace twinwake::ui {

/// Asks for each control of a pad that is plugged in, and stores the layout.
void openPadWizard(Frame& frame, Preferences& preferences, std::size_t pad);

/// Call on every frame. A press on a pad that has no layout opens the wizard.
void welcomeUnknownPads(Frame& frame, Preferences& preferences);

} // namespace twinwake::ui

#pragma once

#include "common/services.hpp"
#include "twinwake/input/bindings.hpp"

namespace twinwake::ui {

/// "Left keys", or "Player 2's pad".
[[nodiscard]] std::string schemeTitle(input::Scheme scheme);

/// "W / Up", or a dash for none.
[[nodiscard]] std::string bindingsLabel(const Frame& frame, input::Scheme scheme,
                                        const input::BindingList& list);

/// Asks which of an action's bindings to change, waits for the press, and settles any clash.
void openRebinding(Frame& frame, Services& services, input::Use use);

/// Asks which preset a scheme should have.
void openPresets(Frame& frame, Services& services, input::Scheme scheme);

} // namespace twinwake::ui

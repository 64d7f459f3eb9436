#pragma once

#include "twinwake/input/bindings.hpp"

namespace twinwake::ui {

struct Context;

/// "Left keys", or "Player 2's pad".
[[nodiscard]] std::string schemeTitle(input::Scheme scheme);

/// "W / Up", or a dash for none.
[[nodiscard]] std::string bindingsLabel(const Context& context, input::Scheme scheme,
                                        const input::BindingList& list);

/// Asks which of an action's bindings to change, waits for the press, and settles any clash.
void openRebinding(Context& context, input::Use use);

/// Asks which preset a scheme should have.
void openPresets(Context& context, input::Scheme scheme);

} // namespace twinwake::ui

#pragma once

#include "common/services.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// Two buttons, a quarter turn each, bring any facing of an imported shape right.
void addTurningHints(Hints& hints);

/// Turns a stored shape if one of those buttons was pressed, and says whether it was.
bool turnIfAsked(Frame& frame, Services& services, std::string_view shape);

} // namespace twinwake::ui

#pragma once

namespace twinwake::ui {

struct Context;

void openDuel(Context& context);

/// Two people at one keyboard, with the usual choices and no set-up.
void startDuelAtOnce(Context& context);

} // namespace twinwake::ui

#pragma once

namespace twinwake::ui {

struct Context;

void openInvasion(Context& context);
/// For one person, in the usual ship.
void startInvasionAtOnce(Context& context);

} // namespace twinwake::ui

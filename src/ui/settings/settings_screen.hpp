#pragma once

namespace twinwake::ui {

struct Context;

void openSettings(Context& context);

} // namespace twinwake::ui

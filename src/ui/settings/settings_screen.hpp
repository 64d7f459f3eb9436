#pragma once

namespace elite::ui {

struct Context;

void openSettings(Context& context);

} // namespace elite::ui

#pragma once

namespace elite::ui {

struct Context;

void openInvasion(Context& context);
/// For one person, in the usual ship.
void startInvasionAtOnce(Context& context);

} // namespace elite::ui

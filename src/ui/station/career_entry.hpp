#pragma once

#include "frame/screen.hpp"

#include <string>

namespace twinwake::ui {

/// Opens the screen where a commander is continued, begun, loaded, imported or exported.
void openCareer(Context& context);

/// Goes straight to the station: as the commander named, who is new if there is no such save, or
/// with no name as the one last played.
void startCareerAtOnce(Context& context, const std::string& name);

} // namespace twinwake::ui

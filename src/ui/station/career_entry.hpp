#pragma once

#include "common/services.hpp"

#include <string>

namespace twinwake::ui {

/// Opens the screen where a commander is continued, begun, loaded, imported or exported.
void openCareer(Frame& frame, Services& services);

/// Goes straight to the harbour: as the commander named, who is new if there is no such save, or
/// with no name as the one last played.
void startCareerAtOnce(Frame& frame, Services& services, const std::string& name);

} // namespace twinwake::ui

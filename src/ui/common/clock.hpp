#pragma once

#include "twinwake/math/units.hpp"
#include "twinwake/render/text.hpp"

namespace twinwake::ui {

/// "1:07".
[[nodiscard]] inline render::Label clockOf(Ticks time) {
    const int whole = time / seconds(1);
    return render::Label{"{}:{:02}", whole / 60, whole % 60};
}

} // namespace twinwake::ui

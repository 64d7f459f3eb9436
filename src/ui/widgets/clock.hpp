#pragma once

#include "elite/math/units.hpp"
#include "elite/render/text.hpp"

namespace elite::ui {

/// "1:07".
[[nodiscard]] inline render::Label clockOf(Ticks time) {
    const int whole = time / seconds(1);
    return render::Label{"{}:{:02}", whole / 60, whole % 60};
}

} // namespace elite::ui

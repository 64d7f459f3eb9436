#pragma once

#include "twinwake/render/text.hpp"

#include <algorithm>

namespace twinwake::toolkit {

/// One size for several pieces of text. Large text gives way for all of them together, as a list of
/// mixed sizes looks broken; but never below the usual size, for the sake of one long name.
class CommonSize {
public:
    CommonSize(float usual, float wanted) : least_{std::min(usual, wanted)}, size_{wanted} {}

    [[nodiscard]] bool settled() const { return size_ <= least_; }
    [[nodiscard]] float size() const { return size_; }

    void fit(std::string_view text, float room) {
        if (settled() || text.empty()) return;
        size_ =
            std::clamp(room / std::max(render::textWidth(text, {.size = 1}), 0.1F), least_, size_);
    }

private:
    float least_;
    float size_;
};

} // namespace twinwake::toolkit

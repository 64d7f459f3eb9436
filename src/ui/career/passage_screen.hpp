#pragma once

#include "common/toolkit.hpp"

#include <string>

namespace twinwake::ui {

enum class Passage : std::uint8_t { Launch, Lane, Docking };

/// A moment between one place and the next: the harbour's lanterns going by, or the two old wakes
/// of a lane winding towards its far lamp.
class PassageScreen final : public Screen {
public:
    PassageScreen(Frame& host, Passage passage, std::string caption);

    [[nodiscard]] std::string_view name() const override { return "passage"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) const override;

private:
    Passage passage_;
    std::string caption_;
    float seconds_{};
};

/// Stars drawn out into lines by a skip. `strength` falls from 1 to 0.
void drawStreaks(const Canvas& canvas, const Rect& viewport, float strength);

} // namespace twinwake::ui

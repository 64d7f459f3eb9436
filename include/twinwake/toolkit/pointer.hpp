#pragma once

#include "twinwake/input/input.hpp"
#include "twinwake/toolkit/screen.hpp"

#include <vector>

namespace twinwake::toolkit {

/// The mouse as menus see it, in layout units.
class Pointer {
public:
    void update(const input::Snapshot& devices, float pixelsPerUnit);

    [[nodiscard]] std::optional<Point> position() const { return position_; }
    [[nodiscard]] bool over(const Rect& area) const {
        return position_ && area.contains(*position_);
    }
    [[nodiscard]] bool movedOver(const Rect& area) const { return moved_ && over(area); }
    [[nodiscard]] bool clicked(const Rect& area) const { return clicked_ && over(area); }
    /// Notches this frame; positive is away from the player.
    [[nodiscard]] float wheel() const { return wheel_; }

    /// While laying out: makes a click on `area` count as a menu action in the next frame.
    void offer(const Rect& area, input::MenuAction action) { offers_.emplace_back(area, action); }
    void withdrawOffers() { offers_.clear(); }
    [[nodiscard]] std::optional<input::MenuAction> offerTaken() const;

private:
    std::optional<Point> position_;
    bool moved_{};
    bool clicked_{};
    float wheel_{};
    std::vector<std::pair<Rect, input::MenuAction>> offers_;
};

} // namespace twinwake::toolkit

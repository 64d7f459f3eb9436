#pragma once

#include "common/toolkit.hpp"
#include "twinwake/base/containers.hpp"
#include "twinwake/flight/ship_type.hpp"
#include "twinwake/model/library.hpp"

#include <string>

namespace twinwake::ui {

enum class Passage : std::uint8_t { Launch, Hyperspace, Docking };

/// A moment's rush between one place and the next. Docking ends with a look at the hangar.
class Tunnel final : public Screen {
public:
    /// `luck` decides which ships are parked in the hangar.
    Tunnel(Frame& host, const model::Library& meshes, Passage passage, std::string caption,
           std::uint64_t luck = 0);

    [[nodiscard]] std::string_view name() const override { return "tunnel"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) const override;

private:
    void drawRings(const Canvas& canvas) const;
    void drawHangar(const Canvas& canvas) const;

    const model::Library& meshes_;
    Passage passage_;
    std::string caption_;
    FixedList<flight::ShipType, 3> parked_;
    float seconds_{};
};

/// Stars drawn out into lines by an in-system jump. `strength` falls from 1 to 0.
void drawStreaks(const Canvas& canvas, const Rect& viewport, float strength);

} // namespace twinwake::ui

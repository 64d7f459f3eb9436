#pragma once

#include "play/lobby.hpp"
#include "surface/surface_screen.hpp"

namespace twinwake::ui {

class SurfaceLobby final : public Lobby {
public:
    SurfaceLobby(Context& shared, game::SurfaceMode mode, std::optional<galaxy::SystemId> system);

private:
    [[nodiscard]] Row startRow() override;
    [[nodiscard]] Rows modeRows() override;

    SurfaceChoices choices_;
};

} // namespace twinwake::ui

#pragma once

#include "common/services.hpp"
#include "play/lobby.hpp"
#include "surface/surface_screen.hpp"

namespace twinwake::ui {

class SurfaceLobby final : public Lobby {
public:
    SurfaceLobby(Frame& host, Services& shared, SurfaceChoices choices);

    void onClose() override;

private:
    [[nodiscard]] MenuRow startRow() override;
    [[nodiscard]] MenuRows modeRows() override;

    SurfaceChoices choices_;
};

} // namespace twinwake::ui

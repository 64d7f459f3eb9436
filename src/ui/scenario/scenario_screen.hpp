#pragma once

#include "common/services.hpp"
#include "play/play_screen.hpp"
#include "play/space_view.hpp"
#include "twinwake/game/scenario.hpp"

#include <filesystem>

namespace twinwake::ui {

/// Flies a scenario. People take the seats whose pilot is idle.
class ScenarioScreen final : public PlayScreen {
public:
    /// Throws FileError.
    ScenarioScreen(Frame& host, Services& shared, std::filesystem::path file);

    [[nodiscard]] std::string_view name() const override { return "scenario"; }
    void layOut() override { view_.layOut(frame->bounds()); }
    void draw(const Canvas& canvas) const override;

    [[nodiscard]] const flight::World& world() const { return world_; }
    [[nodiscard]] const game::Rules& rules() const { return scenario_.rules; }

private:
    void tick(const flight::SeatControls& people) override;
    void beforeTicks(float elapsedSeconds) override;
    [[nodiscard]] MenuRows pauseRows() override;

    void seatPeople();
    void admit(input::Device device);
    void reloadRules();

    std::filesystem::path file_;
    game::Scenario scenario_;
    Crew crew_;
    std::vector<std::string> names_;
    flight::World world_;
    game::ScenarioScript script_;
    flight::Events events_;
    SpaceView view_;
};

} // namespace twinwake::ui

#pragma once

#include "play/play_screen.hpp"
#include "play/stage.hpp"
#include "twinwake/game/scenario.hpp"

#include <filesystem>

namespace twinwake::ui {

/// Flies a scenario. People take the seats whose pilot is idle.
class ScenarioScreen final : public PlayScreen {
public:
    /// Throws FileError.
    ScenarioScreen(Context& shared, std::filesystem::path file);

    [[nodiscard]] std::string_view name() const override { return "scenario"; }
    void draw(const Canvas& canvas) override;

    [[nodiscard]] const flight::World& world() const { return world_; }
    [[nodiscard]] const game::Rules& rules() const { return scenario_.rules; }

private:
    void tick(const flight::SeatControls& people) override;
    void frame(float elapsedSeconds) override;
    [[nodiscard]] Rows pauseRows() override;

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
    Stage stage_;
};

} // namespace twinwake::ui

#pragma once

#include "play/play_screen.hpp"
#include "twinwake/storage/scenario_file.hpp"

namespace twinwake::ui {

/// Flies a scenario. People take the seats whose pilot is idle.
class ScenarioScreen final : public PlayScreen {
public:
    /// Throws FileError.
    ScenarioScreen(Frame& host, Services& shared, const std::filesystem::path& file);

    [[nodiscard]] std::string_view name() const override { return "scenario"; }
    void draw(const Canvas& canvas) const override;

    [[nodiscard]] const game::Scenario& scenario() const { return live().state<game::Scenario>(); }

private:
    void beforeTicks(float elapsedSeconds) override;
    [[nodiscard]] MenuRows pauseRows() override;

    void seatPeople();
    void admit(input::Device device);
    void takeUpReload();
    void restart();

    std::filesystem::path file_;
    Crew crew_;
    std::vector<std::string> names_;
    int reloadsSeen_;
};

} // namespace twinwake::ui

#pragma once

#include "career/cockpit/cockpit_screen.hpp"
#include "career/safety_catch.hpp"
#include "career/wingmen.hpp"

namespace twinwake::ui {

/// One flight of a career, from the launch tunnel to the hangar or the wreck.
class FlightScreen final : public CockpitScreen {
public:
    FlightScreen(Context& shared, game::Career& flown);

    [[nodiscard]] std::string_view name() const override { return "career flight"; }
    void onTop() override;
    void onClose() override;

    [[nodiscard]] const game::Career& career() const override { return career_; }
    [[nodiscard]] game::Career& career() { return career_; }
    [[nodiscard]] Prompt promptFor(flight::SeatIndex seat) const override;
    [[nodiscard]] float pace() const override;

private:
    void tick(const flight::SeatControls& people) override;
    void frame(float elapsedSeconds) override;
    [[nodiscard]] Rows pauseRows() override;
    [[nodiscard]] Card card() const override;
    [[nodiscard]] Label headlineFor(flight::SeatIndex seat) const override;
    void drawOver(const Canvas& canvas, const Rect& viewport,
                  flight::SeatIndex seat) const override;
    [[nodiscard]] bool showsPrompts() const override;

    void takeCommands();
    /// Says why, if a command was refused. Gives whether it went through.
    bool obeyed(const game::WhyNotFly& refusal);
    void leap();
    /// A ship that is losing a fight is left at once. Otherwise the control must be held.
    void reachForPod();
    void reachForGalacticDrive();
    void pressCatch(input::Action control, std::string_view purpose);
    void holdCatch();
    void welcome(const std::optional<Enlistment>& joiner);
    void watchForDescent();
    void resumeOrbit();
    void followNews();
    void watchTheClock(const flight::SeatControls& people);

    game::Career& career_;
    FlightPlan plan_;
    bool launched_{};
    bool steering_{};
    bool descentOffered_{}; ///< On this approach to the planet.
    render::Fade leap_;
    SafetyCatch catch_;
    Ticks sinceLoss_;
};

} // namespace twinwake::ui

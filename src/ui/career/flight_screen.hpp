#pragma once

#include "career/cockpit/cockpit_screen.hpp"
#include "career/safety_catch.hpp"
#include "career/wingmen.hpp"
#include "common/services.hpp"

namespace twinwake::ui {

/// One flight of a career, from the launch tunnel to the hangar or the wreck.
class FlightScreen final : public CockpitScreen {
public:
    FlightScreen(Frame& host, Services& shared, game::Career& flown);

    [[nodiscard]] std::string_view name() const override { return "career flight"; }
    void onTop() override;
    void onClose() override;
    void layOut() override;

    [[nodiscard]] const game::Career& career() const override { return career_; }
    [[nodiscard]] game::Career& career() { return career_; }
    [[nodiscard]] Prompt promptFor(flight::SeatIndex seat) const override;
    [[nodiscard]] float pace() const override;

private:
    void tick(const flight::SeatControls& people) override;
    void beforeTicks(float elapsedSeconds) override;
    [[nodiscard]] MenuRows pauseRows() override;
    [[nodiscard]] Card card() const override;
    [[nodiscard]] Label headlineFor(flight::SeatIndex seat) const override;
    void drawOver(const Canvas& canvas, const Rect& viewport,
                  flight::SeatIndex seat) const override;
    [[nodiscard]] bool showsPrompts() const override;

    void takeCommands();
    /// Says why, if a command was refused. Gives whether it went through.
    bool report(const game::WhyNotFly& refusal);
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
    HintBar afterLoss_;
};

} // namespace twinwake::ui

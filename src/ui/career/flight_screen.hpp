#pragma once

#include "career/cockpit/cockpit_screen.hpp"
#include "career/safety_catch.hpp"
#include "career/wingmen.hpp"
#include "common/services.hpp"

namespace twinwake::ui {

/// One flight of a career, from the launch to the docking or the wreck.
class FlightScreen final : public CockpitScreen {
public:
    FlightScreen(Frame& host, Services& shared, std::shared_ptr<LiveGame> career);

    [[nodiscard]] std::string_view name() const override { return "career flight"; }
    void onTop() override;
    /// The game goes on in harbour, where wingmen keep their devices, even after a tow.
    void onClose() override {}
    void layOut() override;

    [[nodiscard]] Prompt promptFor(flight::SeatIndex seat) const override;
    [[nodiscard]] float pace() const override;

private:
    void beforeTick(flight::SeatControls& people) override;
    void afterTick() override;
    void beforeTicks(float elapsedSeconds) override;
    [[nodiscard]] MenuRows pauseRows() override;
    [[nodiscard]] Card card() const override;
    [[nodiscard]] Label headlineFor(flight::SeatIndex seat) const override;
    void drawOver(const Canvas& canvas, const Rect& viewport,
                  flight::SeatIndex seat) const override;
    [[nodiscard]] bool showsPrompts() const override;

    void takeCommands();
    /// Says why, if a command was refused. Gives whether it went through.
    bool report(const game::WhyNot& refusal);
    bool order(const game::CareerCommand& command);
    [[nodiscard]] game::WhyNot whyNot(const game::CareerCommand& command) const;
    void skip();
    /// A ship that is losing a fight is left at once. Otherwise the control must be held.
    void reachForLifeboat();
    void reachForCrossing();
    void pressCatch(input::Action control, std::string_view purpose);
    void holdCatch();
    void welcome(const std::optional<Enlistment>& joiner);
    void watchForDemand();
    void watchForDescent();
    void resumeOrbit();
    void followNews();
    void watchTheClock();

    FlightPlan plan_;
    bool launched_{};
    bool steering_{};
    bool demandPut_{};
    bool descentOffered_{}; ///< On this approach to the planet.
    render::Fade skip_;
    render::Fade relit_;
    SafetyCatch catch_;
    Ticks sinceLoss_;
    HintBar afterLoss_;
};

} // namespace twinwake::ui

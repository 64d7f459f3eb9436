#pragma once

#include "career/cockpit/prompter.hpp"
#include "common/services.hpp"
#include "play/play_screen.hpp"

namespace twinwake::ui {

/// Shows a career in flight, and tells its news. The real thing and the flight school derive from
/// it.
class CockpitScreen : public PlayScreen {
public:
    using PlayScreen::PlayScreen;

    void layOut() override;
    void draw(const Canvas& canvas) const final;

    [[nodiscard]] const game::Career& career() const { return live().state<game::Career>(); }
    [[nodiscard]] virtual Prompt promptFor(flight::SeatIndex seat) const = 0;
    /// What a seat's message line last said.
    [[nodiscard]] std::string_view message(flight::SeatIndex seat) const {
        return live().view.effects().of(seat).message;
    }

protected:
    [[nodiscard]] bool keepsJoinKey() const override { return true; }
    /// The top right of a seat's view.
    [[nodiscard]] virtual Label headlineFor(flight::SeatIndex seat) const = 0;
    /// Whatever goes over a seat's view while this screen is on top.
    virtual void drawOver(const Canvas& canvas, const Rect& viewport,
                          flight::SeatIndex seat) const = 0;
    [[nodiscard]] virtual bool showsPrompts() const { return true; }

    [[nodiscard]] const game::Content& content() const { return live().content(); }
    [[nodiscard]] Prompter prompterFor(flight::SeatIndex seat) const {
        return {frame, career(), content(), seat};
    }

    /// Sounds it, and puts it on the message line.
    void tell(const game::News& news);
    /// To one seat, or to them all.
    void say(std::string_view words, std::optional<flight::SeatIndex> seat = {});
    /// Seats the commander on the device in use, unless a wingman has it.
    void seatCommander();
    /// What the harbour pilot took at the docking.
    [[nodiscard]] game::Credits pilotage() const { return pilotage_; }

private:
    void drawGlass(const Canvas& glass, const render::Scene& scene, flight::SeatIndex seat,
                   const Prompt& prompt) const;
    void drawFromLifeboat(const Canvas& canvas, const render::Scene& scene) const;

    std::optional<render::Stance> abandonedAt_; ///< Where the commander left the ship.
    game::Credits pilotage_;
};

} // namespace twinwake::ui

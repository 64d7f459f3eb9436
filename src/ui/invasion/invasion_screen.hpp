#pragma once

#include "common/services.hpp"
#include "invasion/refit_screen.hpp"
#include "play/game_view.hpp"
#include "play/play_screen.hpp"
#include "play/tips.hpp"
#include "twinwake/storage/scores.hpp"

namespace twinwake::ui {

struct InvasionChoices {
    Crew crew;
    game::SharedContent content;
    std::optional<game::Weather> lamp; ///< Without it, an open invasion.
    /// A seat with none flies the content's default.
    std::array<std::optional<Ref<flight::Hull>>, flight::maxSeats> hulls{};
    std::string tableName; ///< What they were last called in the best scores.
};

/// The dogfight's controls, and the flare.
[[nodiscard]] Card invasionCard();

/// Plays one invasion, from the first wave to the table of scores.
class InvasionScreen final : public PlayScreen {
public:
    InvasionScreen(Frame& host, Services& shared, const InvasionChoices& choices);
    /// With a game that has been started elsewhere.
    InvasionScreen(Frame& host, Services& shared, InvasionChoices choices,
                   std::shared_ptr<LiveGame> game);

    [[nodiscard]] std::string_view name() const override { return "invasion"; }

    void draw(const Canvas& canvas) const override;
    void onClose() override;

    [[nodiscard]] const game::Invasion& invasion() const { return live().state<game::Invasion>(); }

private:
    void beforeTick(flight::SeatControls& people) override;
    [[nodiscard]] flight::SeatControls controlsWhileCovered() const override;
    void afterTick() override;
    [[nodiscard]] float pace() const override;
    [[nodiscard]] MenuRows pauseRows() override;
    [[nodiscard]] Card card() const override { return invasionCard(); }

    [[nodiscard]] game::InvasionPhase certainPhase() const;
    void soundPhase();
    void refit(flight::SeatControls& people);
    void noticeRefitsEnd();
    void askAtDawn(flight::SeatControls& people);
    void finish();
    [[nodiscard]] bool earnsAPlace();
    /// Does it only once, however the game is left. Gives the place taken.
    std::optional<std::size_t> storeScore();

    InvasionChoices choices_;
    std::vector<std::string> names_;
    game::InvasionPhase sounded_{};
    bool refitting_{}; ///< Before the latest tick.
    Tips tips_;

    std::optional<Picks> picks_; ///< From the refit screen, to be pressed until the refit is over.
    std::optional<flight::Button> answer_; ///< From the dawn screen, likewise.
    bool retired_{};
    bool askedName_{};
    bool scoreStored_{};
};

} // namespace twinwake::ui

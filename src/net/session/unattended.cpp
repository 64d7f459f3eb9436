#include "twinwake/net/unattended.hpp"

namespace twinwake::net {

Unattended::Unattended(Session& session, MakePilot makePilot)
    : session_{&session}, makePilot_{std::move(makePilot)} {}

void Unattended::play(Time elapsed) {
    clock_.add(std::chrono::duration<float>{elapsed}.count(), session_->pace());
    while (clock_.take()) {
        // A pilot is asked once for each tick, however long the game waits there.
        if (std::exchange(flownAt_, game_->now()) != game_->now() && !game_->over()) {
            for (const flight::SeatIndex seat : session_->ownSeats()) {
                if (!pilots_[seat]) pilots_[seat] = makePilot_(game_->game(), seat);
                controls_[seat] = pilots_[seat]->fly(game_->game(), seat, *session_->content());
            }
        }
        session_->tick(controls_);
    }
}

std::shared_ptr<const game::Rollback> Unattended::update(Time now) {
    const Time elapsed = now - std::exchange(before_, now).value_or(now);
    session_->receive(now);
    if (session_->game() != game_) {
        game_ = session_->game();
        pilots_ = {};
        flownAt_.reset();
        given_ = false;
    }
    if (game_) play(elapsed);

    const bool justSettled = session_->settled() && !std::exchange(given_, true);
    const std::optional<game::Evening>& evening = session_->evening();
    const bool waited = evening && (evening->act == game::Act::Briefing ||
                                    (evening->act == game::Act::Between && given_));
    if (!session_->side()) readyAt_.reset(); // The host forgets it with the link.
    if (waited && session_->side() && std::exchange(readyAt_, session_->turn()) != session_->turn())
        session_->ready(evening->cup.offers.empty()
                            ? 0
                            : computersChoice(evening->cup, *session_->content()).offer);
    session_->send();
    return justSettled ? game_ : nullptr;
}

bool Unattended::done() const {
    const std::optional<game::Evening>& evening = session_->evening();
    return session_->ending() || (evening && evening->act == game::Act::Over && given_);
}

} // namespace twinwake::net

#include "twinwake/game/rollback.hpp"

namespace twinwake::game {

Rollback::Rollback(Runner runner, std::size_t seats, Ticks longest)
    : runner_{std::move(runner)}, seats_{seats}, longest_{longest}, rows_(horizon.raw),
      hashes_{runner_.hash()}, predicted_{runner_.game()} {
    hashes_.reserve(longest / seconds(1) + 1);
}

bool Rollback::has(flight::SeatIndex seat, Ticks tick) const {
    if (tick < runner_.now()) return true;
    return tick - runner_.now() < horizon && rows_[tick.raw % horizon.raw].known[seat];
}

bool Rollback::give(flight::SeatIndex seat, Ticks tick, const flight::Controls& controls) {
    if (seat >= seats_ || has(seat, tick) || tick - runner_.now() >= horizon) return false;
    Row& row = rowAt(tick);
    misled_ = misled_ || (tick < now_ && row.controls[seat] != controls && !over());
    row.controls[seat] = controls;
    row.known.set(seat);
    return true;
}

bool Rollback::canConfirm() const {
    return !over() && rows_[runner_.now().raw % horizon.raw].known.count() == seats_;
}

void Rollback::confirm() {
    const Ticks tick = runner_.now();
    runner_.step(std::exchange(rowAt(tick), {}).controls);
    sieve_.siftConfirmed(runner_.events(), tick, fresh_);
    if (runner_.now() % seconds(1) == Ticks{}) hashes_.push_back(runner_.hash());
}

void Rollback::predict(Ticks tick) {
    raw_.clear();
    if (over()) {
        stepGame(predicted_, {}, runner_.content(), raw_);
    } else {
        const flight::SeatControls& before =
            tick == runner_.now() ? runner_.controls() : rowAt(tick - oneTick).controls;
        Row& row = rowAt(tick);
        for (std::size_t seat = 0; seat < seats_; ++seat)
            if (!row.known[seat]) row.controls[seat] = before[seat];
        stepGame(predicted_, row.controls, runner_.content(), raw_);
    }
    sieve_.siftPredicted(raw_, tick, fresh_);
}

void Rollback::predictAgain() {
    predicted_ = runner_.game();
    sieve_.rewindTo(runner_.now());
    for (Ticks tick = runner_.now(); tick < now_; tick += oneTick)
        predict(tick);
}

bool Rollback::step() {
    if (!over() && !canConfirm() && now_ - runner_.now() >= mostPredicted) return false;
    fresh_.clear();
    corrected_ = std::exchange(misled_, false);
    // Before confirming, so that what happened in the ticks now known passes through the sieve.
    if (corrected_) {
        predictAgain();
        ++corrections_;
    }
    predict(now_);
    now_ += oneTick;
    while (runner_.now() < now_ && canConfirm())
        confirm();
    return true;
}

void Rollback::hurry() {
    while (canConfirm())
        confirm();
    now_ = std::max(now_, runner_.now());
    misled_ = false;
    predictAgain();
    fresh_.clear();
}

std::optional<std::uint64_t> Rollback::hashAt(Ticks tick) const {
    if (tick == runner_.now()) return runner_.hash();
    if (tick > runner_.now() || tick % seconds(1) != Ticks{}) return std::nullopt;
    return hashes_[tick / seconds(1)];
}

} // namespace twinwake::game

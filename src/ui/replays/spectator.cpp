#include "replays/spectator.hpp"

#include "common/services.hpp"
#include "twinwake/toolkit/menu.hpp"

// Each mode's `drawWatched`. The surface games have theirs beside their stage.
#include "duel/duel_view.hpp"
#include "invasion/invasion_view.hpp"

namespace twinwake::ui {
namespace {

std::size_t seatsIn(const flight::World& world) {
    return world.seats.size();
}

std::size_t seatsIn(const surface::World& world) {
    return world.craft.size();
}

} // namespace

Spectator::Spectator(Frame& frame, const model::Library& meshes, const game::Rules& rules,
                     std::vector<std::string> seatNames)
    : frame_{frame}, rules_{rules}, names_{std::move(seatNames)}, view_{frame, meshes, {}} {
    for (std::string& name : names_)
        name = capitalised(name);
    while (names_.size() < flight::maxSeats)
        names_.push_back(fmt::format("Seat {}", names_.size() + 1));
}

Seats Spectator::viewersAmong(std::size_t seats) const {
    return vantage.seat ? Seats{*vantage.seat} : allSeats(seats);
}

void Spectator::forget() {
    view_.effects.reset();
    jumped_ = true;
}

void Spectator::observe(const game::Game& game, const game::Happenings& happenings, bool heard) {
    std::visit([&](const auto& state) { observeWorld(state.world, happenings, heard); }, game);
}

void Spectator::layOut(const Rect& area, const game::Game& game) {
    std::visit([&](const auto& state) { viewFor(state.world).layOut(area); }, game);
}

void Spectator::draw(const Canvas& canvas, const game::Game& game, float blend) const {
    const Viewing viewing{rules_, names_, blend, vantage.chase};
    std::visit(
        [&](const auto& state) { drawWatched(canvas, viewFor(state.world), state, viewing); },
        game);
}

void Spectator::observeWorld(const flight::World& world, const game::Happenings& happenings,
                             bool heard) {
    viewFor(world).observe(world, happenings.space, rules_.flight, heard);
}

SpaceView& Spectator::viewFor(const flight::World& world) {
    view_.viewers = viewersAmong(world.seats.size());
    return view_;
}

SurfaceView& Spectator::viewFor(const surface::World& world) {
    if (!surfaceView_) surfaceView_.emplace(frame_, world, Seats{});
    if (std::exchange(jumped_, false)) surfaceView_->effects.reset(world);
    surfaceView_->viewers = viewersAmong(world.craft.size());
    return *surfaceView_;
}

void Spectator::observeWorld(const surface::World& world, const game::Happenings& happenings,
                             bool heard) {
    viewFor(world).observe(world, happenings.ground, heard);
}

std::size_t seatCountOf(const game::Game& game) {
    return std::visit([](const auto& state) { return seatsIn(state.world); }, game);
}

bool isInSpace(const game::Game& game) {
    return std::visit(
        []<class State>(const State&) {
            return std::same_as<decltype(State::world), flight::World>;
        },
        game);
}

} // namespace twinwake::ui

#include "replays/spectator.hpp"

#include "frame/context.hpp"
#include "widgets/menu.hpp"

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

Spectator::Spectator(Context& context, const game::Rules& rules, std::vector<std::string> seatNames)
    : context_{context}, rules_{rules}, names_{std::move(seatNames)}, stage_{context, {}} {
    for (std::string& name : names_)
        name = capitalised(name);
    while (names_.size() < flight::maxSeats)
        names_.push_back(fmt::format("Seat {}", names_.size() + 1));
}

Seats Spectator::viewersAmong(std::size_t seats) const {
    return vantage.seat ? Seats{*vantage.seat} : allSeats(seats);
}

void Spectator::forget() {
    stage_.show.reset();
    jumped_ = true;
}

void Spectator::observe(const game::Game& game, const game::Happenings& happenings, bool heard) {
    std::visit([&](const auto& state) { observeWorld(state.world, happenings, heard); }, game);
}

void Spectator::draw(const Canvas& canvas, const game::Game& game, float blend) {
    const Viewing viewing{rules_, names_, blend, vantage.chase};
    std::visit(
        [&](const auto& state) { drawWatched(canvas, stageFor(state.world), state, viewing); },
        game);
}

void Spectator::observeWorld(const flight::World& world, const game::Happenings& happenings,
                             bool heard) {
    Stage& stage = stageFor(world);
    if (heard)
        stage.observe(world, happenings.space, rules_.flight);
    else
        stage.show.observe(world, happenings.space, rules_.flight, context_.ships);
}

Stage& Spectator::stageFor(const flight::World& world) {
    stage_.viewers = viewersAmong(world.seats.size());
    return stage_;
}

SurfaceStage& Spectator::stageFor(const surface::World& world) {
    if (!surfaceStage_) surfaceStage_.emplace(context_, world, Seats{});
    if (std::exchange(jumped_, false)) surfaceStage_->show.reset(world);
    surfaceStage_->viewers = viewersAmong(world.craft.size());
    return *surfaceStage_;
}

void Spectator::observeWorld(const surface::World& world, const game::Happenings& happenings,
                             bool heard) {
    stageFor(world).observe(world, happenings.ground, heard);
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

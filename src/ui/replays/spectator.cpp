#include "replays/spectator.hpp"

#include "frame/context.hpp"
#include "invasion/invasion_view.hpp"
#include "widgets/menu.hpp"

namespace elite::ui {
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
    std::visit([&](const auto& state) { drawMode(canvas, state, blend); }, game);
}

void Spectator::observeWorld(const flight::World& world, const game::Happenings& happenings,
                             bool heard) {
    stage_.viewers = viewersAmong(world.seats.size());
    if (heard)
        stage_.observe(world, happenings.space, rules_.flight);
    else
        stage_.show.observe(world, happenings.space, rules_.flight, context_.ships);
}

void Spectator::drawMode(const Canvas& canvas, const game::Duel& duel, float blend) {
    stage_.viewers = viewersAmong(duel.world.seats.size());
    const render::Scene scene =
        stage_.scene(duel.world, rules_.flight, render::duelSky(duel.setup.arena), blend);
    Label hits;
    const Viewports viewports = stage_.draw(canvas, scene, [&](flight::SeatIndex seat) {
        hits = Label{"Hits {}", duel.world.seats[seat].tally.hits};
        return render::Cockpit{.name = names_[seat], .score = hits, .chase = vantage.chase};
    });

    const render::Palette& palette = canvas.palette();
    for (std::size_t view = 0; view < viewports.size(); ++view) {
        if (duel.countdown > Ticks{})
            drawBanner(canvas, viewports[view],
                       Label{"{}", (duel.countdown - oneTick) / seconds(1) + 1}, {}, palette.frame);
        else if (duel.outcome && !duel.outcome->winningTeam)
            drawBanner(canvas, viewports[view], "DRAW", {}, palette.frame);
        else if (won(duel, stage_.viewers[view]))
            drawBanner(canvas, viewports[view], "WINNER", {}, palette.good);
    }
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

void Spectator::drawMode(const Canvas& canvas, const game::SurfaceGame& game, float blend) {
    stageFor(game.world).draw(canvas, game, blend, names_);
}

void Spectator::drawMode(const Canvas& canvas, const game::Invasion& invasion, float blend) {
    stage_.viewers = viewersAmong(invasion.world.seats.size());
    const Viewports viewports =
        drawInvasion(canvas, stage_, invasion, rules_, names_, blend, vantage.chase);
    for (std::size_t view = 0; view < viewports.size(); ++view)
        announceWave(canvas, viewports[view], invasion, rules_, stage_.viewers[view]);
}

std::size_t seatCountOf(const game::Game& game) {
    return std::visit([](const auto& state) { return seatsIn(state.world); }, game);
}

} // namespace elite::ui

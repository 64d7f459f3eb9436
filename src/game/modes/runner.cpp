#include "twinwake/game/runner.hpp"

namespace twinwake::game {
namespace {

/// Few games fill more, so that recording a tick seldom allocates.
constexpr std::size_t usualTapeBytes = std::size_t{1} << 20;

void answerAsComputer(const Game& game, flight::SeatIndex seat, flight::Controls& controls) {
    std::visit(
        [&](const auto& state) {
            if constexpr (requires { answerFor(state, seat, controls); })
                answerFor(state, seat, controls);
        },
        game);
}

/// One of the game's own pilots, for whichever kind of world its seat is in.
class ComputerPilot final : public SeatPilot {
public:
    ComputerPilot(std::unique_ptr<flight::Pilot> inSpace, const surface::Pilot& overGround)
        : inSpace_{std::move(inSpace)}, overGround_{overGround} {}

    flight::Controls fly(const Game& game, flight::SeatIndex seat,
                         const Content& content) override {
        flight::Controls controls = steer(game, seat, content);
        answerAsComputer(game, seat, controls);
        return controls;
    }

    [[nodiscard]] std::unique_ptr<SeatPilot> copy() const override {
        return std::make_unique<ComputerPilot>(inSpace_->copy(), overGround_);
    }

private:
    flight::Controls steer(const Game& game, flight::SeatIndex seat, const Content& content) {
        if (const surface::World* ground = groundOf(game)) {
            return seat < ground->craft.size() ? overGround_.fly(*ground, seat, content.surface)
                                               : flight::Controls{};
        }
        const flight::World& space = *spaceOf(game);
        if (seat >= space.seats.size()) return {};
        if (space.tick % beats(1) == Ticks{}) inSpace_->setGoal(ordersIn(game, seat, content).goal);
        return inSpace_->fly(space, seat, content.flight);
    }

    std::unique_ptr<flight::Pilot> inSpace_;
    surface::Pilot overGround_;
};

Random streamOfSeat(const Game& game, flight::SeatIndex seat) {
    return std::visit(
        [seat](const auto& state) {
            if constexpr (requires { pilotStream(state, seat); })
                return pilotStream(state, seat);
            else
                return Random::stream(scrambled(state.setup.seed), seat);
        },
        game);
}

} // namespace

Orders ordersIn(const Game& game, flight::SeatIndex seat, const Content& content) {
    return std::visit(
        [&](const auto& state) {
            if constexpr (requires { ordersFor(state, seat, content); })
                return ordersFor(state, seat, content);
            else
                return Orders{};
        },
        game);
}

std::unique_ptr<SeatPilot> computerPilot(flight::PilotKind kind, const Game& game,
                                         flight::SeatIndex seat, surface::Errand errand) {
    const Random random = streamOfSeat(game, seat);
    return std::make_unique<ComputerPilot>(makePilot(kind, random),
                                           surface::Pilot{errand, kind, random});
}

Runner::Runner(const Game& game, SharedContent content)
    : content_{std::move(content)}, game_{game} {}

Runner::Runner(SharedContent content, const Setup& setup, const Crew& crew)
    : content_{std::move(content)}, game_{startGame(setup, *content_)} {
    for (flight::SeatIndex index = 0; index < crew.size(); ++index)
        if (const auto kind = crew[index]) seat(index, *kind);
}

Runner::Runner(SharedContent content, const Setup& setup, const Lineup& lineup)
    : Runner{std::move(content), setup} {
    for (flight::SeatIndex index = 0; index < lineup.size(); ++index)
        seat(index, lineup[index]);
}

Runner Runner::resuming(SharedContent content, const Game& game) {
    return Runner{game, std::move(content)};
}

Runner Runner::copy() const {
    Runner twin{game_, content_};
    twin.now_ = now_;
    for (std::size_t index = 0; index < pilots_.size(); ++index)
        if (pilots_[index]) twin.pilots_[index] = pilots_[index]->copy();
    twin.controls_ = controls_;
    twin.events_ = events_;
    twin.recording_ = recording_;
    twin.isRecording_ = isRecording_;
    return twin;
}

void Runner::seat(flight::SeatIndex seat, flight::PilotKind kind, surface::Errand errand) {
    pilots_[seat] = computerPilot(kind, game_, seat, errand);
}

void Runner::seat(flight::SeatIndex seat, std::unique_ptr<SeatPilot> pilot) {
    pilots_[seat] = std::move(pilot);
}

void Runner::record(std::vector<std::string> names) {
    assert(now_ == Ticks{});
    recording_ =
        Recording{.content = content_,
                  .setup = std::visit([](const auto& state) { return Setup{state.setup}; }, game_),
                  .names = std::move(names)};
    recording_->controls.reserve(usualTapeBytes);
    recording_->checks.reserve(checkedEveryTick.raw + longestRound / seconds(1));
    isRecording_ = true;
}

void Runner::step(const flight::SeatControls& people) {
    controls_ = people;
    for (flight::SeatIndex index = 0; index < flight::maxSeats; ++index)
        if (pilots_[index]) controls_[index] = pilots_[index]->fly(game_, index, *content_);
    events_.clear();
    stepGame(game_, controls_, *content_, events_);
    now_ += oneTick;
    recordTick();
}

void Runner::playOut(Ticks limit) {
    while (now_ < limit && !finished())
        step();
}

Recording Runner::recording() const {
    Recording copy = recording_.value();
    if (isRecording_) copy.hash = hash();
    return copy;
}

void Runner::recordTick() {
    if (!isRecording_) return;
    recording_->controls.add(controls_);
    if (isChecked(now_)) recording_->checks.push_back(static_cast<std::uint16_t>(hash()));
    stopRecordingIfDone();
}

void Runner::recordCommand(const AnyCommand& command) {
    if (!isRecording_) return;
    recording_->commands.push_back({now_, command});
    stopRecordingIfDone();
}

void Runner::stopRecordingIfDone() {
    Recording& recording = *recording_;
    recording.result = gameResult(game_);
    recording.progress = gameProgress(game_);
    if (!recording.result && now_ < longestRecording &&
        recording.controls.bytes().size() < mostTapeBytes &&
        recording.commands.size() < mostRecordedCommands)
        return;
    recording.hash = hash();
    isRecording_ = false;
}

} // namespace twinwake::game

#include "twinwake/programs/pilots.hpp"

#include "process.hpp"
#include "twinwake/base/unicode.hpp"
#include "twinwake/sight/sight.hpp"

#include <fmt/format.h>

#include <system_error>

namespace twinwake::programs {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

/// A program's side of a game: one line asked, one line answered. It throws ProgramFault.
class Interview {
public:
    Interview(const std::string& command, flight::SeatIndex seat, Patience patience)
        : who_{fmt::format("seat {}'s program \"{}\"", seat + 1, command)}, seat_{seat},
          patience_{patience} {
        try {
            process_.emplace(wordsOf(command), patience.ending);
        } catch (const std::system_error& error) {
            fail("cannot be started: " + error.code().message());
        }
    }

    /// Fifteen times a second, unless it has yet to answer.
    void askIfDue(const game::Game& game, const game::Content& content) {
        if (deadline_ || game::spaceOf(game)->tick % beats(1) != Ticks{}) return;
        sight::look(game, seat_, content, sight_);
        question_ = sight::lineOf(sight_) + '\n';
        deadline_ = Clock::now() + limit();
    }

    [[nodiscard]] bool isAwaited() const { return deadline_.has_value(); }

    /// Whether it has answered the offers that still stand. The game takes that at the next beat.
    [[nodiscard]] bool hasChosen(const game::Game& game) const {
        const auto* invasion = std::get_if<game::Invasion>(&game);
        return !sight_.offers.empty() && !invasion->defenders[seat_].offers.empty();
    }

    void listen(milliseconds wait) {
        if (!question_.empty()) process_->write(question_);
        const bool open =
            process_->read(heard_, question_.empty() ? wait : std::min(wait, milliseconds{1}));
        const std::size_t start = heard_.find_first_not_of(" \t\r\n");
        const std::size_t end = heard_.find('\n', std::min(start, heard_.size()));
        if (std::min(end, heard_.size()) > longestAnswer)
            fail(fmt::format("floods: it sent more than {} bytes without an answer's end",
                             longestAnswer));
        if (end != std::string::npos) return takeAnswer(start, end);
        // A child of its own may hold its output open. One more read takes any last words.
        if (const auto fate = process_->fate(open ? milliseconds{} : milliseconds{200});
            fate && (!open || std::exchange(seenGone_, true)))
            fail(*fate + " before the game was over");
        if (!open) fail("closed its output before the game was over");
        if (Clock::now() > *deadline_)
            fail(fmt::format(
                "hangs: it gave no answer within {} s. It must end each line, and flush",
                std::chrono::duration<double>{limit()}.count()));
    }

    [[nodiscard]] flight::Controls controls(const game::Game& game) const {
        // In real time, the answer that stands may be from before there was anything to choose.
        if (!sight_.offers.empty() && isAwaited()) return {};
        return sight::controlsFrom(answer_, game, seat_);
    }

private:
    [[nodiscard]] milliseconds limit() const {
        return answered_ ? patience_.later : patience_.first;
    }

    void takeAnswer(std::size_t start, std::size_t end) {
        const std::string_view line = std::string_view{heard_}.substr(start, end - start);
        try {
            answer_ = sight::controlsInLine(line);
        } catch (const std::invalid_argument& fault) {
            fail(fmt::format("babbles: at tick {} its answer {}: {:.80}", sight_.tick, fault.what(),
                             printable(trimmed(line))));
        }
        if (!question_.empty() || !trimmed(std::string_view{heard_}.substr(end)).empty())
            fail("floods: it sent more lines than it was sent");
        heard_.clear();
        deadline_.reset();
        answered_ = true;
    }

    [[noreturn]] void fail(const std::string& cause) {
        if (process_) process_->forgoGrace();
        throw ProgramFault{who_ + ' ' + cause};
    }

    std::string who_;
    flight::SeatIndex seat_;
    Patience patience_;
    std::optional<Process> process_;
    sim::Sight sight_;
    std::string question_; ///< What is left to send of it.
    std::string heard_;
    std::optional<Clock::time_point> deadline_;
    bool answered_{};
    bool seenGone_{};
    sim::Controls answer_;
};

class WaitingPilot final : public game::SeatPilot {
public:
    WaitingPilot(const std::string& command, flight::SeatIndex seat, Patience patience)
        : interview_{command, seat, patience} {}

    flight::Controls fly(const game::Game& game, flight::SeatIndex /*seat*/,
                         const game::Content& content) override {
        interview_.askIfDue(game, content);
        while (interview_.isAwaited())
            interview_.listen(milliseconds{50});
        return interview_.controls(game);
    }

private:
    Interview interview_;
};

class PromptPilot final : public game::SeatPilot {
public:
    PromptPilot(std::string command, std::unique_ptr<SeatPilot> standIn,
                std::function<void(const std::string&)> report, Patience patience)
        : command_{std::move(command)}, standIn_{std::move(standIn)}, report_{std::move(report)},
          patience_{patience} {}

    flight::Controls fly(const game::Game& game, flight::SeatIndex seat,
                         const game::Content& content) override {
        if (failed_) return standIn_->fly(game, seat, content);
        try {
            if (!interview_) interview_.emplace(command_, seat, patience_);
            if (!interview_->hasChosen(game)) interview_->askIfDue(game, content);
            if (interview_->isAwaited()) interview_->listen({});
            return interview_->controls(game);
        } catch (const ProgramFault& fault) {
            failed_ = true;
            interview_.reset();
            report_(fault.what());
            return {};
        }
    }

private:
    std::string command_;
    std::unique_ptr<SeatPilot> standIn_;
    std::function<void(const std::string&)> report_;
    Patience patience_;
    std::optional<Interview> interview_;
    bool failed_{};
};

} // namespace

std::unique_ptr<game::SeatPilot> waitingPilot(const PilotChoice& choice, const game::Game& game,
                                              flight::SeatIndex seat, Patience patience) {
    if (!choice.isProgram()) return computerPilot(choice.kind, game, seat);
    return std::make_unique<WaitingPilot>(choice.command, seat, patience);
}

std::unique_ptr<game::SeatPilot> promptPilot(const PilotChoice& choice, const game::Game& game,
                                             flight::SeatIndex seat,
                                             std::function<void(const std::string&)> report,
                                             Patience patience) {
    auto builtIn = computerPilot(choice.kind, game, seat);
    if (!choice.isProgram()) return builtIn;
    return std::make_unique<PromptPilot>(choice.command, std::move(builtIn), std::move(report),
                                         patience);
}

} // namespace twinwake::programs

#pragma once

#include "twinwake/game/rollback.hpp"
#include "twinwake/net/ending.hpp"
#include "twinwake/net/network.hpp"
#include "twinwake/net/room.hpp"

#include <functional>

namespace twinwake::net {

using SeatList = FixedList<flight::SeatIndex, flight::maxSeats>;

/// One machine's part in a game online. In each frame: `receive`, any number of `tick`, `send`.
/// Destroying it says farewell to the others.
class Session {
public:
    virtual ~Session() = default;

    virtual void receive(Time now) = 0;
    virtual void send() = 0;

    /// Takes the game one tick on. `people` holds the controls of this side's seats, in their
    /// places. False if there is no game, or it has to wait for another machine.
    virtual bool tick(const flight::SeatControls& people) = 0;
    /// How fast to tick to stay in step with the host. 1 is real time.
    [[nodiscard]] virtual float pace() const = 0;
    /// This side's controls act so much later, and so are less often corrected elsewhere.
    virtual void setDelay(Ticks delay) = 0;

    /// Changes this side's names, ships and handicaps, but not its number. Not during an evening.
    virtual void bring(const Party& party) = 0;
    /// This side is ready for whatever comes next. `offer` counts if it has a cup's chooser.
    virtual void ready(int offer) = 0;
    /// Ends it for this side. For a host, that ends it for everyone.
    virtual void leave() = 0;

    [[nodiscard]] virtual const game::SharedContent& content() const = 0;
    /// Nothing until it has been let in, nor while it is finding its way back.
    [[nodiscard]] virtual std::optional<Side> side() const = 0;
    [[nodiscard]] virtual const Room& room() const = 0;
    [[nodiscard]] virtual const Presences& presences() const = 0;
    /// Until everyone moves on, ready or not. Nothing while nobody is being hurried.
    [[nodiscard]] virtual std::optional<int> secondsToGo() const = 0;
    [[nodiscard]] virtual const std::optional<game::Evening>& evening() const = 0;
    /// Changes whenever everyone moves on: to an evening, a briefing, a game or the room.
    [[nodiscard]] virtual int turn() const = 0;
    /// The game in play, or else the last one. It is recorded.
    [[nodiscard]] virtual std::shared_ptr<const game::Rollback> game() const = 0;
    /// Of that game: the ticks that could not be taken.
    [[nodiscard]] virtual Ticks stalled() const = 0;
    /// Whether that game is over, and this side has seen the host end it with the same hash.
    [[nodiscard]] virtual bool settled() const = 0;

    [[nodiscard]] virtual const std::optional<Ending>& ending() const = 0;
    /// Sentences on comings and goings since the last call. They are printable.
    [[nodiscard]] virtual std::vector<std::string> takeNews() = 0;

    /// Those of this side's own party, in its order.
    [[nodiscard]] SeatList ownSeats() const;
};

/// A party that waits to be let in.
struct Caller {
    std::uint64_t id{};
    std::string names;
    Address address;
    std::size_t seats{};
};

/// The side that orders everything, and through which the others' controls pass.
class Host : public Session {
public:
    // Only between evenings.
    virtual void setProgramme(const game::Programme& programme) = 0;
    /// So many take seats that no person has.
    virtual void setComputers(std::size_t count, flight::PilotKind kind) = 0;
    /// Does nothing if the programme has a fault for the seats that are taken.
    virtual void begin() = 0;

    /// Ends any evening, and brings everyone back to the room.
    virtual void gather() = 0;

    [[nodiscard]] virtual std::vector<Caller> callers() const = 0;
    /// A party for which there is no room is told so.
    virtual void admit(std::uint64_t caller) = 0;
    virtual void decline(std::uint64_t caller) = 0;
    /// During an evening, a computer pilot takes its seats.
    virtual void remove(Side side) = 0;
    /// Those that still have a link to it.
    [[nodiscard]] virtual std::size_t guests() const = 0;
    [[nodiscard]] virtual std::uint16_t port() const = 0;
};

struct Hosting {
    Address at{.port = usualPort};
    std::size_t seats = flight::maxSeats;
    std::uint64_t seed{}; ///< Of the first evening.
};

/// Gives this machine's content under a rule set. The result need not be under that one.
using ContentUnder = std::function<game::SharedContent(std::string_view ruleSet)>;

// Both throw NetworkError. `network` must outlive the session.

[[nodiscard]] std::unique_ptr<Host> startHosting(Network& network, const Hosting& hosting,
                                                 game::SharedContent content, const Party& party);
/// `party` is made of rows of `content`, which `under` may change for the host's rule set.
[[nodiscard]] std::unique_ptr<Session> startJoining(Network& network, const Address& host,
                                                    game::SharedContent content, const Party& party,
                                                    ContentUnder under = {});

} // namespace twinwake::net

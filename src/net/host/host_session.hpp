#pragma once

#include "host/reception.hpp"
#include "session/table.hpp"

namespace twinwake::net {

/// seating.cpp has its comings and goings, and host_session.cpp its games.
class HostSession final : public AtTable<Host> {
public:
    HostSession(Network& network, const Hosting& hosting, game::SharedContent content,
                const Party& party);
    ~HostSession() override;
    HostSession(const HostSession&) = delete;
    HostSession& operator=(const HostSession&) = delete;

    void receive(Time now) override;
    void send() override;
    bool tick(const flight::SeatControls& people) override;
    [[nodiscard]] float pace() const override { return 1; }
    void bring(const Party& party) override;
    void ready(int offer) override { noteReady(hostsSide, offer); }
    void leave() override { stop({Parting::Left}, Parting::HostLeft); }
    [[nodiscard]] std::optional<Side> side() const override { return hostsSide; }
    [[nodiscard]] bool settled() const override { return table.game && table.game->over(); }

    void setProgramme(const game::Programme& programme) override { programme_ = programme; }
    void setComputers(std::size_t count, flight::PilotKind kind) override;
    void begin() override;
    void gather() override;

    [[nodiscard]] std::vector<Caller> callers() const override;
    void admit(std::uint64_t caller) override;
    void decline(std::uint64_t caller) override;
    void remove(Side side) override;
    [[nodiscard]] std::size_t guests() const override;
    [[nodiscard]] std::uint16_t port() const override { return reception_.port(); }

private:
    static constexpr Ticks never{INT32_MAX};

    /// A side that has seats, whether or not it is here.
    struct Member {
        Party party;
        Address address;
        Ticks helmFrom = never; ///< Until this tick, a computer pilot flies for it.
        bool away{};
        bool removed{};
        std::optional<int> offer; ///< Once it is ready.
    };

    void hear(Visitor& visitor, const Message& message);
    void hearTerms(Visitor& visitor, const Terms& terms);
    void hearParty(Visitor& visitor, Party party);
    void hearControls(Visitor& visitor, const Flown& flown);
    void hearCaughtUp(Visitor& visitor);

    void seat(Visitor& visitor, Side side);
    void takeBack(Visitor& visitor);
    void dropTheSilent();
    void clearAfterLeavers();
    void stop(Ending ending, Parting toGuests, Ticks tick = {});
    [[nodiscard]] std::size_t seatsFree() const;
    [[nodiscard]] bool isHere(Side side) const;
    [[nodiscard]] bool isHoldingUp(Side side) const;
    void announceRoom();
    void announceRoll();

    /// Tells the guests, and keeps it for any who return.
    void announce(const Message& message, const Visitor* except = nullptr);
    void moveOn(const auto& message);
    void noteReady(Side side, int offer);
    void goOnIfReady();
    void flyComputers();
    void announceControls();
    void announceProgress();

    Reception reception_;
    std::size_t seats_;
    std::uint64_t nextSeed_;
    game::Programme programme_;
    std::size_t computers_{};
    flight::PilotKind computersKind_ = flight::PilotKind::Veteran;
    std::array<std::optional<Member>, flight::maxSeats> members_; ///< By side.

    std::vector<std::string> eveningLog_;
    std::vector<std::string> gameLog_;
    std::array<std::unique_ptr<game::SeatPilot>, flight::maxSeats> pilots_;
    Ticks checked_;
    std::optional<Time> firstReady_;
    std::optional<Time> stalledSince_;
    Time lastControls_{};
    Time lastRoom_{};
    Time lastRoll_{};
};

} // namespace twinwake::net

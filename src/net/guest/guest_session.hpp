#pragma once

#include "session/table.hpp"
#include "wire/link.hpp"

namespace twinwake::net {

/// Knocks until the host answers, follows its messages, and knocks again if it loses touch.
class GuestSession final : public AtTable<Session> {
public:
    GuestSession(Network& network, const Address& host, game::SharedContent content, Party party,
                 ContentUnder under);
    ~GuestSession() override;
    GuestSession(const GuestSession&) = delete;
    GuestSession& operator=(const GuestSession&) = delete;

    void receive(Time now) override;
    void send() override;
    bool tick(const flight::SeatControls& people) override;
    [[nodiscard]] float pace() const override { return pace_; }
    void bring(const Party& party) override;
    void ready(int offer) override;
    void leave() override { stop({Parting::Left}); }
    [[nodiscard]] std::optional<Side> side() const override {
        return visit_.caughtUp ? visit_.side : std::nullopt;
    }
    [[nodiscard]] bool settled() const override;

private:
    /// All that is forgotten on losing touch.
    struct Visit {
        std::uint64_t nonce{};
        std::optional<Link> link;
        std::optional<Time> lastKnock;
        bool agreed{};
        std::optional<Side> side;
        bool upToDate{};
        bool caughtUp{};
    };

    void take(const Packet& packet);
    void hearFarewell(const Farewell& farewell);
    void hear(const Terms& terms);
    void hear(const Admitted& admitted);
    void hear(const Flown& flown);
    void hear(const YourHelm& helm);
    void hear(const Check& check);
    void hear(const UpToDate& upToDate);
    /// Those that change the table, and those that no host may send.
    void hear(const auto& message);

    void post(const Message& message);
    void catchUp();
    void compareHashes();
    void keepTime();
    void judgeSilence();
    void knockAgain();
    void stop(Ending ending, Ticks tick = {});

    Network* network_;
    Address host_;
    std::unique_ptr<Socket> socket_;
    Party party_;
    ContentUnder under_;

    Visit visit_;
    std::optional<Time> knockingSince_;
    bool returning_{};
    std::string difference_;
    Time now_{};
    Time endedAt_{};
    Ticks astrayAt_;

    std::optional<Ticks> helmFrom_;
    std::deque<Check> checks_; ///< Of ticks that are not yet confirmed here.
    float lag_{};              ///< Ticks behind the host, smoothed.
    float pace_ = 1;
};

} // namespace twinwake::net

#pragma once

#include "support/content.hpp"
#include "support/pretend_network.hpp"
#include "twinwake/net/unattended.hpp"

#include <deque>

namespace twinwake::test {

/// One machine, whose seats are flown by aces.
struct Home {
    std::shared_ptr<net::Network> network;
    std::unique_ptr<net::Session> session;
    std::unique_ptr<net::Unattended> player;
    net::Time frame{16};
    double clockRate = 1; ///< Against the network's.
    net::Time lastFrame{};
    std::vector<std::shared_ptr<const game::Rollback>> settled;
    std::string news;

    /// As if its process had been killed, but for a farewell that the network may carry.
    void close();
    [[nodiscard]] std::optional<net::Parting> parting() const;
};

/// A host at 10.0.0.1 and its guests, in pretend time.
class Homes {
public:
    [[nodiscard]] static game::Programme oneRound(Ticks longest = game::longestRound);

    explicit Homes(const game::Programme& programme = oneRound(), std::size_t hostsPeople = 1,
                   std::uint64_t seed = 1, const game::Content& content = standard());

    /// The sessions' farewells must not reach a tap whose variables have gone.
    ~Homes() { network.tap = {}; }
    Homes(const Homes&) = delete;
    Homes& operator=(const Homes&) = delete;

    [[nodiscard]] static net::Party partyOf(std::size_t people, std::string_view name);

    /// At the next address, unless it is given a `number`.
    Home& addGuest(std::size_t people = 1, const game::Content& content = standard(),
                   std::uint8_t number = 0);
    /// Lets in all the guests, and begins.
    void begin();

    void run(net::Time length);
    /// False if it had not come about after that long.
    bool runUntil(const std::function<bool()>& reached, net::Time longest = net::Time{20'000});
    /// Until every machine that is still running is done.
    bool playOut(net::Time longest = std::chrono::minutes{30});

    [[nodiscard]] net::Host& host() { return dynamic_cast<net::Host&>(*all[0].session); }

    PretendNetwork network;
    std::deque<Home> all; ///< The host's first.
    bool admitsAll = true;

private:
    Home& addHome(std::shared_ptr<net::Network> machine, std::unique_ptr<net::Session> session);
    void runFrames();
};

} // namespace twinwake::test

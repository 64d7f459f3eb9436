#pragma once

#include "twinwake/net/limits.hpp"
#include "twinwake/net/room.hpp"

// All that a link carries. A *turn* is the count of times that the host has moved everyone on, so
// that a late message is never taken for one about what came next.

namespace twinwake::net {

inline constexpr Limits turnLimits{0, INT32_MAX - 1};
inline constexpr Limits tickLimits = between(Ticks{}, game::longestRound + seconds(10));

/// What a side plays with. Each sends its own first.
struct Terms {
    std::string version;
    int simulation{};
    FixedList<std::string, 64> packs; ///< Ids.
    std::string ruleSet;
    bool houseRules{}; ///< A rules file changes the rule set.
    std::uint64_t fingerprint{};

    static constexpr void fields(auto& field) {
        field("version", &Terms::version, {0, 32});
        field("simulation", &Terms::simulation);
        field("packs", &Terms::packs, {0, 64});
        field("rule_set", &Terms::ruleSet, {0, 64});
        field("house_rules", &Terms::houseRules);
        field("fingerprint", &Terms::fingerprint);
    }
};

/// One seat's controls for a run of ticks.
struct Flown {
    int turn{};
    flight::SeatIndex seat{};
    Ticks first;
    FixedList<flight::Controls, mostTicksInMessage> controls;

    [[nodiscard]] Ticks end() const { return first + Ticks{static_cast<int>(controls.size())}; }
};

// From a guest.

struct Bringing {
    Party party;

    static constexpr void fields(auto& field) { field("party", &Bringing::party); }
};

struct Ready {
    int turn{};
    int offer{}; ///< It counts only from the side of a cup's chooser.

    static constexpr void fields(auto& field) {
        field("turn", &Ready::turn, turnLimits);
        field("offer", &Ready::offer, {0, game::offersInACup - 1});
    }
};

/// After returning: it can fly its seats again.
struct CaughtUp {};

// From the host.

struct Admitted {
    Side side{};

    static constexpr void fields(auto& field) { field("side", &Admitted::side, sideLimits); }
};

/// The room as it now is, with no evening under way.
struct Gathered {
    int turn{};
    Room room;

    static constexpr void fields(auto& field) {
        field("turn", &Gathered::turn, turnLimits);
        field("room", &Gathered::room);
    }
};

struct Roll {
    Presences sides;
    std::optional<int> secondsToGo; ///< Until the host stops waiting for those who are not ready.

    static constexpr void fields(auto& field) {
        field("sides", &Roll::sides);
        field("seconds_to_go", &Roll::secondsToGo, {0, 999});
    }
};

struct Began {
    std::uint64_t seed{};

    static constexpr void fields(auto& field) { field("seed", &Began::seed); }
};

struct WentOn {
    int offer{};

    static constexpr void fields(auto& field) {
        field("offer", &WentOn::offer, {0, game::offersInACup - 1});
    }
};

struct GameEnded {
    std::optional<game::RoundResult> result;

    static constexpr void fields(auto& field) { field("result", &GameEnded::result); }
};

/// The guest flies its own seats in this game, from this tick on.
struct YourHelm {
    Ticks from;

    static constexpr void fields(auto& field) { field("from", &YourHelm::from, tickLimits); }
};

/// The hash of the host's confirmed game.
struct Check {
    Ticks tick;
    std::uint64_t hash{};

    static constexpr void fields(auto& field) {
        field("tick", &Check::tick, tickLimits);
        field("hash", &Check::hash);
    }
};

/// To a guest who has returned: that was everything up to the moment when it did.
struct UpToDate {};

using Message = std::variant<Terms, Flown, Bringing, Ready, CaughtUp, Admitted, Gathered, Roll,
                             Began, WentOn, GameEnded, YourHelm, Check, UpToDate>;

[[nodiscard]] std::string encoded(Message message, const game::Content& content);
/// Every number is within its limits, and every row is one of `content`. Throws storage::BadBytes.
[[nodiscard]] Message decoded(std::string_view bytes, const game::Content& content);

} // namespace twinwake::net

#include "online/online_commands.hpp"

#include "duels/seating.hpp"
#include "playback/commands.hpp"
#include "twinwake/net/limits.hpp"
#include "twinwake/net/unattended.hpp"
#include "twinwake/shell/signals.hpp"
#include "twinwake/storage/recent_replays.hpp"

#include <fmt/format.h>

#include <thread>

namespace twinwake::cli {
namespace {

/// What either side says of itself.
struct SideOptions {
    ContentOptions content;
    programs::PilotChoice pilot;
    LoadoutOptions loadout;
    std::optional<std::string> name;
    int delay{};
    RecordOption record;
};

struct HostOptions {
    SideOptions side;
    std::string bind = "::";
    int port = net::usualPort;
    std::size_t seats = 2;
    std::size_t computers{};
    std::uint64_t seed = 1;
    int ticks = game::longestRound.raw;
    std::optional<std::string> mode;
    std::optional<std::string> arena;
    std::optional<int> cupRounds;
    std::optional<game::Weather> lamp;
};

void addSideOptions(const shell::Command& command, const Session& session, SideOptions& options) {
    addRulesOption(command, options.content);
    command.pilot("--pilot", options.pilot, "Who flies (default veteran)");
    options.loadout.addTo(command, session, "", "This side's");
    command.text("--name", "NAME", options.name, "What the others see (default: the pilot's)");
    command.number("--delay", options.delay, 0, net::longestDelay.raw,
                   "Ticks before this side's controls act (default 0)");
    options.record.addTo(command);
}

net::Party partyFrom(const SideOptions& options, const game::Content& content) {
    const flight::Loadout loadout = options.loadout.chosenFrom(content.flight);
    net::Person person = net::personCalled(
        options.name.value_or(options.pilot.isProgram() ? "Program"
                                                        : game::titleOf(options.pilot.kind)),
        content);
    person.hull = loadout.hull;
    person.weapon = loadout.weapons[flight::View::Front].value_or(person.weapon);
    return {person};
}

/// Plays one side's part in real time, and prints a line for each game.
class OnlineRun {
public:
    OnlineRun(const Session& session, net::Session& online, const SideOptions& options)
        : session_{session}, online_{online}, options_{options},
          player_{online, [&options, &session](const game::Game& game, flight::SeatIndex seat) {
                      return promptPilot(
                          options.pilot, game, seat,
                          [&session](const std::string& fault) { session.tell(fault); });
                  }} {
        online.setDelay({options.delay});
        shell::stopOnSignals();
    }

    void runUntil(const std::function<bool()>& reached) {
        while (!reached()) {
            if (shell::askedToStop()) online_.leave();
            if (const auto game = player_.update(now())) report(*game);
            for (const std::string& news : online_.takeNews())
                session_.tell(news);
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        }
    }

    void runUntil(const std::function<bool()>& reached, net::Time longest) {
        runUntil([&, until = now() + longest] { return reached() || now() > until; });
    }

    /// Says farewell, and throws if the session had ended before its evening.
    void finish() {
        const std::optional<net::Ending> ending = completed_ ? std::nullopt : online_.ending();
        const bool astray = online_.ending() && online_.ending()->reason == net::Parting::Astray;
        online_.leave();
        runUntil([] { return false; }, net::farewellLasts);
        if (ending || astray) throw std::runtime_error{sentenceFor(*online_.ending()) + keepGame()};
        if (options_.record.wanted())
            options_.record.write(online_.game()->confirmed().recording());
    }

    [[nodiscard]] bool done() const { return player_.done(); }

private:
    [[nodiscard]] net::Time now() const {
        return std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now() - began_);
    }

    void report(const game::Rollback& game) {
        completed_ = online_.evening() && online_.evening()->act == game::Act::Over;
        session_.print(Json::object({{"ticks", game.confirmed().now().raw},
                                     {"hash", hashText(game.confirmed().hash())},
                                     {"rollbacks", game.corrections()},
                                     {"stalled_ticks", online_.stalled().raw}}));
    }

    /// Keeps a game that was cut short, and gives a sentence that says where.
    [[nodiscard]] std::string keepGame() const {
        if (!online_.game()) return {};
        const game::Recording recording = online_.game()->confirmed().recording();
        if (!options_.record.wanted())
            return " The game so far is in " +
                   storage::keepReplay(session_.library().data(), recording).string();
        options_.record.write(recording);
        return " The game so far has been recorded.";
    }

    const Session& session_;
    net::Session& online_;
    const SideOptions& options_;
    net::Unattended player_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    bool completed_{};
};

game::Programme programmeFrom(const HostOptions& options, const game::Content& content) {
    if ((options.cupRounds ? 1 : 0) + (options.lamp ? 1 : 0) +
            (options.mode || options.arena ? 1 : 0) >
        1)
        throw shell::Contradiction{
            "--cup, --lamp and a duel's --mode or --arena exclude each other"};
    if (options.computers >= options.seats)
        throw shell::Contradiction{"--computers must leave the host one of the --seats"};
    using enum game::Billing;
    const game::Programme programme{.billing =
                                        options.cupRounds ? Cup : (options.lamp ? Defence : Match),
                                    .cupRounds = options.cupRounds.value_or(1),
                                    .mode = modeFrom(options.mode, content),
                                    .arena = arenaFrom(options.arena, content),
                                    .weather = options.lamp.value_or(game::Weather{}),
                                    .longest = {options.ticks}};
    if (const auto fault = faultIn(programme, options.seats, content))
        throw shell::Contradiction{*fault};
    return programme;
}

void hostGame(const HostOptions& options, const Session& session) {
    const game::SharedContent content = contentFor(session, options.side.content);
    const game::Programme programme = programmeFrom(options, *content);
    const std::shared_ptr<net::Network> network = net::realNetwork();
    const net::Address at =
        network->resolve({options.bind, static_cast<std::uint16_t>(options.port)});
    const std::size_t people = options.seats - options.computers;
    const std::unique_ptr<net::Host> host = net::startHosting(
        *network, {at, options.seats, options.seed}, content, partyFrom(options.side, *content));
    host->setProgramme(programme);
    session.tell(fmt::format("Hosting on UDP port {}.", host->port()));

    OnlineRun run{session, *host, options.side};
    run.runUntil([&] {
        for (const net::Caller& caller : host->callers()) {
            if (host->room().places.size() + caller.seats <= people)
                host->admit(caller.id);
            else
                host->decline(caller.id);
        }
        return host->room().places.size() >= people || run.done();
    });
    host->setComputers(options.computers, options.side.pilot.kind);
    host->begin();
    run.runUntil([&] { return run.done(); });
    // Guests leave once they have seen the end and its hash, but a window may stay.
    run.runUntil([&] { return host->guests() == 0 || host->ending(); },
                 net::patienceWithStragglers);
    run.finish();
}

void joinGame(const net::Endpoint& endpoint, const SideOptions& options, const Session& session) {
    const game::SharedContent content = contentFor(session, options.content);
    const std::shared_ptr<net::Network> network = net::realNetwork();
    const std::unique_ptr<net::Session> guest = net::startJoining(
        *network, network->resolve(endpoint), content, partyFrom(options, *content));
    OnlineRun run{session, *guest, options};
    run.runUntil([&] { return run.done(); });
    run.finish();
}

void addHostCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<HostOptions>();
    const shell::Command command =
        root.command("host", "Host a game online, which starts when its seats are full");
    command.text("--bind", "ADDRESS", options->bind, "Listen only here (default: everywhere)");
    command.number("--port", options->port, 0, UINT16_MAX,
                   fmt::format("The UDP port (default {}; 0 for any free one)", net::usualPort));
    command.number<std::size_t>("--seats", options->seats, 1, flight::maxSeats,
                                "How many seats, with the host's (default 2)");
    command.number<std::size_t>("--computers", options->computers, 0, flight::maxSeats - 1,
                                "How many of those the host fills with computer pilots");
    addSideOptions(command, session, options->side);
    command.seed(options->seed, "The seed of the game (default 1)");
    command.number("--ticks", options->ticks, 1, game::longestRound.raw,
                   "Break off after so many; 120 are a second");
    addModeOption(command, options->mode);
    addArenaOption(command, options->arena);
    command.number("--cup", options->cupRounds, 1, game::mostCupRounds,
                   "Play a cup of so many rounds, in place of one round of a duel");
    command.choice<game::Weather>("--lamp", options->lamp, "Play a lamp defence, in this weather");
    command.onRun([options, &session] { hostGame(*options, session); });
}

void addJoinCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<SideOptions>();
    const auto endpoint = std::make_shared<net::Endpoint>();
    const shell::Command command = root.command("join", "Join a game online");
    command.option(
        "address", "HOST:PORT",
        [endpoint](const std::string& typed) { *endpoint = net::endpointFrom(typed); },
        fmt::format("A name or an address, and a port if it is not {}", net::usualPort));
    addSideOptions(command, session, *options);
    command.onRun([options, endpoint, &session] { joinGame(*endpoint, *options, session); });
}

} // namespace

void addOnlineCommands(const shell::Command& root, const Session& session) {
    addHostCommand(root, session);
    addJoinCommand(root, session);
}

} // namespace twinwake::cli

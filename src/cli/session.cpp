#include "session.hpp"

#include "bench/bench_command.hpp"
#include "career/career_command.hpp"
#include "commander/commander_commands.hpp"
#include "content/content_command.hpp"
#include "duels/commands.hpp"
#include "galaxy/commands.hpp"
#include "online/online_commands.hpp"
#include "playback/commands.hpp"
#include "ships/ships_command.hpp"
#include "sound/sound_command.hpp"
#include "surface/surface_command.hpp"
#include "twinwake/base/unicode.hpp"
#include "twinwake/shell/log.hpp"

#include <iostream>

namespace twinwake::cli {

void Session::print(const Json& result) const {
    out << result.text() + '\n';
    shell::flushOrThrow(out);
}

void Session::tell(std::string_view message) const {
    messages_ << printable(message) + '\n';
}

int run(const storage::Edition& edition, const storage::Converters& converters, int argc,
        const char* const* argv, std::istream& in, std::ostream& out, std::ostream& err,
        Watched watched) {
    shell::CommandLine line{edition.program + "-sim",
                            "Twinwake without a window: run, record and measure games.", edition,
                            converters};
    const Session session{line, in, out, err, watched};

    addDuelCommand(line.root(), session);
    addCupCommand(line.root(), session);
    addTournamentCommand(line.root(), session);
    addInvasionCommand(line.root(), session);
    addOnlineCommands(line.root(), session);
    addSurfaceCommand(line.root(), session);
    addGalaxyCommands(line.root(), session);
    addCareerCommand(line.root(), session);
    addCommanderCommands(line.root(), session);
    addReplayCommand(line.root(), session);
    addRunCommand(line.root(), session);
    addBenchCommand(line.root(), session);
    addShipsCommand(line.root(), session);
    addContentCommand(line.root(), session);
    addSoundCommand(line.root(), session);
    return line.run(argc, argv, out, err);
}

int run(const storage::Edition& edition, const storage::Converters& converters, int argc,
        const char* const* argv) {
    return run(edition, converters, argc, argv, std::cin, std::cout, std::cerr,
               Watched{shell::messagesReachATerminal()});
}

} // namespace twinwake::cli

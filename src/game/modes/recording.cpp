#include "twinwake/game/recording.hpp"

namespace twinwake::game {

Rerun::Rerun(const Recording& recording) : game_{startGame(recording.setup, *recording.content)} {
    TickEvents unheard;
    obeyCommands(recording, unheard);
}

void Rerun::step(const Recording& recording, TickEvents& events) {
    tick(recording, events);
    obeyCommands(recording, events);
}

void Rerun::tick(const Recording& recording, TickEvents& events) {
    events.clear();
    stepGame(game_, controls_.next(recording.controls), *recording.content, events);
    now_ += oneTick;
}

void Rerun::obeyCommands(const Recording& recording, TickEvents& events) {
    const std::vector<RecordedCommand>& commands = recording.commands;
    while (commandsApplied_ < commands.size() && commands[commandsApplied_].tick <= now_)
        commandGame(game_, commands[commandsApplied_++].command, *recording.content, events);
}

std::optional<Ticks> firstDivergence(const Recording& recording) {
    Rerun rerun{recording};
    TickEvents events;
    auto check = recording.checks.begin();
    while (rerun.now() < recording.length()) {
        rerun.tick(recording, events);
        if (isChecked(rerun.now())) {
            const auto hash = static_cast<std::uint16_t>(gameHash(rerun.game()));
            if (check == recording.checks.end() || *check != hash) return rerun.now();
            ++check;
        }
        rerun.obeyCommands(recording, events);
    }
    return gameHash(rerun.game()) != recording.hash ? std::optional{rerun.now()} : std::nullopt;
}

} // namespace twinwake::game

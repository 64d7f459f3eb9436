#pragma once

#include "twinwake/storage/coder.hpp"
#include "twinwake/storage/replay_file.hpp"

// The sections of a replay that its writer and its reader share.

namespace twinwake::storage {

/// What a game was played with, and a fingerprint of every row and figure that came of it.
struct Provenance {
    game::Recipe recipe;
    std::uint64_t fingerprint{};

    static constexpr void fields(auto& field) {
        field("recipe", &Provenance::recipe);
        field("fingerprint", &Provenance::fingerprint);
    }
};

template <std::size_t ModeIndex>
void codeCommands(Coder& file, std::vector<game::RecordedCommand>& commands, Ticks length) {
    std::size_t count = commands.size();
    file.number(count, 0, game::mostRecordedCommands);
    Ticks previous;
    for (std::size_t index = 0; index < count; ++index) {
        if (file.reading())
            commands.push_back({previous, game::AnyCommand{std::in_place_index<ModeIndex>}});
        Ticks gap = commands[index].tick - previous;
        file.value(gap, between(Ticks{}, length - previous));
        previous = commands[index].tick = previous + gap;
        file.value(std::get<ModeIndex>(commands[index].command));
    }
}

/// Calls `visit(std::integral_constant)` with the place of the mode that has this name.
template <class Visit>
void withMode(std::string_view name, Visit visit) {
    [&]<std::size_t... Each>(std::index_sequence<Each...>) {
        ((game::modeNames[Each] == name ? visit(std::integral_constant<std::size_t, Each>{})
                                        : void()),
         ...);
    }(std::make_index_sequence<game::modeNames.size()>{});
}

inline void codeGame(Coder& file, game::Recording& recording, const ReplaySummary& summary,
                     Ticks& trackLength) {
    withMode(summary.mode, [&]<std::size_t Index>(std::integral_constant<std::size_t, Index>) {
        if (file.reading()) recording.setup.emplace<Index>();
        file.value(std::get<Index>(recording.setup));
        if constexpr (game::TakesCommands<std::variant_alternative_t<Index, game::Game>>)
            codeCommands<Index>(file, recording.commands, summary.length);
    });
    file.bits(recording.hash);
    file.value(trackLength, between(Ticks{}, std::min(summary.length + aftermath, longestTrack)));
    std::size_t checks = recording.checks.size();
    file.number(checks, 0, summary.length.raw);
    recording.checks.resize(checks);
    for (std::uint16_t& check : recording.checks)
        file.value(check);
}

} // namespace twinwake::storage

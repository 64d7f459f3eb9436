#include "replays/old_replay.hpp"

#include "old_ids.hpp"
#include "replay/container.hpp"
#include "replay/track.hpp"
#include "replays/reader.hpp"
#include "text/old_rules.hpp"

#include <fmt/format.h>

namespace twinwake::legacy {
namespace {

using storage::Coder;
using storage::SectionReader;

constexpr std::string_view oldSignature = "ELITERPL";
constexpr int lastOldSimulation = 1;
constexpr auto oldModes = names("duel", "surface", "invasion");

/// Runs `read`, and names the file and the section if it meets bad bytes.
void inSection(const std::filesystem::path& origin, std::string_view name, auto read) {
    try {
        read();
    } catch (const storage::BadBytes& bad) {
        throw FileError{origin, name, fmt::format("corrupt: {}", bad.what())};
    }
}

storage::ReplaySummary takeSummary(SectionReader& sections, const std::filesystem::path& origin) {
    const std::string bytes = sections.next("summary", 4 * kilobyte);
    storage::ReplaySummary summary;
    inSection(origin, "summary", [&] {
        Coder file{bytes};
        std::size_t mode{};
        std::size_t seats{};
        file.number(summary.simulation, 0, lastOldSimulation);
        file.number(mode, 0, oldModes.size() - 1);
        summary.mode = oldModes[mode];
        file.number(summary.length.raw, 0, longestOldRecording.raw);
        file.number(seats, 0, flight::maxSeats);
        summary.names.resize(seats);
        for (std::string& name : summary.names)
            file.text(name, storage::ReplaySummary::longestName);
        file.maybe(summary.result, [&](game::Result& result) {
            file.list(result.winners, 0, [&](auto& seat) { file.number(seat, 0, 3); });
            file.maybe(result.score, [&](int& score) { file.number(score, 0, INT32_MAX); });
        });
    });
    return summary;
}

/// The figures only set the scale of the dials, so if they will not load, any will do.
game::SharedContent contentUnder(std::string_view rules, const std::filesystem::path& origin,
                                 const storage::Library& library) {
    const game::Recipe plain{.packs = {std::string{oldPack}}, .ruleSet = "modern"};
    try {
        game::Recipe recipe = plain;
        recipe.overrides = {upgradedRules(rules, origin, Ids::Old).value_or("")};
        return library.content(recipe);
    } catch (const FileError&) {
        return library.contentFor(plain, origin);
    }
}

/// A frame every sixteen ticks and at the end, and each tick's events: as a track still is.
template <class State>
storage::Track trackOf(const game::Recording& recording, OldReader frames, OldReader events) {
    static_assert(storage::frameInterval == Ticks{16});
    const game::Content& content = *recording.content;
    const Ticks end = storage::watchingTime(recording);
    game::Game game = startGame(recording.setup, content);
    State& state = std::get<State>(game);
    const auto readFrame = [&] { frames.row([&] { frames.read(state); }); };

    readFrame();
    storage::TrackWriter writer{content, game, end};
    game::TickEvents happened;
    for (Ticks now = oneTick; now <= end; now += oneTick) {
        if (now % storage::frameInterval == Ticks{} || now == end) readFrame();
        state.world.tick = now;
        events.read(happened, state.world);
        writer.add(game, happened);
    }
    return writer.track();
}

template <class State>
void takeGame(SectionReader& sections, const std::filesystem::path& origin,
              storage::Replay& replay) {
    game::Recording& recording = replay.recording;
    const game::Content& content = *recording.content;
    const std::string played = sections.next("controls", 32 * megabyte);
    inSection(origin, "controls", [&] {
        OldReader file{played, content};
        file.read(recording.setup.emplace<decltype(State::setup)>());
        file.bits(recording.hash); // The controls that follow meant something only to release 0.1.
        if (const auto fault = faultInSetup(recording.setup, content))
            throw storage::BadBytes{*fault};
    });

    const std::string frames = sections.next("track", 96 * megabyte);
    const std::string events = sections.next("events", 96 * megabyte);
    sections.expectEnd();
    inSection(origin, "track", [&] {
        replay.track = trackOf<State>(recording, {frames, content}, {events, content});
    });
}

} // namespace

bool isOldReplay(std::string_view bytes) {
    return bytes.starts_with(oldSignature);
}

storage::ReplaySummary oldReplaySummary(std::string_view bytes,
                                        const std::filesystem::path& origin) {
    SectionReader sections{bytes, origin, oldSignature, 1};
    return takeSummary(sections, origin);
}

storage::Replay oldReplay(std::string_view bytes, const std::filesystem::path& origin,
                          const storage::Library& library) {
    SectionReader sections{bytes, origin, oldSignature, 1};
    const storage::ReplaySummary summary = takeSummary(sections, origin);
    storage::Replay replay{
        .recording = {.content = contentUnder(sections.next("rules", megabyte), origin, library),
                      .names = summary.names,
                      .controls = {"", summary.length},
                      .result = summary.result},
        .simulation = summary.simulation};
    if (summary.mode == "duel") takeGame<game::Duel>(sections, origin, replay);
    if (summary.mode == "surface") takeGame<game::SurfaceGame>(sections, origin, replay);
    if (summary.mode == "invasion") takeGame<game::Invasion>(sections, origin, replay);
    return replay;
}

} // namespace twinwake::legacy

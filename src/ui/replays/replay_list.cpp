#include "replays/replay_list.hpp"

#include "common/clock.hpp"
#include "replays/replay_screen.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/sheet.hpp"

namespace twinwake::ui {
namespace {

std::string howLongAgo(std::chrono::seconds age) {
    using namespace std::chrono;
    if (age < minutes{1}) return "just now";
    if (age < hours{1}) return fmt::format("{} min ago", duration_cast<minutes>(age).count());
    if (age < days{2}) return fmt::format("{} h ago", duration_cast<hours>(age).count());
    return fmt::format("{} days ago", duration_cast<days>(age).count());
}

/// No other career has a result.
bool isGraduation(const storage::ReplaySummary& summary) {
    return summary.mode == game::Career::modeName && summary.result;
}

/// As the title's menu calls it, where the file has another word.
std::string titleOfMode(const storage::ReplaySummary& summary) {
    const std::string& mode = summary.mode;
    if (!summary.title.empty()) return summary.title;
    if (isGraduation(summary)) return "School";
    if (mode == game::Invasion::modeName) return "Lamp defence";
    return mode == game::SurfaceGame::modeName ? "Planet" : capitalised(mode);
}

Cells cellsFor(const storage::RecentReplay& replay, const render::Palette& palette) {
    const std::string stem = replay.file.stem().string();
    if (!replay.summary)
        return {{"?"}, {stem}, {"Cannot be played", palette.warning}, {}, {howLongAgo(replay.age)}};
    const storage::ReplaySummary& summary = *replay.summary;
    const std::string players = commaList(summary.names, capitalised);
    return {
        {titleOfMode(summary) + (replay.forGood ? " ★" : "")},
        {replay.renamed ? fmt::format("{}  ({})", stem, players) : players},
        {howItCameOut(summary), summary.result || summary.progress ? palette.frame : palette.dim},
        {clockOf(summary.length)},
        {howLongAgo(replay.age)}};
}

} // namespace

std::string howItCameOut(const storage::ReplaySummary& summary) {
    if (const std::optional<game::Progress>& progress = summary.progress)
        return progress->wave ? fmt::format("Wave {}, score {}", *progress->wave, progress->score)
                              : fmt::format("Score {}", progress->score);
    if (!summary.result) return "–";
    if (isGraduation(summary)) return "Passed";
    const auto& [winners, score] = *summary.result;
    if (score) return fmt::format("Score {}", *score);
    if (winners.empty()) return "Drawn";
    const auto nameAtSeat = [&summary](flight::SeatIndex seat) {
        return seat < summary.names.size() ? capitalised(summary.names[seat])
                                           : fmt::format("Seat {}", seat + 1);
    };
    return commaList(winners, nameAtSeat) + " won";
}

ReplayList::ReplayList(Frame& host, Resources& resources)
    : PageScreen{host}, resources_{resources}, menu_{host, [this] { return rows_; }} {
    readFolder();
}

void ReplayList::readFolder() {
    frame->attempt([this] { replays_ = storage::recentReplays(resources_->library()); });
    rows_.clear();
    for (const storage::RecentReplay& replay : replays_)
        rows_.push_back(rowFor(replay));
}

MenuRow ReplayList::rowFor(const storage::RecentReplay& replay) {
    const auto watch = [this, file = replay.file] {
        frame->attempt([&] { frame->open<ReplayScreen>(resources_, file); });
    };
    return action({}, watch, replay.summary ? replay.file.string() : "Choose it to be told why.");
}

void ReplayList::update(float /*elapsedSeconds*/) {
    menu_.update();
    if (frame->pressed(input::MenuAction::Extra1) && !replays_.empty()) {
        const storage::RecentReplay& replay = replays_[menu_.cursor()];
        frame->attempt([&] { storage::keepForGood(replay.file, !replay.forGood); });
        readFolder();
        menu_.moveTo(menu_.cursor());
    }
    frame->closeOnBack(*this);
}

Page ReplayList::page() const {
    Hints hints = rows_.empty() ? Hints{{input::MenuAction::Back, "Back"}} : menuHints("Watch");
    if (!replays_.empty() && !replays_[menu_.cursor()].renamed)
        hints.insert(hints.end() - 1,
                     {input::MenuAction::Extra1,
                      replays_[menu_.cursor()].forGood ? "Let it go" : "Keep for good"});
    return {.title = "Replays",
            .note = fmt::format("The latest {} are kept, and any with a ★", storage::replaysKept),
            .help = menu_.help(),
            .hints = hints};
}

void ReplayList::layOutBody(Rect& body) {
    menu_.layOut(body.inset(20, 0),
                 {.columns = {{"Game", 20},
                              {"Who flew", 36},
                              {"Result", 23},
                              {"Length", 8, Align::Right},
                              {"Played", 13, Align::Right}},
                  .cellsOf = [&](int row) { return cellsFor(replays_[row], frame->palette()); }});
}

void ReplayList::drawBody(const Canvas& canvas, Rect body) const {
    menu_.draw(canvas);
    if (rows_.empty())
        canvas.textIn(body, "Nothing yet. Every game that you play is recorded, and appears here.",
                      {.colour = canvas.palette().text, .size = 17, .align = Align::Centre});
}

} // namespace twinwake::ui

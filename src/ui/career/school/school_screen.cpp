#include "career/school/school_screen.hpp"

#include "career/school/school.hpp"
#include "career/tunnel.hpp"
#include "common/services.hpp"
#include "play/interruption.hpp"
#include "station/career_entry.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::ui {
namespace {

constexpr auto lessonTitles = names("Steer", "Shoot", "Missile", "Fight", "Dock");
static_assert(lessonTitles.size() == Syllabus::lessonCount);

std::string_view fightAdvice(const game::Career& career) {
    const flight::Ship* pirate = game::nearestThreat(career.world, game::commandersSeat);
    if (pirate == nullptr) return "This one shoots back.";
    const Vector seen =
        seenFrom(career.world.shipOf(game::commandersSeat).pose, pirate->pose.position);
    if (seen.z < Length{}) return "A hollow arrow means behind you. Roll it up, and climb.";
    if (!within({seen.x, seen.y, {}}, seen.z / 2))
        return "Keep turning. Hits drain a shield, and then your energy.";
    return "Fire when the sights are red. A miss only adds heat.";
}

} // namespace

std::unique_ptr<Screen> makeFlightSchool(Frame& frame, Services& services) {
    return std::make_unique<SchoolScreen>(frame, services);
}

SchoolScreen::SchoolScreen(Frame& host, Services& shared)
    : CockpitScreen{host, shared}, syllabus_{rules} {
    frame->input.seating().clear();
    seatCommander();
}

void SchoolScreen::onTop() {
    CockpitScreen::onTop();
    if (!passed_) return;
    frame->replace<Interruption>(
        *this, "FLIGHT SCHOOL PASSED",
        "On the scanner you are at the centre, ahead is up, and a ship's stalk shows how far it is "
        "above or below you. A pirate's blip is red. Some pirates carry missiles, which an E.C.M. "
        "destroys.",
        MenuRows{action("Start a career",
                        [&host = *frame, &shared = *services] { openCareer(host, shared); }),
                 action("Back to the title", {})});
}

void SchoolScreen::onClose() {
    frame->input.seating().clear();
}

void SchoolScreen::tick(const flight::SeatControls& people) {
    if (syllabus_.exercise() == Exercise::Graduated) return frame->screens.close(*this);
    events.clear();
    const bool passed = syllabus_.step(people, events);
    // The school pays no bounties, and its own words are all that a pupil should have to read.
    events.news.removeIf(
        [](const game::News& news) { return !std::holds_alternative<game::Scraped>(news.story); });
    if (career().world.tick <= oneTick) views.effects.reset(); // A fresh launch.
    present();
    if (passed) {
        frame->sound.play(audio::Cue::Go);
        say("Well done.");
    }
    passed_ = syllabus_.exercise() == Exercise::Graduated;
    if (passed_) frame->open<Tunnel>(services->resources.ships, Passage::Docking, "Docked");
}

MenuRows SchoolScreen::pauseRows() {
    const auto skip = [this] {
        syllabus_.skipLesson();
        frame->screens.close(frame->screens.top());
    };
    return {action("Skip this lesson", skip),
            action(
                "Leave the flight school", [this] { frame->screens.close(*this); },
                "It is always open, from the title screen.")};
}

Prompt SchoolScreen::instruction() const {
    using enum input::Action;
    const Prompter prompter{frame, career(), game::commandersSeat};
    const Hints pitching{prompter.hint(Climb, "Climb"), prompter.hint(Dive, "Dive")};
    switch (syllabus_.exercise()) {
    case Exercise::Climb: return {"Climb until the marker is in your sights.", pitching};
    case Exercise::Roll:
        return {"Ships cannot turn sideways. Roll until the marker is above you, then climb.",
                {prompter.hint(RollLeft, "Roll left"), prompter.hint(RollRight, "Roll right"),
                 pitching.front()}};
    case Exercise::SpeedUp:
        return {"Go to full speed. The throttle stays where you leave it.",
                {prompter.hint(Faster, "Faster")}};
    case Exercise::SlowDown:
        return {"Now slow right down. A slow ship turns in less room.",
                {prompter.hint(Slower, "Slower")}};
    case Exercise::Shoot:
        return {syllabus_.wrongWeapon()
                    ? "Here is another. Use the laser this time."
                    : "Steer until the sights turn red on the asteroid, then keep firing.",
                {prompter.steering(), prompter.hint(Fire, "Fire")}};
    case Exercise::Missile:
        switch (career().world.seats[game::commandersSeat].launcher) {
        case flight::Launcher::Safe:
            return {syllabus_.wrongWeapon() ? "Here is another. Use a missile this time."
                                            : "That freighter is an empty hulk. Arm a missile.",
                    {prompter.hint(FireMissile, "Arm missile")}};
        case flight::Launcher::Armed:
            return {"Put the hulk in your sights, and the missile will lock on.",
                    {prompter.steering()}};
        case flight::Launcher::Locked:
            return {"Locked. Launch it.", {prompter.hint(FireMissile, "Launch missile")}};
        }
        break;
    case Exercise::Fight:
        return {std::string{fightAdvice(career())},
                {prompter.steering(), prompter.hint(Fire, "Fire")}};
    case Exercise::Dock:
        if (const flight::Ship* station = stationOf(career().world))
            return prompter.forDocking(*station);
        break;
    case Exercise::Graduated: break;
    }
    return {};
}

Prompt SchoolScreen::promptFor(flight::SeatIndex /*seat*/) const {
    if (career().loss || syllabus_.resting()) return {};
    const flight::World& world = career().world;
    if (world.find(world.seats[game::commandersSeat].missile) != nullptr)
        return {"It finds its own way. Watch."};
    Prompt prompt = instruction();
    const bool locked = world.seats[game::commandersSeat].launcher == flight::Launcher::Locked;
    if (const std::optional<Vector> mark = syllabus_.mark();
        mark && !locked && syllabus_.exercise() != Exercise::Fight)
        prompt.waypoint = {*mark, syllabus_.lesson() == 1 ? "MARKER" : "TARGET"};
    return prompt;
}

Label SchoolScreen::headlineFor(flight::SeatIndex seat) const {
    return Label{"{}/{} {} · {}: menu", syllabus_.lesson(), Syllabus::lessonCount,
                 lessonTitles[static_cast<std::size_t>(syllabus_.lesson() - 1)],
                 frame->input.label(input::Action::Pause, seat)};
}

void SchoolScreen::drawOver(const Canvas& canvas, const Rect& viewport,
                            flight::SeatIndex /*seat*/) const {
    if (const auto& loss = career().loss)
        drawBanner(canvas, viewport, "TRY AGAIN", sentenceFor(game::Story{*loss}),
                   canvas.palette().danger);
}

} // namespace twinwake::ui

#include "career/school/school_screen.hpp"

#include "career/passage_screen.hpp"
#include "career/school/school.hpp"
#include "common/services.hpp"
#include "play/interruption.hpp"
#include "station/career_entry.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::ui {
namespace {

std::string_view fightAdvice(const game::Career& career, std::string_view opening, bool rolls) {
    const flight::Ship* enemy = game::nearestThreat(career.world, game::commandersSeat);
    if (enemy == nullptr) return opening;
    const Vector seen =
        seenFrom(career.world.shipOf(game::commandersSeat).pose, enemy->pose.position);
    if (seen.z < Length{})
        return rolls ? "It is behind you. Roll its mark above you, and climb."
                     : "It is behind you. Turn towards its mark on the ring, or drift round.";
    if (!within({seen.x, seen.y, {}}, seen.z / 2))
        return "Keep turning. Hits drain a shield, and then your energy.";
    return "Fire at the lead marker. A miss only adds heat.";
}

Prompt missileAdvice(const game::Career& career, const Prompter& prompter,
                     const std::string& opening) {
    switch (career.world.seats[game::commandersSeat].launcher) {
    case flight::Launcher::Safe: break;
    case flight::Launcher::Armed:
        return {"Put it in your sights, and the missile will lock on.", {prompter.steering()}};
    case flight::Launcher::Locked:
        return {"Locked. Launch it.",
                {prompter.hint(input::Action::FireMissile, "Launch missile")}};
    }
    return {opening, {prompter.hint(input::Action::FireMissile, "Arm missile")}};
}

Prompt driftAdvice(const game::Career& career, const game::Content& content,
                   const Prompter& prompter, const std::string& opening) {
    const flight::Ship& ship = career.world.shipOf(game::commandersSeat);
    if (ship.speed < content.flight.hulls[ship.hull].seat.topSpeed / 2 &&
        !ship.does(flight::Move::Drift))
        return {"A drift needs speed. Go faster, then turn before you hold slower.",
                {prompter.hint(input::Action::Faster, "Faster")}};
    return {opening, {prompter.steering(), prompter.hint(input::Action::Slower, "Hold: drift")}};
}

const char* markName(game::Aim aim) {
    if (aim == game::Aim::Ride) return "FOLLOW";
    if (aim == game::Aim::Twin) return "PASS HERE";
    return hasTarget(aim) ? "TARGET" : "MARKER";
}

std::shared_ptr<LiveGame> enrolPupil(Frame& frame, Resources& resources) {
    const game::SharedContent content = resources.contentUnder();
    return startLiveGame(frame, resources, content, schoolSetup(*content), {std::nullopt},
                         {game::commandersSeat});
}

} // namespace

std::unique_ptr<Screen> makeFlightSchool(Frame& frame, Services& services) {
    return std::make_unique<SchoolScreen>(frame, services);
}

SchoolScreen::SchoolScreen(Frame& host, Services& shared)
    : CockpitScreen{host, shared, enrolPupil(host, shared.resources)} {
    frame->input.seating().clear();
    seatCommander();
}

void SchoolScreen::onTop() {
    CockpitScreen::onTop();
    if (!passed_) return;
    frame->replace<Interruption>(
        *this, "Flight school passed",
        "Two things more. When a wake that you are riding draws breath, get out of it. And a burn "
        "also destroys a missile that follows you.",
        MenuRows{action("Start a career",
                        [&host = *frame, &shared = *services] { openCareer(host, shared); }),
                 action("Back to the title", {})});
}

void SchoolScreen::onClose() {
    CockpitScreen::onClose();
    frame->input.seating().clear();
}

void SchoolScreen::beforeTick(flight::SeatControls& /*people*/) {
    if (finished(career())) frame->screens.close(*this); // The last lesson was skipped.
}

void SchoolScreen::afterTick() {
    if (career().world.tick <= oneTick) live().view.restart(live().runner().game());
    // The school's own words are nearly all that a pupil should have to read.
    for (const game::News& news : live().events().news)
        if (std::holds_alternative<game::Scraped>(news.story) ||
            std::holds_alternative<game::ExercisePassed>(news.story))
            tell(news);
    passed_ = finished(career());
    if (passed_) frame->open<PassageScreen>(Passage::Docking, "Coming alongside");
}

MenuRows SchoolScreen::pauseRows() {
    const auto skip = [this] {
        live().apply<game::Career>(game::SkipLesson{});
        frame->screens.close(frame->screens.top());
    };
    return {action("Skip this lesson", skip),
            action(
                "Leave the flight school", [this] { frame->screens.close(*this); },
                "It is always open, from the title screen.")};
}

Prompt SchoolScreen::instruction(const game::Exercise& exercise) const {
    using enum input::Action;
    const Prompter prompter = prompterFor(game::commandersSeat);
    const bool again = career().school->wrongWay && !exercise.wordsAgain.empty();
    const bool rolling = prompter.rolls() && !exercise.wordsRolling.empty();
    const std::string& usual = rolling ? exercise.wordsRolling : exercise.words;
    const std::string& words = again ? exercise.wordsAgain : usual;
    const Hints shooting{prompter.steering(), prompter.hint(Fire, "Fire")};
    switch (exercise.aim) {
    case game::Aim::Face:
        if (!prompter.rolls()) return {words, {prompter.steering()}};
        if (exercise.place.x == Length{})
            return {words, {prompter.hint(Climb, "Climb"), prompter.hint(Dive, "Dive")}};
        return {words,
                {prompter.hint(RollLeft, "Roll left"), prompter.hint(RollRight, "Roll right"),
                 prompter.hint(Climb, "Climb")}};
    case game::Aim::SpeedUp: return {words, {prompter.hint(Faster, "Faster")}};
    case game::Aim::SlowDown: return {words, {prompter.hint(Slower, "Slower")}};
    case game::Aim::Shoot: return {words, shooting};
    case game::Aim::Missile: return missileAdvice(career(), prompter, words);
    case game::Aim::Fight:
        return {std::string{fightAdvice(career(), words, prompter.rolls())}, shooting};
    case game::Aim::Boost: return {words, {prompter.hint(Faster, "Hold: faster, then boost")}};
    case game::Aim::Drift: return driftAdvice(career(), content(), prompter, words);
    case game::Aim::Ride:
        return {words,
                {prompter.steering(), prompter.hint(Faster, "Faster"),
                 prompter.hint(Slower, "Slower")}};
    case game::Aim::Twin:
        return {words, {prompter.steering(), prompter.hint(Faster, "Hold: faster, then boost")}};
    case game::Aim::Burn:
        return {words,
                {prompter.hint(Jammer, "Burn"), prompter.hint(RearView, "Look back"),
                 prompter.hint(FrontView, "Look ahead")}};
    case game::Aim::Dock: break;
    }
    const flight::Ship* tower = stationOf(career().world);
    return tower != nullptr ? prompter.forDocking(*tower) : Prompt{words};
}

Prompt SchoolScreen::promptFor(flight::SeatIndex seat) const {
    const game::Exercise* exercise = exerciseOf(career(), content());
    if (exercise == nullptr || career().loss || career().school->rest > Ticks{}) return {};
    const flight::World& world = career().world;
    if (world.find(world.seats[seat].missile) != nullptr) return {"It finds its own way. Watch."};
    Prompt prompt = instruction(*exercise);
    const bool locked = world.seats[seat].launcher == flight::Launcher::Locked;
    const game::Aim aim = exercise->aim;
    // An enemy has its bracket and lead marker, and a second ring would be a second place to aim.
    const bool bracketed = aim == game::Aim::Fight || aim == game::Aim::Burn ||
                           (aim == game::Aim::Shoot && exercise->targetSpeed > flight::Speed{});
    if (const std::optional<Vector> mark = markOf(career(), content());
        mark && !locked && !bracketed)
        prompt.waypoint = {*mark, markName(aim), aim != game::Aim::Ride && aim != game::Aim::Twin};
    return prompt;
}

Label SchoolScreen::headlineFor(flight::SeatIndex seat) const {
    if (exerciseOf(career(), content()) == nullptr) return {};
    const std::vector<game::Lesson>& lessons = content().career.lessons.rows;
    const int lesson = career().school->lesson;
    return Label{"{}/{} {} · {}: menu", lesson + 1, lessons.size(), lessons[lesson].title,
                 frame->input.label(input::Action::Pause, seat)};
}

void SchoolScreen::drawOver(const Canvas& canvas, const Rect& viewport,
                            flight::SeatIndex /*seat*/) const {
    if (const auto& loss = career().loss)
        drawBanner(canvas, viewport, "TRY AGAIN", sentenceFor(game::Story{*loss}, content()),
                   canvas.palette().danger);
}

} // namespace twinwake::ui
